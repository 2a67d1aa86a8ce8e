import { TAU, type Point } from '@fourship/core/sim';
import { addCircle, type Scope } from './scope.ts';

type Trace = (scope: Scope, at: Readonly<Point>, radius: number) => void;

const TRACES = {
  dot: (scope, { x, y }, radius) => addCircle(scope, x, y, radius),
  ring(scope, { x, y }, radius) {
    addCircle(scope, x, y, radius);
    // A circle that runs the other way round is a hole.
    scope.pen.moveTo(x + radius / 2, y);
    scope.pen.arc(x, y, radius / 2, TAU, 0, true);
  },
  diamond({ pen }, { x, y }, radius) {
    pen.moveTo(x + radius, y);
    pen.lineTo(x, y + radius);
    pen.lineTo(x - radius, y);
    pen.lineTo(x, y - radius);
    pen.closePath();
  },
  cross({ pen }, { x, y }, radius) {
    pen.rect(x - radius, y - radius / 4, 2 * radius, radius / 2);
    pen.rect(x - radius / 4, y - radius, radius / 2, 2 * radius);
  },
} satisfies Record<string, Trace>;

/** The radar's shapes. Each kind of thing has its own, so that colour is never the only way to tell. */
export type Mark = keyof typeof TRACES;

/** Fills a mark, in a dark rim that parts it from the specks about it. */
export function drawMark(scope: Scope, mark: Mark, at: Readonly<Point>, radius: number, colour: string): void {
  const { pen, pixel } = scope;
  pen.beginPath();
  TRACES[mark](scope, at, radius);
  pen.strokeStyle = 'black';
  pen.lineWidth = 2 * pixel;
  pen.stroke();
  pen.fillStyle = colour;
  pen.fill();
}
