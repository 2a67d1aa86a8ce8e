import { MAX_PILOTS } from '@fourship/core/sim';
import type { Crew, Occupant } from './flight.ts';
import type { Seat, Seating } from './seating.ts';
import type { Station } from './station.ts';

/** Tells one member of one seat from everybody else who has flown the same slot. */
export function keyOf(seat: Seat, member: number): string {
  return `${seat.id}/${member}`;
}

/** Who ought to be in the run now. Each seat and each bot is a screen of its own, so nothing tethers them. */
export function crewOf({ seats, bots }: Seating, stations: ReadonlyMap<Seat, Station>): Crew {
  const crew = bots.map((wanted, slot): Occupant | undefined =>
    wanted ? { key: 'bot', member: { slot, bot: true, screen: slot }, parked: false } : undefined,
  );
  for (const seat of seats) {
    if (!seat.arrived) continue;
    seat.pilots.forEach(({ slot, name, loadout }, index) => {
      crew[slot] = {
        key: keyOf(seat, index),
        member: { slot, name: name || undefined, loadout, screen: MAX_PILOTS + seat.id },
        parked: !stations.get(seat)?.isManned(index),
      };
    });
  }
  return crew;
}
