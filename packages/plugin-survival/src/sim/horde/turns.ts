import type { Enemies } from '../../contract/index.ts';
import type { World } from '../world.ts';
import { ROWS_PER_CALL } from './grid.ts';

/** An enemy feels its neighbours, and steers if it coasts, on one tick in this many. It is a power of two. */
export const TURNS = 4;

/** A shove and a step are stored in these parts of a unit. */
export const SHOVE_PARTS = 32;
export const STEP_PARTS = 256;

/** Scratch: the rows whose turn it is, from one batch of the horde. */
export const due: Int32Array = new Int32Array(ROWS_PER_CALL * TURNS);

/** Fills `due` and returns how many it holds, with no branch, which across a horde would often go wrong. */
export function listDue({ wait }: Enemies, from: number, to: number): number {
  let listed = 0;
  for (let row = from; row < to; row++) {
    due[listed] = row;
    listed += (wait[row] - 1) >>> 31;
  }
  return listed;
}

/** Views for `countDown`. */
export function countdownsOf({ flash, markLeft, chill, wait }: Enemies): Int32Array[] {
  return [flash, markLeft, chill, wait].map(
    ({ buffer, byteOffset, length }) => new Int32Array(buffer, byteOffset, length / 4),
  );
}

/** Takes 1 from each byte that is not 0, in some words. */
function countWordsDown(words: Int32Array, from: number, to: number): void {
  for (let at = from; at < to; at++) {
    const word = words[at];
    // A byte's top bit is set if any of its bits was.
    const counting = ((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word;
    words[at] = (word - ((counting >>> 7) & 0x01010101)) | 0;
  }
}

/** Runs down the clocks of some rows. `from` is a multiple of 4. */
export function countDown({ countdowns }: World, from: number, to: number): void {
  for (const words of countdowns) countWordsDown(words, from >> 2, (to + 3) >> 2);
}

/** Moves some rows by their steps, within the bounds. */
export function coast({ enemies: { x, y, stepX, stepY }, rules }: World, from: number, to: number): void {
  const right = rules.width * 0.5;
  const bottom = rules.height * 0.5;
  for (let row = from; row < to; row++) {
    const atX = x[row] + stepX[row] * (1 / STEP_PARTS);
    const atY = y[row] + stepY[row] * (1 / STEP_PARTS);
    x[row] = Math.abs(atX) > right ? Math.sign(atX) * right : atX;
    y[row] = Math.abs(atY) > bottom ? Math.sign(atY) * bottom : atY;
  }
}
