import type { Point } from '@fourship/core/sim';

/** The straight line along which a shot is seen to fly, before the run has it. */
export interface Flight {
  readonly from: Readonly<Point>;
  /** As the run would fly it. */
  readonly vx: number;
  readonly vy: number;
  /** The share of that speed at which it is seen, so that the true shot catches up. */
  readonly pace: number;
  /** When it left, in seconds of drawing. */
  readonly since: number;
  /** How far it gets before an enemy or a solid stops it, as they stood when it left. */
  readonly reach: number;
}

/** Where it has got to. */
export function placeOf({ from, vx, vy, pace, since }: Flight, now: number): Point {
  const flown = (now - since) * pace;
  return { x: from.x + vx * flown, y: from.y + vy * flown };
}

/** Whether a place is beyond whatever stops it. */
export function isBeyond({ from, reach }: Flight, { x, y }: Point): boolean {
  return Math.hypot(x - from.x, y - from.y) > reach;
}

/** Takes out of `flights` the one that is most like this velocity. */
export function takeLikest<F extends Flight>(flights: F[], vx: number, vy: number): F | undefined {
  const unlikeness = (flight: Flight): number => Math.hypot(flight.vx - vx, flight.vy - vy);
  return flights.sort((a, b) => unlikeness(b) - unlikeness(a)).pop();
}
