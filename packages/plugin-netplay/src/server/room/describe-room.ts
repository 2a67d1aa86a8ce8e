import { MAX_PILOTS } from '@fourship/core/sim';
import type { Lobby, LobbySlot } from '../../protocol/lobby.ts';
import type { Attendance } from './attendance.ts';
import type { Crew, Occupant } from './room-run.ts';
import { keyOf, type Seat, type SeatedPilot } from './seating.ts';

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

/** Each tick asks for the crew. A seat's pilots are replaced, and never changed. */
const occupants = new WeakMap<SeatedPilot, Occupant>();

function occupantOf(seat: Seat, index: number, parked: boolean): Occupant {
  const pilot = seat.pilots[index];
  const known = occupants.get(pilot);
  if (known?.parked === parked) return known;
  const { slot, name, loadout } = pilot;
  const member = { slot, name: name || undefined, loadout, screen: MAX_PILOTS + seat.id };
  const occupant = { key: keyOf(seat, index), member, parked };
  occupants.set(pilot, occupant);
  return occupant;
}

/** Who ought to be in the run now. Each seat and each bot is a screen of its own, so nothing tethers them. */
export function describeCrew({ seating, connections }: Attendance): Crew {
  const crew = seating.bots.map((wanted, slot): Occupant | undefined =>
    wanted ? { key: 'bot', member: { slot, bot: true, screen: slot }, parked: false } : undefined,
  );
  for (const seat of seating.seats) {
    if (!seat.arrived) continue;
    const connection = connections.get(seat);
    seat.pilots.forEach(({ slot }, index) => (crew[slot] = occupantOf(seat, index, !connection?.isManned(index))));
  }
  return crew;
}
