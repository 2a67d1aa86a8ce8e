import type { Point } from '@fourship/core/sim';

type End = Readonly<Point>;

/** Positive on one side of the line from `a` to `b`, and negative on the other. */
const sideOf = (a: End, b: End, x: number, y: number): number => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);

/** Whether a step from (x, y) to (x2, y2) crosses the line between two ends. */
export function crosses(a: End, b: End, x: number, y: number, x2: number, y2: number): boolean {
  if (sideOf(a, b, x, y) > 0 === sideOf(a, b, x2, y2) > 0) return false;
  const ofA = (x2 - x) * (a.y - y) - (y2 - y) * (a.x - x);
  const ofB = (x2 - x) * (b.y - y) - (y2 - y) * (b.x - x);
  return ofA > 0 !== ofB > 0;
}

/** Whether a point is within `radius` of the line between two ends. */
export function isNear(a: End, b: End, x: number, y: number, radius: number): boolean {
  const lineX = b.x - a.x;
  const lineY = b.y - a.y;
  const along = ((x - a.x) * lineX + (y - a.y) * lineY) / Math.max(1, lineX * lineX + lineY * lineY);
  const part = Math.max(0, Math.min(1, along));
  const dx = x - a.x - lineX * part;
  const dy = y - a.y - lineY * part;
  return dx * dx + dy * dy < radius * radius;
}

/** Visits each row of a table that is within `radius` of the line between two ends. */
export function eachNear(
  a: End,
  b: End,
  { count, x, y }: Readonly<Record<'x' | 'y', Float32Array> & { count: number }>,
  radius: number,
  visit: (row: number) => void,
): void {
  const [middleX, middleY] = [(a.x + b.x) / 2, (a.y + b.y) / 2];
  const [halfWidth, halfHeight] = [Math.abs(a.x - b.x) / 2 + radius + 1, Math.abs(a.y - b.y) / 2 + radius + 1];
  for (let row = 0; row < count; row++) {
    if (Math.abs(x[row] - middleX) > halfWidth || Math.abs(y[row] - middleY) > halfHeight) continue;
    if (isNear(a, b, x[row], y[row], radius)) visit(row);
  }
}

/** Whether a point is inside a triangle, whichever way round its corners go. */
export function encloses(a: End, b: End, c: End, x: number, y: number): boolean {
  const side = sideOf(a, b, x, y) > 0;
  return sideOf(b, c, x, y) > 0 === side && sideOf(c, a, x, y) > 0 === side && sideOf(a, b, c.x, c.y) !== 0;
}
