import type { HostRequest } from '../../protocol/client-messages.ts';
import { keepOut } from './admission.ts';
import type { Attendance } from './attendance.ts';
import type { NextRun } from './next-run.ts';
import { clearSlot } from './seating.ts';

/** Carries out what a room's host asks about its seats and its next run. */
export function obeyHost(
  attendance: Attendance,
  next: NextRun,
  request: Exclude<HostRequest, { type: 'start' }>,
): void {
  const { seating } = attendance;
  switch (request.type) {
    case 'mode': {
      const before = next.wanted.mode;
      next.choose(request.choice);
      // Only on a change of mode, so that the host may still take a bot out.
      if (next.wanted.mode !== before && next.botsFillSeats) seating.bots.fill(true);
      return;
    }
    case 'bot':
      seating.bots[request.slot] = request.wanted;
      return clearSlot(seating, request.slot);
    case 'remove': {
      const seat = seating.seats.find(({ id }) => id === request.seat);
      if (!seat || seat === attendance.host) return;
      return request.mayReturn ? attendance.free(seat, 'removed') : keepOut(attendance, seat);
    }
    case 'remove-spectators':
      for (const seat of attendance.spectators) attendance.free(seat, 'removed');
      return;
    case 'forgive':
      delete seating.removals;
      return;
    case 'lock':
      seating.locked = request.locked;
  }
}
