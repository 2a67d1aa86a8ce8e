import { cssColour } from '@fourship/core/view';
import type { Art, Depicted } from '@fourship/plugin-survival/contract';
import type { Scope } from './scope.ts';

/** Outlines reach this far from their middle. */
const OUTLINE_RADIUS = 12;

/** A hull's or an enemy's shape, ready for a canvas. */
export interface Silhouette {
  readonly path: Path2D;
  readonly colour: string;
}

/** Looks up the silhouette of a content row, making each only once. */
export function silhouettesFrom(pictures: Art): (row: Depicted) => Silhouette {
  const made = new WeakMap<Depicted, Silhouette>();
  return (row) => {
    let silhouette = made.get(row);
    if (!silhouette) {
      silhouette = { path: new Path2D(pictures.outline(row)), colour: cssColour(pictures.colour(row)) };
      made.set(row, silhouette);
    }
    return silhouette;
  };
}

/** Strokes a silhouette in the pen's colour, or fills it with a bright edge when `solid`. */
export function drawSilhouette(
  { pen, pixel }: Scope,
  path: Path2D,
  x: number,
  y: number,
  angle: number,
  radius: number,
  solid: boolean,
): void {
  const scale = radius / OUTLINE_RADIUS;
  const cos = Math.cos(angle) * scale;
  const sin = Math.sin(angle) * scale;
  pen.save();
  pen.transform(cos, sin, -sin, cos, x, y);
  pen.lineWidth = (1.2 * pixel) / scale;
  if (solid) pen.fill(path);
  pen.stroke(path);
  pen.restore();
}
