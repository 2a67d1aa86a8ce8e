import { sight } from '@fourship/core/sim';
import { endOfLine } from '../solids.ts';
import type { World } from '../world.ts';

/** The most that one query finds, which bounds the cost of a blast in a pile. */
const MOST_FOUND = 256;

/** In a pile, `nearest` settles for the best of this many. */
const MOST_COMPARED = 300;

const FIRST_SEARCH = 48;

/** Where `within` may fill up, it takes about this many from all over at a time, so as to favour no side. */
const SWEEP = 32;

/** A list for queries to fill. */
export interface FoundRows {
  count: number;
  readonly rows: Int32Array;
}

export function createFound(): FoundRows {
  return { count: 0, rows: new Int32Array(MOST_FOUND) };
}

/** Searches ever wider circles, so that the usual case, an enemy close by, is quick. */
export function nearest(world: World, x: number, y: number, range: number, skip?: (enemy: number) => boolean): number {
  const { grid, enemies, arena } = world;
  const eyes = world.context.get(sight);
  const { x: xs, y: ys, hp } = enemies;
  const { order } = grid;
  for (let reach = Math.min(range, FIRST_SEARCH); ; reach = Math.min(range, reach * 2)) {
    const length = grid.cover(x - reach, y - reach, x + reach, y + reach);
    const { spans } = grid;
    let best = -1;
    let least = reach * reach + 0.5;
    let compared = 0;
    for (let span = 0; span < length; span += 2) {
      for (let place = spans[span], end = spans[span + 1]; place < end; place++) {
        if (++compared > MOST_COMPARED && best >= 0) return best;
        const row = order[place];
        const dx = xs[row] - x;
        const dy = ys[row] - y;
        const squared = dx * dx + dy * dy;
        if (squared >= least || hp[row] <= 0 || skip?.(row)) continue;
        if (!eyes.total && !eyes.sees(xs[row], ys[row])) continue;
        if (!arena.open && arena.reach(x, y, xs[row], ys[row]) < 1) continue;
        least = squared;
        best = row;
      }
    }
    if (best >= 0 || reach >= range) return best;
  }
}

export function within(world: World, found: FoundRows, x: number, y: number, radius: number): FoundRows {
  const { grid } = world;
  const { x: xs, y: ys, hp } = world.enemies;
  const length = grid.cover(x - radius, y - radius, x + radius, y + radius);
  const { spans, order } = grid;
  const { rows } = found;
  let covered = 0;
  for (let span = 0; span < length; span += 2) covered += spans[span + 1] - spans[span];
  const sweeps = covered > MOST_FOUND ? (covered / SWEEP) | 0 : 1;
  let count = 0;
  for (let sweep = 0; sweep < sweeps && count < MOST_FOUND; sweep++) {
    let skip = sweep;
    for (let span = 0; span < length; span += 2) {
      // The first sweep takes all of the large, or a boss could be missed.
      const large = spans[span] >= grid.small;
      if (large && sweep > 0) continue;
      const end = spans[span + 1];
      let place = spans[span] + skip;
      for (; place < end && count < MOST_FOUND; place += large ? 1 : sweeps) {
        const row = order[place];
        const dx = xs[row] - x;
        const dy = ys[row] - y;
        const reach = radius + grid.radiusOf(row);
        if (dx * dx + dy * dy < reach * reach && hp[row] > 0) rows[count++] = row;
      }
      skip = Math.max(0, place - end);
    }
  }
  found.count = count;
  if (!world.arena.open) dropHidden(world, found, x, y);
  return found;
}

function dropHidden({ arena, enemies }: World, found: FoundRows, x: number, y: number): void {
  const { rows, count } = found;
  found.count = 0;
  for (let at = 0; at < count; at++) {
    if (arena.reach(x, y, enemies.x[rows[at]], enemies.y[rows[at]]) === 1) rows[found.count++] = rows[at];
  }
}

export function along(
  world: World,
  found: FoundRows,
  x: number,
  y: number,
  toX: number,
  toY: number,
  radius: number,
): FoundRows {
  const stop = endOfLine(world, x, y, toX, toY);
  const x2 = stop.x | 0;
  const y2 = stop.y | 0;
  const { grid } = world;
  const { x: xs, y: ys, hp } = world.enemies;
  const length = grid.cover(
    Math.min(x, x2) - radius,
    Math.min(y, y2) - radius,
    Math.max(x, x2) + radius,
    Math.max(y, y2) + radius,
  );
  const { spans, order } = grid;
  const lineX = x2 - x;
  const lineY = y2 - y;
  const scale = 1 / Math.max(1, lineX * lineX + lineY * lineY);
  const { rows } = found;
  let count = 0;
  for (let span = 0; span < length; span += 2) {
    for (let place = spans[span], end = spans[span + 1]; place < end && count < MOST_FOUND; place++) {
      const row = order[place];
      const part = Math.max(0, Math.min(1, ((xs[row] - x) * lineX + (ys[row] - y) * lineY) * scale));
      const dx = xs[row] - x - lineX * part;
      const dy = ys[row] - y - lineY * part;
      const reach = radius + grid.radiusOf(row);
      if (dx * dx + dy * dy < reach * reach && hp[row] > 0) rows[count++] = row;
    }
  }
  found.count = count;
  return found;
}
