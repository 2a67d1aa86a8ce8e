import { clamp, type Point } from '@fourship/core/sim';

/** A rectangle on the screen, in CSS pixels. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** How far along the edge each next try is, in pixels. */
const STRIDE = 2;

/** The square of this size around a point. */
export function squareAround({ x, y }: Readonly<Point>, size: number): Box {
  return { left: x - size / 2, top: y - size / 2, right: x + size / 2, bottom: y + size / 2 };
}

/** Whether two boxes share any area. */
export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** The middle of a square, and its side. */
export interface Spot extends Readonly<Point> {
  readonly size: number;
}

/**
 * A square against the edge of `field`, as near as it can be to an off-screen `target` without covering anything
 * `taken`. It has the first of `sizes` that there is room for. With room for none, the last takes the nearest place.
 */
export function placeAtEdge(
  target: Readonly<Point>,
  sizes: readonly number[],
  field: Box,
  taken: readonly Box[],
): Spot {
  for (const size of sizes) {
    const place = findPlace(target, size, field, taken);
    if (place) return { ...place, size };
  }
  return placeAtEdge(target, sizes.slice(-1), field, []);
}

function findPlace(target: Readonly<Point>, size: number, field: Box, taken: readonly Box[]): Point | undefined {
  const left = field.left + size / 2;
  const top = field.top + size / 2;
  const width = Math.max(1, field.right - field.left - size);
  const height = Math.max(1, field.bottom - field.top - size);
  const lap = 2 * (width + height);

  // A place on the edge is its distance clockwise from the top left corner.
  function placeAt(distance: number): Point {
    const along = (distance + lap) % lap;
    return {
      x: left + clamp(along, 0, width) - clamp(along - width - height, 0, width),
      y: top + clamp(along - width, 0, height) - clamp(along - 2 * width - height, 0, height),
    };
  }

  const x = clamp(target.x - left, 0, width);
  const y = clamp(target.y - top, 0, height);
  const nearest = y === 0 ? x : x === width ? width + y : y === height ? lap - height - x : lap - y;
  for (let shift = 0; shift <= lap / 2; shift += STRIDE) {
    for (const distance of [nearest + shift, nearest - shift]) {
      const place = placeAt(distance);
      const square = squareAround(place, size);
      if (!taken.some((box) => overlap(box, square))) return place;
    }
  }
  return undefined;
}
