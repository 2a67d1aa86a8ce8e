import { createRandom, tunable, type Tunable } from '@fourship/core/sim';
import type { Sector, Site } from './briefing.ts';
import { haul } from './trials.ts';
import type { Tuned } from './tuned.ts';

const cacheCargo = tunable('Hotseat.CACHE_CARGO', {
  label: 'Loose cache',
  group: 'Hotseat',
  unit: 'cargo',
  default: 10,
  min: 1,
  max: 100,
  integer: true,
  trial: haul,
  description: 'The cargo in a loose cache.',
});

const wreckCargo = tunable('Hotseat.WRECK_CARGO', {
  label: 'Wreck cache',
  group: 'Hotseat',
  unit: 'cargo',
  default: 30,
  min: 1,
  max: 200,
  integer: true,
  trial: haul,
  description: 'The cargo in each of the three caches at a wreck.',
});

const restock = tunable('Hotseat.RESTOCK', {
  label: 'Restock',
  group: 'Hotseat',
  unit: 'share',
  default: 0.45,
  min: 0.1,
  max: 1,
  trial: haul,
  description: 'The chance that an empty site gets a loose cache as a round begins.',
});

/** The tunables that stock a sector. */
export const stockTunables: readonly Tunable[] = [cacheCargo, wreckCargo, restock];

/** The cargo that a site holds when it is stocked. */
export function cargoOf({ rich }: Site, tuned: Tuned): number {
  return tuned(rich ? wreckCargo : cacheCargo);
}

/** The cargo at each site as a round begins. Which sites are filled follows from the seed, and from no one's play. */
export function stockFor(
  seed: number,
  round: number,
  { sites }: Sector,
  left: readonly number[],
  tuned: Tuned,
): number[] {
  const random = createRandom(seed, `hotseat.stock.${round}`);
  return sites.map((site, index) => {
    const filled = random.next() < tuned(restock) || site.rich || left[index] > 0;
    return filled ? cargoOf(site, tuned) : 0;
  });
}
