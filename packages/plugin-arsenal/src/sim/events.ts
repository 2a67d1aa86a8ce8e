import { defineEvent, type EventType } from '@fourship/core/sim';
import type { Field } from '@fourship/plugin-survival/contract';

/** An arc about (x, y), `span` radians wide with its middle towards `angle`. */
export interface Sweep {
  pilot: number;
  x: number;
  y: number;
  radius: number;
  angle: number;
  span: number;
}

/** A sabre or a prow cut through an arc. */
export const swept: EventType<Sweep> = defineEvent('arsenal.swept', {
  pilot: 0,
  x: 0,
  y: 0,
  radius: 0,
  angle: 0,
  span: 0,
});

export function logSweep({ context }: Field, sweep: Readonly<Sweep>): void {
  Object.assign(context.events(swept).add(), sweep);
}
