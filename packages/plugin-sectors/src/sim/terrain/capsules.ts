import { clamp, hypot } from '@fourship/core/sim';
import type { Spot } from '@fourship/kit/sim';

/** The side of a bucket, as a shift, and how far beyond it the solids that it lists may be. */
const SHIFT = 6;
export const MARGIN = 36;

/** Layouts keep their solids far enough apart that no bucket is near more than this many. */
const DEPTH = 8;

/** A body is put this far clear, so that rounding it to a 32-bit column leaves it clear. */
const SKIN = 0.01;

/** The share of a line from (x, y), about the middle of a circle, that is travelled before it meets that circle. */
function shareBeforeCircle(x: number, y: number, lineX: number, lineY: number, radius: number): number {
  const closing = -(x * lineX + y * lineY);
  if (closing <= 0) return 1;
  const squared = lineX * lineX + lineY * lineY;
  const depth = closing * closing - squared * (x * x + y * y - radius * radius);
  return depth <= 0 ? 1 : Math.max(0, (closing - Math.sqrt(depth)) / squared);
}

/** The same for a capsule that lies from (0, 0) to (`length`, 0). What leads away from one is never stopped by it. */
function shareBefore(x: number, y: number, lineX: number, lineY: number, length: number, radius: number): number {
  const share = y * lineY < 0 ? Math.max(0, (Math.abs(y) - radius) / Math.abs(lineY)) : 0;
  const met = x + lineX * share;
  if (met < 0) return shareBeforeCircle(x, y, lineX, lineY, radius);
  if (met > length) return shareBeforeCircle(x - length, y, lineX, lineY, radius);
  return y * lineY < 0 ? share : 1;
}

/**
 * Solids that are each all within a radius of a level or upright line: a wall, or with no length a rock. They are
 * sorted into buckets, and are cheap to lay again whenever any has moved.
 */
export class Capsules {
  count = 0;
  readonly left: Float64Array;
  readonly top: Float64Array;
  readonly right: Float64Array;
  readonly bottom: Float64Array;
  /** 0 for one that is not there for now. */
  readonly radius: Float64Array;
  /** The solid that the last `reach` met, or −1. */
  met = -1;
  /** How many solids each bucket lists, and which, at `bucket * DEPTH`. */
  private readonly sizes: Uint8Array;
  private readonly listed: Uint16Array;
  private readonly columns: number;
  private readonly rows: number;
  private readonly halfWidth: number;
  private readonly halfHeight: number;

  constructor(width: number, height: number, capacity: number) {
    this.left = new Float64Array(capacity);
    this.top = new Float64Array(capacity);
    this.right = new Float64Array(capacity);
    this.bottom = new Float64Array(capacity);
    this.radius = new Float64Array(capacity);
    this.halfWidth = width >> 1;
    this.halfHeight = height >> 1;
    this.columns = (width >> SHIFT) + 1;
    this.rows = (height >> SHIFT) + 1;
    this.sizes = new Uint8Array(this.columns * this.rows);
    this.listed = new Uint16Array(this.sizes.length * DEPTH);
  }

  clear(): void {
    this.count = 0;
    this.sizes.fill(0);
  }

  add(x: number, y: number, x2: number, y2: number, radius: number): void {
    const solid = this.count++;
    this.left[solid] = Math.min(x, x2);
    this.top[solid] = Math.min(y, y2);
    this.right[solid] = Math.max(x, x2);
    this.bottom[solid] = Math.max(y, y2);
    this.radius[solid] = radius;
    if (radius === 0) return;
    const reach = radius + MARGIN + 2;
    const first = this.bucketAt((this.left[solid] - reach) | 0, (this.top[solid] - reach) | 0);
    const last = this.bucketAt((this.right[solid] + reach) | 0, (this.bottom[solid] + reach) | 0);
    const across = (last - first) % this.columns;
    for (let start = first; start <= last; start += this.columns) {
      for (let bucket = start; bucket <= start + across; bucket++) {
        if (this.sizes[bucket] < DEPTH) this.listed[bucket * DEPTH + this.sizes[bucket]++] = solid;
      }
    }
  }

