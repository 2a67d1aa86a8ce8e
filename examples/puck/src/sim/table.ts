import { isLive, type Point, type TickContext } from '@fourship/core/sim';

/** From the middle of the table to each goal line. */
export const HALF = 450;
/** From the middle to each cut corner. */
export const CORNER = 545;
export const PUCK_RADIUS = 19;
export const MALLET_RADIUS = 34;

/** The way from the middle to each slot's goal: P1 is at the foot, and faces P2. */
export const SIDES: readonly Readonly<Point>[] = [
  { x: 0, y: 1 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];

/** The way to each corner. */
export const CORNERS: readonly Readonly<Point>[] = SIDES.map(({ x, y }) => ({
  x: (x - y) * Math.SQRT1_2,
  y: (y + x) * Math.SQRT1_2,
}));

/** How far a point is along a direction. */
export const along = (way: Readonly<Point>, { x, y }: Readonly<Point>): number => way.x * x + way.y * y;

/** How far it is to one side. */
export const across = (way: Readonly<Point>, { x, y }: Readonly<Point>): number => way.y * x - way.x * y;

/** The point that is this far along a direction, and this far to its side. */
export function spot({ x, y }: Readonly<Point>, far: number, aside = 0): Point {
  return { x: x * far + y * aside, y: y * far - x * aside };
}

/** The slot whose quarter of the table a point is in. */
export function quarterOf({ x, y }: Readonly<Point>): number {
  if (Math.abs(y) >= Math.abs(x)) return y >= 0 ? 0 : 1;
  return x < 0 ? 2 : 3;
}

/** A goal with nobody to keep it is a wall. */
export const isOpen = ({ pilots }: TickContext, slot: number): boolean => isLive(pilots.slots[slot]);

/** Moves a point back behind a wall that is `limit` along `way`, and says whether it had to. */
export function keepWithin(point: Point, way: Readonly<Point>, limit: number): boolean {
  const excess = along(way, point) - limit;
  if (excess <= 0) return false;
  point.x -= way.x * excess;
  point.y -= way.y * excess;
  return true;
}
