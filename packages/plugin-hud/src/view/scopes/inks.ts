import type { Host } from '@fourship/core/sim';
import { cssColour, type Colour } from '@fourship/core/view';
import { colourFilter } from '@fourship/kit/view';
import { HOSTILE_COLOUR } from '@fourship/plugin-survival/contract';

/** The radar's colours, for a canvas. */
export interface Inks {
  readonly solid: string;
  readonly harmfulGround: string;
  readonly threat: string;
  readonly elite: string;
  readonly loot: string;
  /** A multiplier on the size of marks. */
  readonly boldness: number;
}

/** The inks as the player's palette has them now. Only what is dangerous has the hostile hue. */
export function inksOf({ get }: Pick<Host, 'get'>): Inks {
  const filter = get(colourFilter)();
  const isBold = document.documentElement.dataset.contrast === 'high';
  // A speck of pure red is too dark to see.
  const paler = (channel: number): number => 0.3 + 0.7 * HOSTILE_COLOUR[channel];
  const threat: Colour = [paler(0), paler(1), paler(2)];
  return {
    solid: cssColour(filter([0.59, 0.69, 0.9]), isBold ? 0.55 : 0.35),
    harmfulGround: cssColour(HOSTILE_COLOUR, isBold ? 0.5 : 0.35),
    threat: cssColour(threat),
    elite: cssColour(filter([1, 0.84, 0.42])),
    loot: cssColour(filter([0.5, 1, 0.88])),
    boldness: isBold ? 1.4 : 1,
  };
}
