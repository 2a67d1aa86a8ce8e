import { DRAWING_RADIUS, forEachEdge, type Drawing, type Stroke } from '../shapes/strokes.ts';

/** Texels along one side of a drawing's cell. */
export const CELL_TEXELS = 72;

/** How far a cell reaches, in radii of its drawing. The margin holds the glow. */
export const CELL_REACH = 1.5;

/** The distance that a channel's full range stands for, in radii. */
export const FIELD_RANGE = 0.5;

const TEXEL = (2 * CELL_REACH * DRAWING_RADIUS) / CELL_TEXELS;
const RANGE = FIELD_RANGE * DRAWING_RADIUS;
const coordinateOf = (texel: number): number => (texel + 0.5 - CELL_TEXELS / 2) * TEXEL;

/**
 * A drawing as RGBA texels that stay sharp at any size. Red is the distance to the nearest visible line, green is set
 * inside a plate, and blue and alpha point to that plate's nearest edge, which shades it as a facet.
 */
export function distanceField(drawing: Drawing): Uint8Array {
  const texels = new Uint8Array(CELL_TEXELS * CELL_TEXELS * 4);
  for (let at = 0; at < texels.length; at += 4) texels[at] = 255;
  for (const stroke of drawing) paintStroke(texels, stroke);
  return texels;
}

function texelSpan({ points }: Stroke, axis: number): [number, number] {
  const values = points.filter((_, index) => index % 2 === axis);
  const texelOf = (value: number): number => Math.round(value / TEXEL + CELL_TEXELS / 2);
  return [
    Math.max(0, texelOf(Math.min(...values) - RANGE)),
    Math.min(CELL_TEXELS, texelOf(Math.max(...values) + RANGE)),
  ];
}

function paintStroke(texels: Uint8Array, stroke: Stroke): void {
  const corners: number[] = [];
  forEachEdge(stroke, (ax, ay, bx, by) => corners.push(ax, ay, bx - ax, by - ay));
  const edges = Float64Array.from(corners);
  const [left, right] = texelSpan(stroke, 0);
  const [top, bottom] = texelSpan(stroke, 1);
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      paintTexel(
        texels,
        (row * CELL_TEXELS + column) * 4,
        coordinateOf(column),
        coordinateOf(row),
        edges,
        stroke.solid,
      );
    }
  }
}

function paintTexel(texels: Uint8Array, at: number, x: number, y: number, edges: Float64Array, solid: boolean): void {
  let nearest = Infinity;
  let towardsX = 0;
  let towardsY = 0;
  let inside = false;
  for (let edge = 0; edge < edges.length; edge += 4) {
    const fromX = x - edges[edge];
    const fromY = y - edges[edge + 1];
    const alongX = edges[edge + 2];
    const alongY = edges[edge + 3];
    const share = Math.max(
      0,
      Math.min(1, (fromX * alongX + fromY * alongY) / (alongX * alongX + alongY * alongY || 1)),
    );
    const dx = alongX * share - fromX;
    const dy = alongY * share - fromY;
    if (dx * dx + dy * dy < nearest) {
      nearest = dx * dx + dy * dy;
      towardsX = dx;
      towardsY = dy;
    }
    if (fromY < 0 !== fromY < alongY && fromX < (alongX * fromY) / alongY) inside = !inside;
  }
  const distance = Math.sqrt(nearest);
  const level = Math.min(255, Math.round((distance / RANGE) * 255));
  const covered = solid && inside;
  // A plate hides the lines behind it.
  if (covered || level < texels[at]) texels[at] = level;
  if (!covered) return;
  texels[at + 1] = 255;
  texels[at + 2] = 128 + (127 * towardsX) / (distance || 1);
  texels[at + 3] = 128 + (127 * towardsY) / (distance || 1);
}
