import { centroid, clamp, hypot, type Point } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import { radius } from '../sim/damp-outward-steps.ts';

/** The line fades in over this many units before the radius, as a warning, and is at its brightest as far past it. */
const FADE = 40;

/** One pilot's pull on the tether. */
export interface Strain {
  readonly slot: number;
  readonly centre: Readonly<Point>;
  readonly ship: Readonly<Point>;
  /** From 0 to 1. It is a half at the radius. */
  readonly tension: number;
}

/** The pilots at or near the end of their tether, on every screen. */
export function findStrains(moment: Moment): Strain[] {
  const slack = moment.run.tuned(radius);
  return moment.run.pilots.liveByScreen().flatMap((group) => {
    const ships = group.map((pilot) => moment.positionOf(pilot));
    const centre = centroid(ships);
    return ships.flatMap((ship, index) => {
      const beyond = hypot(ship.x - centre.x, ship.y - centre.y) - slack;
      const tension = clamp((beyond + FADE) / (2 * FADE), 0, 1);
      return tension > 0 ? { slot: group[index].slot, centre, ship, tension } : [];
    });
  });
}
