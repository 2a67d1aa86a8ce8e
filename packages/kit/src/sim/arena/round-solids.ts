import { clamp, cos, hypot, sin, TAU, type Point } from '@fourship/core/sim';
import type { Arena, Ways } from './arena.ts';
import { chartWays } from './flow-field.ts';

/** A circle that nothing passes through, such as a rock. */
export interface RoundSolid extends Readonly<Point> {
  readonly radius: number;
}

/** The side of a bucket, and how far beyond it the solids that it lists may be. */
const BUCKET = 128;
const MARGIN = 48;

/** A body is put this far clear, so that rounding it to a 32-bit column leaves it clear. */
const SKIN = 0.01;

const SEARCH_HEADINGS = 16;

/** Finds the solids that may be within `radius` of a point. It takes whole units, which engines do not box. */
function createBuckets(
  { width, height }: Arena,
  solids: readonly RoundSolid[],
): (x: number, y: number, radius: number) => readonly RoundSolid[] {
  const [columns, rows] = [Math.ceil(width / BUCKET), Math.ceil(height / BUCKET)];
  const columnOf = (x: number): number => clamp(Math.floor((x + width / 2) / BUCKET), 0, columns - 1);
  const rowOf = (y: number): number => clamp(Math.floor((y + height / 2) / BUCKET), 0, rows - 1);
  const buckets = Array.from({ length: columns * rows }, (): RoundSolid[] => []);
  for (const solid of solids) {
    const reach = solid.radius + MARGIN + 2;
    for (let row = rowOf(solid.y - reach); row <= rowOf(solid.y + reach); row++) {
      for (let column = columnOf(solid.x - reach); column <= columnOf(solid.x + reach); column++) {
        buckets[row * columns + column].push(solid);
      }
    }
  }
  return (x, y, radius) => (radius > MARGIN ? solids : buckets[rowOf(y) * columns + columnOf(x)]);
}

function overlaps(solid: RoundSolid, x: number, y: number, radius: number): boolean {
  return hypot(x - solid.x, y - solid.y) < solid.radius + radius;
}

function pushOut(solid: RoundSolid, body: Point, radius: number): void {
  const dx = body.x === solid.x && body.y === solid.y ? 1 : body.x - solid.x;
  const dy = body.y - solid.y;
  const scale = (solid.radius + radius + SKIN) / hypot(dx, dy);
  body.x = solid.x + dx * scale;
  body.y = solid.y + dy * scale;
}

/** A line that leads away from the middle of a solid is never stopped by it, so what grazes one can leave. */
function shareBefore(solid: RoundSolid, x: number, y: number, lineX: number, lineY: number, radius: number): number {
  const dx = solid.x - x;
  const dy = solid.y - y;
  const apart = solid.radius + radius;
  const closing = dx * lineX + dy * lineY;
  if (closing <= 0) return 1;
  const squared = lineX * lineX + lineY * lineY;
  const depth = closing * closing - squared * (dx * dx + dy * dy - apart * apart);
  return depth <= 0 ? 1 : Math.max(0, (closing - Math.sqrt(depth)) / squared);
}

/** An arena with these solids added to its own: `arena.wrap((stock) => withRoundSolids(stock, rocks))`. */
export function withRoundSolids(stock: Arena, solids: readonly RoundSolid[]): Arena {
  if (solids.length === 0) return stock;
  const near = createBuckets(stock, solids);
  let createWays: (() => Ways) | undefined;

  /** For a body that one solid pushes into another, or into the bounds: looks in ever wider rings for room. */
  function unwedge(body: Point, x: number, y: number, radius: number): void {
    for (let distance = 2; distance < stock.width + stock.height; distance *= 1.4) {
      for (let heading = 0; heading < SEARCH_HEADINGS; heading++) {
        body.x = x + cos((heading * TAU) / SEARCH_HEADINGS) * distance;
        body.y = y + sin((heading * TAU) / SEARCH_HEADINGS) * distance;
        stock.keepClear(body, radius);
        if (!whole.isSolid(body.x, body.y, radius)) return;
      }
    }
  }

  const whole: Arena = {
    width: stock.width,
    height: stock.height,
    open: false,
    isHarmful: stock.isHarmful?.bind(stock),
    isSolid(x, y, radius) {
      for (const solid of near(x | 0, y | 0, radius)) if (overlaps(solid, x, y, radius)) return true;
      return stock.isSolid(x, y, radius);
    },
    keepClear(body, radius) {
      stock.keepClear(body, radius);
      const { x, y } = body;
      for (const solid of near(x | 0, y | 0, radius))
        if (overlaps(solid, body.x, body.y, radius)) pushOut(solid, body, radius);
      if (body.x === x && body.y === y) return;
      stock.keepClear(body, radius);
      if (whole.isSolid(body.x, body.y, radius)) unwedge(body, x, y, radius);
    },
    reach(x, y, x2, y2, radius = 0) {
      let share = stock.reach(x, y, x2, y2, radius);
      for (const solid of near(x | 0, y | 0, hypot(x2 - x, y2 - y) + radius)) {
        share = Math.min(share, shareBefore(solid, x, y, x2 - x, y2 - y, radius));
      }
      return share;
    },
    createWays: () => (createWays ??= chartWays(whole))(),
  };
  return whole;
}
