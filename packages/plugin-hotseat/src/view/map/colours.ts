import type { Colour } from '@fourship/core/view';

/** The colours of the things in a sector. An ambush and a ghost take their seat's, and a palette rewrites `cargo`. */
export const COLOURS = {
  cargo: [1, 0.88, 0.42],
  beacon: [0.55, 1, 0.9],
  wreck: [0.68, 0.58, 1],
  pilot: [1, 1, 1],
} as const satisfies Record<string, Colour>;
