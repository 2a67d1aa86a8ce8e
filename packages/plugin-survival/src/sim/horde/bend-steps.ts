import { keepRowClear } from '../solids.ts';
import type { World } from '../world.ts';
import { due, STEP_PARTS } from './turns.ts';

/** Scratch, by place in `due`: where each will be at its next turn, and its radius in whole units. */
const ends = { x: new Float32Array(due.length), y: new Float32Array(due.length) };
const radii = new Int32Array(due.length);
const radiusAt = (at: number): number => radii[at];

function listEnds({ enemies: { x, y, kind, elite, stepX, stepY, wait }, catalogue }: World, listed: number): void {
  const { x: endX, y: endY } = ends;
  const sizes = catalogue.radii;
  for (let at = 0; at < listed; at++) {
    const row = due[at];
    const part = Math.max(1, wait[row]) * (1 / STEP_PARTS);
    endX[at] = x[row] + stepX[row] * part;
    endY[at] = y[row] + stepY[row] * part;
    radii[at] = sizes[kind[row] * 2 + elite[row]];
  }
}

function headForEnds({ enemies: { x, y, stepX, stepY, wait } }: World, listed: number): void {
  for (let at = 0; at < listed; at++) {
    const row = due[at];
    if (wait[row] > 0) {
      const parts = STEP_PARTS / wait[row];
      stepX[row] = (ends.x[at] - x[row]) * parts;
      stepY[row] = (ends.y[at] - y[row]) * parts;
    } else {
      x[row] = ends.x[at];
      y[row] = ends.y[at];
      stepX[row] = stepY[row] = 0;
    }
  }
}

/**
 * Turns the steps of those that have just steered, so that each ends its turn clear of every solid. On the way there,
 * it may dip into a corner, or into a solid that moves.
 */
export function bendSteps(world: World, listed: number): void {
  listEnds(world, listed);
  if (world.arena.keepRowsClear) world.arena.keepRowsClear(listed, ends.x, ends.y, radiusAt);
  else for (let at = 0; at < listed; at++) keepRowClear(world, ends.x, ends.y, at, radii[at]);
  headForEnds(world, listed);
}

/** For an enemy that has been moved between its turns: stops it until the next, if its step now leads into a solid. */
export function checkStep({ enemies: { x, y, stepX, stepY, wait }, arena, grid }: World, row: number): void {
  const part = wait[row] / STEP_PARTS;
  if (arena.isSolid((x[row] + stepX[row] * part) | 0, (y[row] + stepY[row] * part) | 0, grid.radiusOf(row) | 0))
    stepX[row] = stepY[row] = 0;
}
