import type { ColourRole } from '@fourship/kit/view';
import { HOSTILE_COLOUR, type Rgb } from '../../contract/index.ts';

/** The colour of each element, by its number. None of the game's colours but the hostile one is red. */
export const ELEMENT_COLOURS: readonly Rgb[] = [
  [0.78, 0.88, 1],
  [1, 0.56, 0.14],
  [0.45, 0.82, 1],
  [1, 0.93, 0.35],
  [0.7, 0.42, 1],
];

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
