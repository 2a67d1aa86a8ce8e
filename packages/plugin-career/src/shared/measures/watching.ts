import type { EventType, Pilot } from '@fourship/core/sim';
import { field, type Readout } from '@fourship/plugin-survival/contract';
import type { Tally } from '../../contract/index.ts';

/** Visits this tick's events of a type that belong to a pilot at this screen. */
export function forOwn<E extends { pilot: number }>(
  { run, slots }: Tally,
  type: EventType<E>,
  visit: (event: Readonly<E>) => void,
): void {
  const log = run.events(type);
  for (let at = 0; at < log.count; at++) if (slots.includes(log.at(at).pilot)) visit(log.at(at));
}

export const ownPilots = ({ run, slots }: Tally): Pilot[] => slots.map((slot) => run.pilots.slots[slot]);

export const ownReadouts = ({ run, slots }: Tally): Readout[] => slots.map((slot) => run.get(field).readout(slot));

/** Keeps the greatest value that a count has had. */
export function raise({ get, set }: Tally, name: string, value: number): void {
  if (value > get(name)) set(name, value);
}

/** Counts seconds on end, and starts again when one fails. */
export function keepStreak({ get, set }: Tally, name: string, holds: boolean): void {
  set(name, holds ? get(name) + 1 : 0);
}
