import { clamp, type Sight } from '@fourship/core/sim';
import type { Stage } from '@fourship/core/view';

/** Enough for shake and the glow round a sprite. */
const MARGIN = 24;

/** The part of the world that is on screen and in sight. */
export class Viewport {
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;
  /** Drawn pixels in one world unit. */
  pixels = 1;
  /** Undefined when nothing is hidden. */
  sight: Sight | undefined;

  /** Follows the stage's pose. */
  follow({ pose, view, scene }: Stage, sight: Sight): void {
    const halfWidth = view.width / pose.zoom / 2;
    const halfHeight = view.height / pose.zoom / 2;
    this.left = pose.x - halfWidth - MARGIN;
    this.right = pose.x + halfWidth + MARGIN;
    this.top = pose.y - halfHeight - MARGIN;
    this.bottom = pose.y + halfHeight + MARGIN;
    this.pixels = scene.getEngine().getRenderWidth(true) / (2 * halfWidth);
    this.sight = sight.total ? undefined : sight;
  }

  /** Whether something that reaches this far from a point is on screen, in sight or not. */
  holds(x: number, y: number, reach: number): boolean {
    return x + reach >= this.left && x - reach <= this.right && y + reach >= this.top && y - reach <= this.bottom;
  }

  /** Whether something that reaches this far from a point is worth drawing, and may be known of. */
  shows(x: number, y: number, reach: number): boolean {
    return this.holds(x, y, reach) && (this.sight === undefined || this.sight.sees(x, y));
  }

  /** The same for a line, judged by its point that is nearest to the middle of the view. */
  showsLine(x: number, y: number, x2: number, y2: number, reach: number): boolean {
    const { left, right, top, bottom } = this;
    if (Math.max(x, x2) + reach < left || Math.min(x, x2) - reach > right) return false;
    if (Math.max(y, y2) + reach < top || Math.min(y, y2) - reach > bottom) return false;
    if (this.sight === undefined) return true;
    const dx = x2 - x;
    const dy = y2 - y;
    const along = (((left + right) / 2 - x) * dx + ((top + bottom) / 2 - y) * dy) / (dx * dx + dy * dy || 1);
    const share = clamp(along, 0, 1);
    return this.sight.sees(x + dx * share, y + dy * share);
  }
}
