import { MAX_ENEMIES } from '../../contract/index.ts';
import type { World } from '../world.ts';
import { CELL, ROWS_PER_CALL } from './grid.ts';

/** The most neighbours that an enemy checks in each of two rows of cells, so that a pile costs little more. */
const MOST_CHECKS = 5;

/** Added to every gap, so that two enemies on one spot still have a way to part. */
const NUDGE = 0.01;

/** Scratch, by place in the grid: each enemy as those before it have left it. */
const bodies = {
  x: new Float32Array(MAX_ENEMIES),
  y: new Float32Array(MAX_ENEMIES),
  radius: new Float32Array(MAX_ENEMIES),
};

/** Scratch, for the places that `findOverlaps` was last given: how far each enemy's neighbours would move it. */
export const pushes: Readonly<Record<'x' | 'y', Float64Array>> = {
  x: new Float64Array(ROWS_PER_CALL),
  y: new Float64Array(ROWS_PER_CALL),
};

/** Readies some places for `findOverlaps`, which also needs those in the next row of cells. */
export function gatherBodies({ grid, enemies }: World, from: number, to: number): void {
  const { x, y, radius } = bodies;
  const { order } = grid;
  const { x: trueX, y: trueY } = enemies;
  for (let place = from; place < to; place++) {
    const row = order[place];
    x[place] = trueX[row];
    y[place] = trueY[row];
    radius[place] = grid.radiusOf(row);
  }
}

/** Fills `pushes`. Places must be taken in order. `stiffness` is in thousandths. */
export function findOverlaps({ grid, enemies }: World, from: number, to: number, stiffness: number): void {
  const { cell, start, columns, order } = grid;
  const { x, y, radius } = bodies;
  const { x: trueX, y: trueY } = enemies;
  const { x: pushX, y: pushY } = pushes;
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
    pushX[place - from] = x[place] + shovedX - trueX[order[place]];
    pushY[place - from] = atY + shovedY - trueY[order[place]];
  }
}
