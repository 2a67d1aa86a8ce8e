import type { World } from '../world.ts';
import { CELL, ROWS_PER_CALL } from './grid.ts';
import { isCommitted } from './handle-enemy.ts';
import { EnemyTuning } from './tuning.ts';

/** The most neighbours that an enemy checks in each of two rows of cells, so that a pile costs little more. */
const MOST_CHECKS = 5;

/** The farthest that a crowd moves one of its number in a tick. */
const MOST_SHOVE = 3;

/** Added to every gap, so that two enemies on one spot still have a way to part. */
const NUDGE = 0.01;

/** `stiffness` is in thousandths. */
function separate({ grid, enemies }: World, from: number, to: number, stiffness: number): void {
  const { x, y, radius, cell, start, columns, order } = grid;
  const { x: trueX, y: trueY, mode } = enemies;
  // Half for each of the pair, and half again because the clamp below doubles.
  const share = stiffness / 4000;
  for (let place = from; place < to; place++) {
    const home = cell[place];
    const size = radius[place];
    const atX = x[place] - NUDGE;
    const atY = y[place];
    let shovedX = 0;
    let shovedY = 0;
    // Each pair meets once: the rest of this cell and the next, then the three cells below.
    let other = place + 1;
    let end = start[home + 2];
    for (let pass = 0; pass < 2; pass++) {
      if (end > other + MOST_CHECKS) end = other + MOST_CHECKS;
      for (; other < end; other++) {
        // `Math.abs` stands in for every comparison: in a packed crowd a branch would go wrong half of the time.
        const dx = x[other] - atX;
        const dy = y[other] - atY;
        const both = size + radius[other];
        const room = (both + CELL - Math.abs(both - CELL)) * 0.5;
        const overlap = room / Math.sqrt(dx * dx + dy * dy + NUDGE) - 1;
        const shove = (overlap + Math.abs(overlap)) * share;
        shovedX -= dx * shove;
        shovedY -= dy * shove;
        x[other] += dx * shove;
        y[other] += dy * shove;
      }
      other = start[home + columns - 1];
      end = start[home + columns + 2];
    }
    const row = order[place];
    if (isCommitted(mode[row])) continue;
    const movedX = x[place] + shovedX - trueX[row];
    const movedY = atY + shovedY - trueY[row];
    trueX[row] += (Math.abs(movedX + MOST_SHOVE) - Math.abs(movedX - MOST_SHOVE)) * 0.5;
    trueY[row] += (Math.abs(movedY + MOST_SHOVE) - Math.abs(movedY - MOST_SHOVE)) * 0.5;
  }
}

/** Sorts the horde into the grid for this tick, and eases apart those that overlap. */
export function separateEnemies(world: World): void {
  const { grid, enemies } = world;
  enemies.prevX.set(enemies.x.subarray(0, enemies.count));
  enemies.prevY.set(enemies.y.subarray(0, enemies.count));
  grid.sort();
  grid.fresh = true;
  const stiffness = Math.round(world.tuned(EnemyTuning.separation) * 1000);
  for (let from = 0; from < grid.small; from += ROWS_PER_CALL) {
    separate(world, from, Math.min(grid.small, from + ROWS_PER_CALL), stiffness);
  }
}
