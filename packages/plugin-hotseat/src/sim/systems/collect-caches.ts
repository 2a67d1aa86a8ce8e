import { tunable, type TickContext } from '@fourship/core/sim';
import { briefing } from '../briefing.ts';
import { distance } from '../geometry.ts';
import { caches, recordDeed, sortieState } from '../state.ts';
import { haul } from '../trials.ts';

/** How near a cache must be to come aboard. */
export const cacheReach = tunable('Hotseat.CACHE_REACH', {
  label: 'Cache reach',
  group: 'Hotseat',
  unit: 'units',
  default: 56,
  min: 30,
  max: 120,
  trial: haul,
  description: 'How near a pilot must fly to a cache to take it.',
});

/** A cache in reach comes aboard. Whether a rival got there sooner is settled when the round closes. */
export function collectCaches(context: TickContext): void {
  const { get, pilots, state, tuned } = context;
  const { sites } = get(briefing).sector;
  const { stock, known } = state(caches);
  const sortie = state(sortieState);
  for (const pilot of pilots.live()) {
    for (let site = 0; site < sites.length; site++) {
      if (stock[site] === 0 || distance(pilot, sites[site]) > tuned(cacheReach)) continue;
      const amount = stock[site] * sortie.multiplier;
      sortie.cargo += amount;
      stock[site] = known[site] = 0;
      recordDeed(context, 'take', site, amount);
    }
  }
}
