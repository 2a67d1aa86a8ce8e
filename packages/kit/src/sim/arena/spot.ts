import type { Point } from '@fourship/core/sim';

/** A scratch point for a hot loop. A plain `{ x, y }` shares its shape with others, and engines then box what it holds. */
export class Spot implements Point {
  x = 0.5;
  y = 0.5;
}
