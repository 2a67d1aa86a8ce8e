import type { Colour } from '@fourship/core/view';

/** No light. */
export const BLACK: Colour = [0, 0, 0];

/** Full light. */
export const WHITE: Colour = [1, 1, 1];
