import { defineService, type JsonObject, type Service, type Setup } from '@fourship/core/sim';

/** A hull that a pilot may name as their loadout's `hull`. */
export interface HullChoice {
  readonly id: string;
  readonly name: string;
  /** Its silhouette as an SVG path, for `viewBox="-12 -12 24 24"`, with the nose towards +x. */
  readonly outline: string;
  /** Whether a pilot who brings this loadout has it. */
  readonly isUnlocked: (loadout: JsonObject) => boolean;
}

/** Lists the hulls of runs like this setup's. The first is the default. */
export type ListHulls = (setup: Setup) => readonly HullChoice[];

/** For screens that know no game, such as a room's lobby. A game's `./view` entry provides it; with none, it is empty. */
export const hullChoices: Service<ListHulls> = defineService<ListHulls>('kit.hull-choices', () => []);
