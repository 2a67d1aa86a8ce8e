import { changes } from '../changes.ts';
import type { World } from '../world.ts';
import { findOverlaps, gatherBodies, pushes } from './find-overlaps.ts';
import { ROWS_PER_CALL } from './grid.ts';
import { isCommitted } from './handle-enemy.ts';
import { EnemyTuning } from './tuning.ts';
import { SHOVE_PARTS, TURNS } from './turns.ts';

/** The farthest that a crowd moves one of its number in a tick. */
const MOST_SHOVE = 3;

/** A new shove is this much of the push, and this much of the old shove. Without the old, a packed crowd would shake. */
const OF_PUSH = 0.45;
const OF_OLD = 0.5;

/** Holds a number within `MOST_SHOVE` of 0, with no branch. */
const limited = (shove: number): number => (Math.abs(shove + MOST_SHOVE) - Math.abs(shove - MOST_SHOVE)) * 0.5;

function moveByPushes({ grid: { order }, enemies: { x, y, mode } }: World, from: number, to: number): void {
  for (let place = from; place < to; place++) {
    const row = order[place];
    if (isCommitted(mode[row])) continue;
    x[row] += limited(pushes.x[place - from]);
    y[row] += limited(pushes.y[place - from]);
  }
}

function renewShoves({ grid: { order }, enemies: { shoveX, shoveY } }: World, from: number, to: number): void {
  for (let place = from; place < to; place++) {
    const row = order[place];
    shoveX[row] = limited(pushes.x[place - from] * OF_PUSH + shoveX[row] * (OF_OLD / SHOVE_PARTS)) * SHOVE_PARTS;
    shoveY[row] = limited(pushes.y[place - from] * OF_PUSH + shoveY[row] * (OF_OLD / SHOVE_PARTS)) * SHOVE_PARTS;
  }
}

/** Finds the pushes on the enemies in some places, and hands them to `take` a batch at a time. */
function pushApart(world: World, first: number, end: number, take: typeof renewShoves): void {
  if (first === end) return;
  const { start, cell, columns } = world.grid;
  const stiffness = Math.round(world.tuned(EnemyTuning.separation) * 1000);
  // Those in the rows of cells above and below push too.
  const above = start[cell[first] - columns - 1];
  const below = start[cell[end - 1] + columns + 2];
  for (let from = above; from < below; from += ROWS_PER_CALL)
    gatherBodies(world, from, Math.min(below, from + ROWS_PER_CALL));
  for (let from = above; from < first; from += ROWS_PER_CALL)
    findOverlaps(world, from, Math.min(first, from + ROWS_PER_CALL), stiffness);
  for (let from = first; from < end; from += ROWS_PER_CALL) {
    findOverlaps(world, from, Math.min(end, from + ROWS_PER_CALL), stiffness);
    take(world, from, Math.min(end, from + ROWS_PER_CALL));
  }
}

/** Sorts the horde into the grid for this tick, and eases apart those that overlap. */
export function separateEnemies(world: World): void {
  const { grid, enemies, context } = world;
  enemies.prevX.set(enemies.x.subarray(0, enemies.count));
  enemies.prevY.set(enemies.y.subarray(0, enemies.count));
  grid.sort();
  grid.fresh = true;
  if (!changes.crowdTakesTurns(context)) return pushApart(world, 0, grid.small, moveByPushes);
  const turn = context.time % TURNS;
  pushApart(world, ((grid.small * turn) / TURNS) | 0, ((grid.small * (turn + 1)) / TURNS) | 0, renewShoves);
}
