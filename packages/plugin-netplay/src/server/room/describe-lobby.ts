import type { LobbySlot } from '../../protocol/lobby.ts';
import type { Seat, Seating } from './seating.ts';
import type { Station } from './station.ts';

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
export function describeSlots({ seats, bots }: Seating, stations: ReadonlyMap<Seat, Station>): LobbySlot[] {
  const slots = bots.map((wanted) => (wanted ? BOT : EMPTY));
  for (const seat of seats) {
    const link = stations.get(seat)?.link;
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
