import { defineService, type Run, type Service } from '@fourship/core/sim';
import type { Colour } from '@fourship/core/view';
import type { Depiction } from './shapes/row-art.ts';
import type { Score } from './sound/score.ts';

/** How some runs look and sound, where that is not as the game has it. */
export interface Scenery {
  readonly when: (run: Run) => boolean;
  /** Of the grid at rest. With black, only its ripples show. */
  readonly grid?: Colour;
  readonly wall?: Colour;
  /** False leaves only the stars in the sky. */
  readonly clouds?: boolean;
  readonly score?: Score;
}

/**
 * What a lazy layer tells the game as it is made, so that none of it is in the first download. A run's first frame
 * waits for its layers.
 */
export interface Sceneries {
  add(scenery: Scenery): void;
  /** Pictures for rows that `rowArt` has none for. */
  addArt(byId: Readonly<Record<string, Depiction>>): void;
  /** The first that wants this run. */
  of(run: Run): Scenery | undefined;
  artOf(id: string): Depiction | undefined;
}

/** Provided by the game's plugin, with `createSceneries`. */
export const sceneries: Service<Sceneries> = defineService('view.sceneries');

/** Makes the `sceneries` service. */
export function createSceneries(): Sceneries {
  const added: Scenery[] = [];
  const art = new Map<string, Depiction>();
  return {
    add: (scenery) => void added.push(scenery),
    addArt: (byId) => Object.entries(byId).forEach(([id, depiction]) => art.set(id, depiction)),
    of: (run) => added.find(({ when }) => when(run)),
    artOf: (id) => art.get(id),
  };
}
