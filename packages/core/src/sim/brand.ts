/** Red, green and blue, from 0 to 1. */
export type Colour = readonly [number, number, number];

/** What a game is called and its palette. It is for people to see: no run or stored format may depend on it. */
export interface Brand {
  /** Any text, so it must be shown as text. */
  readonly name: string;
  readonly description: string;
  /** By roster slot. */
  readonly pilotColours: readonly Colour[];
  /** The game chose those colours itself, so even a pilot who is alone should wear theirs. */
  readonly ownColours?: boolean;
  /** The colour of whatever is no pilot's. */
  readonly accent: Colour;
}

/** The bundler defines this from the config's `brand`, so that it is right even while modules load. */
declare const FOURSHIP_BRAND: Brand | undefined;

const CYAN: Colour = [0.4, 0.85, 1];

/** This build's brand. Outside a build it is Fourship's own, with cyan, magenta, amber and green pilots. */
export const BRAND: Brand =
  typeof FOURSHIP_BRAND === 'object'
    ? FOURSHIP_BRAND
    : {
        name: 'Fourship',
        description: 'A neon survival shooter for one to four pilots.',
        pilotColours: [CYAN, [1, 0.38, 0.86], [1, 0.72, 0.25], [0.45, 1, 0.5]],
        accent: CYAN,
      };
