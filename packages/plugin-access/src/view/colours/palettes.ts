import type { Colour } from '@fourship/core/view';
import type { ColourFilter } from '@fourship/kit/view';
import type { Vision } from '../settings.ts';

/** The colours for one kind of colour blindness. */
export interface Palette {
  /** By roster slot. */
  readonly pilots: readonly Colour[];
  /** By the id of a `ColourRole`, or the name of a stylesheet's variable. */
  readonly roles: Readonly<Record<string, Colour>>;
  /** Takes every other colour out of the hue that is kept for what is hostile. */
  readonly filter: ColourFilter;
}

/** Red and green both look yellow, so that hue is for what is hostile. `redShare` is how much red adds to it. */
function withoutYellow(redShare: number): ColourFilter {
  return ([red, green, blue]) => {
    const yellow = redShare * red + (1 - redShare) * green;
    return [red, green, Math.max(blue, Math.min(1, yellow * 1.15))];
  };
}

/** Orange, pink and yellow all look red, so that hue is for what is hostile. */
const withoutRed: ColourFilter = ([red, green, blue]) => [
  red * 0.8,
  Math.max(green, red * 0.8),
  Math.max(blue, red * 0.7),
];

/** What is left without red or green cones is lightness, and a line from yellow to blue. */
const YELLOW_AND_BLUE: Palette['roles'] = {
  hostile: [1, 0.86, 0],
  fire: [0.85, 0.5, 0.4],
  frost: [0.45, 0.78, 1],
  shock: [1, 1, 0.95],
  void: [0.42, 0.32, 1],
  prize: [1, 0.9, 0.78],
  good: [0.5, 0.78, 1],
  warning: [1, 0.95, 0.85],
  danger: [1, 0.76, 0.1],
};

/** Each keeps four pilots, four elements and what is hostile apart, as its players see them. */
// prettier-ignore
export const PALETTES: Readonly<Record<Vision, Palette>> = {
  protanopia: {
    pilots: [[0.4, 0.8, 1], [0.6, 0.42, 1], [0.92, 0.58, 0.42], [1, 1, 1]],
    roles: YELLOW_AND_BLUE,
    filter: withoutYellow(0.25),
  },
  deuteranopia: {
    pilots: [[0.45, 0.85, 1], [0.45, 0.45, 1], [0.8, 0.56, 0.4], [1, 1, 0.95]],
    roles: YELLOW_AND_BLUE,
    filter: withoutYellow(0.45),
  },
  tritanopia: {
    pilots: [[0.2, 0.92, 1], [0.6, 0.48, 1], [1, 0.68, 0.5], [1, 1, 1]],
    roles: {
      hostile: [1, 0.1, 0.12],
      fire: [1, 0.66, 0.45],
      frost: [0.2, 0.9, 1],
      shock: [1, 1, 0.95],
      void: [0.5, 0.38, 1],
      prize: [1, 0.92, 0.7],
      good: [0.3, 0.95, 0.95],
      warning: [1, 0.95, 0.8],
      danger: [1, 0.42, 0.42],
    },
    filter: withoutRed,
  },
};

/** Under this, a violet or a deep blue sinks into the floor. */
const LEAST_LUMINANCE = 0.6;

/** For high contrast: whitens a dark colour until it stands out from black. */
export const brightened: ColourFilter = ([red, green, blue]) => {
  const luminance = 0.21 * red + 0.72 * green + 0.07 * blue;
  const white = luminance < LEAST_LUMINANCE ? (LEAST_LUMINANCE - luminance) / (1 - luminance) : 0;
  return [red + (1 - red) * white, green + (1 - green) * white, blue + (1 - blue) * white];
};
