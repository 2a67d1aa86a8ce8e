import { lerp, type Point } from '@fourship/core/sim';
import { ROUTE_STEP } from '../../sim/briefing.ts';

/** Where a route was at a game time, and which way it led. */
export function pointOnRoute(route: readonly number[], time: number): Point & { heading: number } {
  const last = Math.max(0, route.length / 2 - 1);
  const along = Math.min(Math.max(0, time / ROUTE_STEP), last);
  const at = (step: number, axis: number): number => {
    const from = Math.min(Math.max(0, step), last);
    const whole = Math.floor(from);
    return lerp(route[2 * whole + axis] ?? 0, route[2 * Math.min(whole + 1, last) + axis] ?? 0, from - whole);
  };
  const heading = Math.atan2(at(along + 0.7, 1) - at(along - 0.7, 1), at(along + 0.7, 0) - at(along - 0.7, 0));
  return { x: at(along, 0), y: at(along, 1), heading };
}
