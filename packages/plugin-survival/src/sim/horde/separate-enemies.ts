import type { World } from '../world.ts';
import { CELL } from './grid.ts';
import { EnemyTuning } from './tuning.ts';

/** The most neighbours that an enemy checks in each of two rows of cells, so that a pile costs little more. */
const MOST_CHECKS = 7;

/** The farthest that a crowd moves one of its number in a tick. */
const MOST_SHOVE = 3;

/** Sorts the horde into the grid for this tick, and eases apart those that overlap. */
export function separateEnemies({ grid, enemies, tuned }: World): void {
  grid.sort();
  grid.fresh = true;
  const { x, y, radius, cell, start, columns, small, order } = grid;
  const share = tuned(EnemyTuning.separation) / 2;
  const { x: trueX, y: trueY, prevX, prevY } = enemies;
  for (let row = 0; row < enemies.count; row++) {
    prevX[row] = trueX[row];
    prevY[row] = trueY[row];
  }
  for (let place = 0; place < small; place++) {
    const home = cell[place];
    const size = radius[place];
    let atX = x[place];
    let atY = y[place];
    // Each pair meets once: the rest of this cell and the next, then the three cells below.
    let other = place + 1;
    let end = start[home + 2];
    for (let pass = 0; pass < 2; pass++) {
      if (end > other + MOST_CHECKS) end = other + MOST_CHECKS;
      for (; other < end; other++) {
        let dx = x[other] - atX;
        const dy = y[other] - atY;
        const room = Math.min(size + radius[other], CELL);
        let squared = dx * dx + dy * dy;
        if (squared >= room * room) continue;
        if (squared === 0) dx = squared = 1;
        const shove = (room / Math.sqrt(squared) - 1) * share;
        atX -= dx * shove;
        atY -= dy * shove;
        x[other] += dx * shove;
        y[other] += dy * shove;
      }
      other = start[home + columns - 1];
      end = start[home + columns + 2];
    }
    const row = order[place];
    trueX[row] += Math.max(-MOST_SHOVE, Math.min(MOST_SHOVE, atX - trueX[row]));
    trueY[row] += Math.max(-MOST_SHOVE, Math.min(MOST_SHOVE, atY - trueY[row]));
  }
}
