import { hypot, type Point } from '@fourship/core/sim';

/** How far apart two points are. */
export function distance(from: Readonly<Point>, to: Readonly<Point>): number {
  return hypot(to.x - from.x, to.y - from.y);
}

/** The one of `points` that is closest to `from`, unless there are none. */
export function nearest<P extends Point>(from: Readonly<Point>, points: readonly P[]): P | undefined {
  let best: P | undefined;
  for (const point of points) if (!best || distance(from, point) < distance(from, best)) best = point;
  return best;
}

/** How far `from` is from the closest of `points`: infinitely far when there are none. */
export function gapTo(from: Readonly<Point>, points: readonly Point[]): number {
  const closest = nearest(from, points);
  return closest ? distance(from, closest) : Infinity;
}
