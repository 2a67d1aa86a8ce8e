import { TAU, type Point } from '@fourship/core/sim';
import type { Rules } from '@fourship/plugin-survival/contract';

/** A canvas that has been made ready for drawing in world units. */
export interface Scope {
  readonly pen: CanvasRenderingContext2D;
  readonly centre: Readonly<Point>;
  /** How far it sees from its centre. */
  readonly reach: number;
  /** World units in one CSS pixel. */
  readonly pixel: number;
}

/** Clears a square canvas of `size` CSS pixels, and points it at part of the world. Undefined if it cannot draw. */
export function aimScope(
  canvas: HTMLCanvasElement,
  size: number,
  centre: Readonly<Point>,
  reach: number,
): Scope | undefined {
  const pixels = Math.round(size * Math.min(devicePixelRatio, 2));
  if (canvas.width !== pixels || canvas.height !== pixels) canvas.width = canvas.height = pixels;
  const pen = canvas.getContext('2d');
  if (!pen || pixels === 0) return undefined;
  const scale = pixels / (2 * reach);
  pen.resetTransform();
  pen.clearRect(0, 0, pixels, pixels);
  pen.setTransform(scale, 0, 0, scale, (reach - centre.x) * scale, (reach - centre.y) * scale);
  return { pen, centre, reach, pixel: (2 * reach) / size };
}

/** Adds a circle to the current path. */
export function addCircle({ pen }: Scope, x: number, y: number, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, TAU);
}

/** Fills one circle. */
export function drawDot(scope: Scope, x: number, y: number, radius: number, colour: string): void {
  scope.pen.beginPath();
  addCircle(scope, x, y, radius);
  scope.pen.fillStyle = colour;
  scope.pen.fill();
}

/** Strokes the arena's wall, `width` pixels wide. */
export function drawWall({ pen, pixel }: Scope, arena: Rules, width: number): void {
  pen.strokeStyle = 'rgb(110 150 255 / 0.8)';
  pen.lineWidth = width * pixel;
  pen.strokeRect(-arena.width / 2, -arena.height / 2, arena.width, arena.height);
}
