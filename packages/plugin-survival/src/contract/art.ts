import { defineService, defineSlot, type Run, type Service, type Slot } from '@fourship/core/sim';

/** Red, green and blue, from 0 to 1. */
export type Rgb = readonly [number, number, number];

/** How a content row would like to be drawn. Whatever is left out comes from `rowArt`, or is made up from its id. */
export interface Look {
  /** The id of another row, whose `rowArt` and `rowSounds` this one borrows. */
  readonly like?: string;
  readonly colour?: Rgb;
  /** An SVG path to stroke, in a box from 0 to 24. */
  readonly icon?: string;
  /** The corners of a hull's, enemy's or shot's silhouette, as x, y, x, y… from −1 to 1, with the nose towards +x. */
  readonly outline?: readonly number[];
  /** For a hull: the id of a `hullModels` item. Without that item, as in a build that lacks it, the outline is drawn. */
  readonly model?: string;
}

/** Any content row, or just the id of a built-in symbol such as `warp`. */
export interface Depicted {
  readonly id: string;
  readonly look?: Look;
}

/** The game's pictures, for menus, the HUD and maps. Every row gets one, whoever wrote it. */
export interface Art {
  /** An SVG path to stroke, for `viewBox="0 0 24 24"`. */
  icon(row: Depicted): string;
  /** A hull's or enemy's silhouette as an SVG path, for `viewBox="-12 -12 24 24"`, with the nose towards +x. */
  outline(row: Depicted): string;
  colour(row: Depicted): Rgb;
}

/** Provided to the game's host by survival's `./view` entry. */
export const art: Service<Art> = defineService('survival.art');

/** A `.glb` that hull rows may name. Rows travel in replays and rooms, so they never hold an address themselves. */
export interface HullModel {
  readonly id: string;
  /** What a player sees in the list of models. */
  readonly name: string;
  /** On the game's own site: `new URL('./ship.glb', import.meta.url).href`. It is fetched when first flown. */
  readonly url: string;
}

/** Filled by a plugin's `./view` entry. */
export const hullModels: Slot<HullModel> = defineSlot('survival.hull-models');

/** A ship's own colours. In a crew its hull keeps its pilot's colour, and the coat shows inside that. */
export interface Livery {
  readonly coat: Rgb;
  readonly trim: Rgb;
}

/** Gives a pilot's livery, if they have one. It is asked in every drawn frame, with the seconds on the picture's clock. */
export type LiveryOf = (run: Run, slot: number, seconds: number) => Livery | undefined;

/** A plugin's `./view` entry may provide it. */
export const liveries: Service<LiveryOf> = defineService<LiveryOf>('survival.liveries', () => undefined);

/** The colour of hostile shots and telegraphs. Nothing else uses it. A palette rewrites it, so keep no copy. */
export const HOSTILE_COLOUR: Rgb = [1, 0.16, 0.2];

/** The colour of each element, by its number. A palette rewrites these too. */
export const ELEMENT_COLOURS: readonly Rgb[] = [
  [0.78, 0.88, 1],
  [1, 0.56, 0.14],
  [0.45, 0.82, 1],
  [1, 0.93, 0.35],
  [0.7, 0.42, 1],
];
