import type { ColourRole } from '@fourship/kit/view';
import { ELEMENT_COLOURS, HOSTILE_COLOUR, type Rgb } from '../../contract/index.ts';

export const [STEEL, FIRE, FROST, SHOCK, VOID] = ELEMENT_COLOURS;
export const GOLD: Rgb = [1, 0.8, 0.3];
export const MINT: Rgb = [0.35, 1, 0.7];
export const ACID: Rgb = [0.6, 0.95, 0.1];
export const SILK: Rgb = [0.78, 0.74, 0.95];

/** Those that a player's palette may change. */
export const COLOUR_ROLES: readonly ColourRole[] = Object.entries({
  hostile: HOSTILE_COLOUR,
  fire: FIRE,
  frost: FROST,
  shock: SHOCK,
  void: VOID,
  prize: GOLD,
}).map(([id, colour]) => ({ id, colour }));
