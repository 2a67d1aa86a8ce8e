import type { Point } from '@fourship/core/sim';
import type { Size } from '@fourship/core/view';

const SHARE = 0.16;

/** How far the title moves a camera, in the view's units, to show its backdrop right of the menu, or above it when upright. */
export function backdropShift({ width, height }: Size): Point {
  return width > height ? { x: -width * SHARE, y: 0 } : { x: 0, y: height * 2 * SHARE };
}
