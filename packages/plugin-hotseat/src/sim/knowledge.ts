import type { Point, TickContext } from '@fourship/core/sim';
import { briefing } from './briefing.ts';
import { cellAt } from './chart.ts';
import { ambushes, caches, chart, sortieState } from './state.ts';

/** A cache where the pilot last saw one. A rival may have taken it since. */
export interface KnownCache extends Point {
  readonly site: number;
  readonly rich: boolean;
  /** With this round's multiplier. */
  readonly worth: number;
}

/** An ambush that the pilot hid, or saw a ghost hide. */
export interface KnownAmbush extends Point {
  readonly owner: number;
  /** False until the next round. */
  readonly armed: boolean;
}

/** Those of `places` that are on the pilot's chart. */
export function charted({ get, state }: TickContext, places: readonly Point[]): Point[] {
  const { size } = get(briefing).sector;
  return places.filter(({ x, y }) => state(chart).explored[cellAt(size, x, y)] === 1);
}

/** The caches on the pilot's map. */
export function cachesKnownTo({ get, state }: TickContext): KnownCache[] {
  const { known } = state(caches);
  const { multiplier } = state(sortieState);
  const found: KnownCache[] = [];
  get(briefing).sector.sites.forEach(({ x, y, rich }, site) => {
    if (known[site] > 0) found.push({ x, y, rich, site, worth: known[site] * multiplier });
  });
  return found;
}

/** The ambushes on the pilot's map. */
export function ambushesKnownTo({ get, state }: TickContext): KnownAmbush[] {
  const { spotted, sprung } = state(ambushes);
  const { hiddenAt, hiddenX, hiddenY } = state(sortieState);
  const { seat, ambushes: armed } = get(briefing);
  return [
    ...armed.flatMap(({ x, y, owner }, row) => (spotted[row] && !sprung[row] ? [{ x, y, owner, armed: true }] : [])),
    ...(hiddenAt < 0 ? [] : [{ x: hiddenX, y: hiddenY, owner: seat, armed: false }]),
  ];
}
