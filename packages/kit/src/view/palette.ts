import { defineService, defineSlot, type Service, type Slot } from '@fourship/core/sim';
import type { Colour } from '@fourship/core/view';

/** A colour that tells the player something, such as that of hostile shots. */
export interface ColourRole {
  /** What palettes know it by: `hostile`, `fire`, `frost`, `shock`, `void` or `prize`. */
  readonly id: string;
  /** A palette rewrites this array in place, as it does those of `PILOT_COLOURS`. Read it as you draw, and keep no copy. */
  readonly colour: Colour;
}

/** The colours that a player's palette may change. */
export const colourRoles: Slot<ColourRole> = defineSlot('view.colour-roles');

/** Takes a row's colour clear of those that have a role. */
export type ColourFilter = (colour: Colour) => Colour;

const UNFILTERED: ColourFilter = (colour) => colour;

/** The filter of the palette in use. It is another function after each change of palette. A plugin may provide it. */
export const colourFilter: Service<() => ColourFilter> = defineService('view.colour-filter', () => UNFILTERED);
