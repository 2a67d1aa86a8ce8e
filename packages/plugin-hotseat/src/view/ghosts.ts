import { sight, type Point } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import { briefing, type Ghost } from '../sim/briefing.ts';
import { pointOnRoute } from './map/route.ts';

/** A ghost that is within sensor range now. */
export interface Sighting extends Point {
  readonly ghost: Ghost;
  readonly heading: number;
}

/** The game time that a drawn frame shows, in ticks. */
export function timeOf({ run, fraction }: Moment): number {
  return Math.max(0, run.time - 1 + fraction);
}

/** The only way that anything drawn learns where a ghost is. */
export function ghostsInSight(moment: Moment): Sighting[] {
  const { get } = moment.run;
  return get(briefing)
    .ghosts.map((ghost) => ({ ghost, ...pointOnRoute(ghost.route, timeOf(moment)) }))
    .filter(({ x, y }) => get(sight).sees(x, y));
}
