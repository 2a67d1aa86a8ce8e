import { HEADING_X, HEADING_Y } from '../headings.ts';

/** A bot weighs this many directions, and standing still, which comes after them. */
export const WAYS = 16;
/** The index after the last way. @alias */
export const STAY = WAYS;

export const WAY_X: Float64Array = Float64Array.from({ length: WAYS + 1 }, (_, way) =>
  way === STAY ? 0 : HEADING_X[way * 16],
);
export const WAY_Y: Float64Array = Float64Array.from({ length: WAYS + 1 }, (_, way) =>
  way === STAY ? 0 : HEADING_Y[way * 16],
);