  /** The first solid that a circle overlaps, or −1. */
  overlapped(x: number, y: number, radius: number): number {
    const bucket = this.bucketAt(x | 0, y | 0);
    const wide = radius > MARGIN;
    for (let at = 0, count = wide ? this.count : this.sizes[bucket]; at < count; at++) {
      const solid = wide ? at : this.listed[bucket * DEPTH + at];
      const dx = x - clamp(x, this.left[solid], this.right[solid]);
      const dy = y - clamp(y, this.top[solid], this.bottom[solid]);
      const apart = this.radius[solid] + radius;
      if (dx * dx + dy * dy < apart * apart && this.radius[solid] > 0) return solid;
    }
    return -1;
  }

  /** Pushes a circle out of each solid in turn, and says how many it was in. It runs for every enemy in every tick. */
  pushOut(body: Spot, radius: number): number {
    const bucket = this.bucketAt(body.x | 0, body.y | 0);
    const wide = radius > MARGIN;
    const { left, top, right, bottom } = this;
    let pushes = 0;
    for (let at = 0, count = wide ? this.count : this.sizes[bucket]; at < count; at++) {
      const solid = wide ? at : this.listed[bucket * DEPTH + at];
      const { x, y } = body;
      // These clamp with no branch, which in a horde would go wrong half of the time.
      const nearX = (left[solid] + right[solid] + Math.abs(x - left[solid]) - Math.abs(x - right[solid])) / 2;
      const nearY = (top[solid] + bottom[solid] + Math.abs(y - top[solid]) - Math.abs(y - bottom[solid])) / 2;
      const squared = (x - nearX) * (x - nearX) + (y - nearY) * (y - nearY);
      const apart = this.radius[solid] + radius;
      if (squared >= apart * apart || this.radius[solid] === 0) continue;
      pushes++;
      if (squared < SKIN * SKIN) {
        // From the very middle, it leaves by the short way.
        if (right[solid] > left[solid]) body.y = nearY + apart + SKIN;
        else body.x = nearX + apart + SKIN;
        continue;
      }
      const scale = (apart + SKIN) / Math.sqrt(squared);
      body.x = nearX + (x - nearX) * scale;
      body.y = nearY + (y - nearY) * scale;
    }
    return pushes;
  }

  /** The share of a line that a circle travels before it meets a solid. */
  reach(x: number, y: number, x2: number, y2: number, radius: number): number {
    const lineX = x2 - x;
    const lineY = y2 - y;
    const wide = radius > MARGIN / 2;
    // Each look at a bucket covers a stretch of the line about its middle.
    const looks = wide ? 1 : Math.min(1024, Math.floor(hypot(lineX, lineY) / (2 * (MARGIN - radius))) + 1);
    let least = 1;
    this.met = -1;
    for (let look = 0; look < looks * least; look++) {
      const along = (look + 0.5) / looks;
      const bucket = this.bucketAt((x + lineX * along) | 0, (y + lineY * along) | 0);
      for (let at = 0, count = wide ? this.count : this.sizes[bucket]; at < count; at++) {
        const solid = wide ? at : this.listed[bucket * DEPTH + at];
        if (this.radius[solid] === 0) continue;
        const fromX = x - this.left[solid];
        const fromY = y - this.top[solid];
        const height = this.bottom[solid] - this.top[solid];
        const apart = this.radius[solid] + radius;
        const share =
          height > 0
            ? shareBefore(fromY, fromX, lineY, lineX, height, apart)
            : shareBefore(fromX, fromY, lineX, lineY, this.right[solid] - this.left[solid], apart);
        if (share >= least) continue;
        least = share;
        this.met = solid;
      }
    }
    return least;
  }

  /** The round solid whose face is within `MARGIN` of a point, or −1. Two are never that near to one place. */
  beside(x: number, y: number): number {
    const bucket = this.bucketAt(x, y);
    for (let at = 0, count = this.sizes[bucket]; at < count; at++) {
      const solid = this.listed[bucket * DEPTH + at];
      const dx = this.left[solid] - x;
      const dy = this.top[solid] - y;
      const reach = this.radius[solid] + MARGIN;
      if (dx * dx + dy * dy < reach * reach) return solid;
    }
    return -1;
  }

  /** It takes whole units, which engines do not box. */
  private bucketAt(x: number, y: number): number {
    const column = Math.max(0, Math.min(this.columns - 1, (x + this.halfWidth) >> SHIFT));
    return Math.max(0, Math.min(this.rows - 1, (y + this.halfHeight) >> SHIFT)) * this.columns + column;
  }
}
