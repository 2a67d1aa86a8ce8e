import { cos, sin, TAU } from '@fourship/core/sim';

/** The unit vector of each of the 256 headings. */
export const HEADING_X: Float64Array = Float64Array.from({ length: 256 }, (_, heading) => cos((heading * TAU) / 256));
export const HEADING_Y: Float64Array = Float64Array.from({ length: 256 }, (_, heading) => sin((heading * TAU) / 256));

/** The heading of a vector, to within one step. It takes whole numbers so that a hot loop's call boxes nothing. */
export function headingOf(x: number, y: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  const ratio = Math.min(across, down) / Math.max(across, down, 1);
  const eighth = (ratio * (32 + 11.1 * (1 - ratio)) + 0.5) | 0;
  // Each mirrors the last where a sign bit is set, with no branch to go wrong across a horde.
  const steep = (across - down) >> 31;
  const quarter = (eighth ^ steep) - steep + (64 & steep);
  const half = (quarter ^ (x >> 31)) - (x >> 31) + (128 & (x >> 31));
  return ((half ^ (y >> 31)) - (y >> 31)) & 255;
}
