import type { World } from '../world.ts';
import { LootTuning } from './tuning.ts';

const TICKS_BETWEEN_MERGES = 20;

/** Squares start 32 units wide and double until the gems are few enough, or one square covers any arena. */
const FIRST_SHIFT = 5;
const LAST_SHIFT = 15;

/** Scratch: a small hash table from a square to the gem that gathers it. */
const gatherers = new Int16Array(4096);

function mergeBySquare({ gems }: World, shift: number): void {
  const { x, y, value, pulled } = gems;
  gatherers.fill(-1);
  for (let gem = 0; gem < gems.count; gem++) {
    if (pulled[gem]) continue;
    const column = x[gem] >> shift;
    const row = y[gem] >> shift;
    const bucket = (column + row * 67) & (gatherers.length - 1);
    const other = gatherers[bucket];
    if (other < 0) {
      gatherers[bucket] = gem;
    } else if (x[other] >> shift === column && y[other] >> shift === row) {
      value[other] += value[gem];
      // The last gem takes this row, and has not been seen yet.
      gems.remove(gem--);
    }
  }
}

/** When there are too many gems, neighbours become one that is worth them all. */
export function mergeGems(world: World): void {
  if (world.context.time % TICKS_BETWEEN_MERGES !== 0) return;
  const { gems } = world;
  const most = world.tuned(LootTuning.mostGems);
  let flying = 0;
  for (let gem = 0; gem < gems.count; gem++) flying += gems.pulled[gem];
  for (let shift = FIRST_SHIFT; shift <= LAST_SHIFT && gems.count - flying > most; shift++) mergeBySquare(world, shift);
}
