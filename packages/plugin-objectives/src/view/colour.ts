import type { Colour } from '@fourship/core/view';

/** Of all that belongs to an objective. A palette rewrites it, so that a zone never passes for a telegraph. */
export const GOLD: Colour = [1, 0.84, 0.36];
