import { ticksIn } from '@fourship/core/sim';

/** The least that a room counts for, as a share of a core: about what a new one will cost in its tenth minute. */
export const NEW_ROOM = 0.017;

/** A run's cost grows by about its first minute's in each of these, and a process looks as far ahead. */
const HORIZON_TICKS = ticksIn(600);

/** The share of a core to keep for a room that costs this much now, at this tick of its run. */
export function allowingForGrowth(cost: number, tick: number): number {
  return Math.max(NEW_ROOM, (cost * (tick + 2 * HORIZON_TICKS)) / (tick + HORIZON_TICKS));
}
