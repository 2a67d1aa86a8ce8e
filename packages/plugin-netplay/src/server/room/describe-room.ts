import { MAX_PILOTS } from '@fourship/core/sim';
import type { Lobby, LobbySlot } from '../../protocol/lobby.ts';
import type { Attendance } from './attendance.ts';
import type { Crew, Occupant } from './room-run.ts';
import { keyOf } from './seating.ts';

const EMPTY: LobbySlot = {
  holder: 'nobody',
  name: '',
  hull: '',
  seat: 0,
  member: 0,
  ready: false,
  connected: false,
  ping: 0,
};
const BOT: LobbySlot = { ...EMPTY, holder: 'bot', ready: true, connected: true };

/** The four slots as everybody may see them: with no token, and nothing of a loadout but its hull. */
function describeSlots({ seating, connections }: Attendance): LobbySlot[] {
  const slots = seating.bots.map((wanted) => (wanted ? BOT : EMPTY));
  for (const seat of seating.seats) {
    const link = connections.get(seat)?.link;
    for (const [member, { slot, name, loadout }] of seat.pilots.entries()) {
      slots[slot] = seat.left
        ? EMPTY
        : {
            holder: 'person',
            name,
            hull: typeof loadout.hull === 'string' ? loadout.hull : '',
            seat: seat.id,
            member,
            ready: seat.ready,
            connected: link !== undefined,
            ping: link?.ping ?? 0,
          };
    }
  }
  return slots;
}

/** The part of the lobby that says who is there, and who may come. */
export function describeAttendance(
  attendance: Attendance,
): Pick<Lobby, 'host' | 'slots' | 'spectators' | 'locked' | 'keptOut'> {
  const { seating, connections, spectators, host } = attendance;
  return {
    host: host?.id ?? 0,
    slots: describeSlots(attendance),
    spectators: spectators.filter((seat) => connections.has(seat)).length,
    locked: seating.locked ?? false,
    keptOut: seating.removals?.length ?? 0,
  };
}

/** Who ought to be in the run now. Each seat and each bot is a screen of its own, so nothing tethers them. */
export function describeCrew({ seating, connections }: Attendance): Crew {
  const crew = seating.bots.map((wanted, slot): Occupant | undefined =>
    wanted ? { key: 'bot', member: { slot, bot: true, screen: slot }, parked: false } : undefined,
  );
  for (const seat of seating.seats) {
    if (!seat.arrived) continue;
    seat.pilots.forEach(({ slot, name, loadout }, index) => {
      crew[slot] = {
        key: keyOf(seat, index),
        member: { slot, name: name || undefined, loadout, screen: MAX_PILOTS + seat.id },
        parked: !connections.get(seat)?.isManned(index),
      };
    });
  }
  return crew;
}
