import { clamp, hypot, type Point } from '@fourship/core/sim';
import type { Ways } from '@fourship/kit/sim';
import type { DeckPlan } from './deck-plan.ts';
import { Targets } from './targets.ts';

/** A way keeps this far from the sides of a gap, and heads for this far beyond it. */
const JAMB = 56;
const BEYOND = 44;

const SIDES = 4;

/** All in one tile take the heading from its middle. A wall is thicker than a tile, so nobody takes the far side's. */
const TILE_SHIFT = 5;
/** Targets are rounded to squares of this size, so that the ways change only now and then. */
const TARGET_SHIFT = 6;
const Course = { unknown: 0, straight: 1, round: 2 } as const;

const middleOf = (value: number, shift: number): number => ((value >> shift) << shift) + (1 << (shift - 1));

/** How far a number must move to be in a range. */
function offsetTo(value: number, low: number, high: number): number {
  return clamp(value, low, high) - value;
}

/** For each whole unit along an axis, the cell that it is in. */
function indexAxis(lines: readonly number[]): Uint8Array {
  const cells = new Uint8Array(Math.ceil(-2 * lines[0]) + 1);
  lines.slice(0, -1).forEach((line, cell) => cells.fill(cell, line - lines[0]));
  return cells;
}

/**
 * The ways through a deck: a flow field whose cells are its holds and corridors. Each is convex, so all that an enemy
 * must know is which gap to make for. It follows from the targets and the doors alone, so it needs no snapshot.
 */
export function createDeckWays({ xs, ys, gaps }: DeckPlan, isShut: (gap: number) => boolean): Ways {
  const [columnAt, rowAt] = [indexAxis(xs), indexAxis(ys)];
  const [halfWidth, halfHeight] = [-xs[0] | 0, -ys[0] | 0];
  const columns = xs.length - 1;
  const cells = columns * (ys.length - 1);
  const middleX = Int32Array.from(gaps, ({ x, x2 }) => (x + x2) / 2);
  const middleY = Int32Array.from(gaps, ({ y, y2 }) => (y + y2) / 2);
  const gapsOf = Array.from({ length: cells }, (_, cell) =>
    gaps.flatMap(({ near, far }, gap) => (near === cell || far === cell ? gap : [])),
  );
  const targets = new Targets();
  const targetCells = new Int32Array(targets.x.length);
  /** For each gap, how far it is to a target, and the cell that the way from it goes into. */
  const cost = new Float64Array(gaps.length);
  const into = new Int32Array(gaps.length);
  /** For each gap, the box to head for: left, right, top and bottom. */
  const aims = new Int32Array(gaps.length * 4);
  /** For each cell, a target that is in it or −1, and the gaps that lead on from it. */
  const holds = new Int32Array(cells);
  const exitCounts = new Uint8Array(cells);
  const exits = new Int32Array(cells * SIDES);
  /** For each cell, the first of the straight, clear stretch that it is in: across, and down. */
  const across = new Int32Array(cells);
  const down = new Int32Array(cells);
  /** For each tile, one of `Course`, worked out when first wanted, and the heading that goes with it. */
  const tilesAcross = (columnAt.length >> TILE_SHIFT) + 1;
  const courses = new Uint8Array(tilesAcross * ((rowAt.length >> TILE_SHIFT) + 1));
  const headings = new Float32Array(courses.length * 2);
  const shut = new Uint8Array(gaps.length);
  const waiting: number[] = [];

  const isInLine = (cell: number, other: number): boolean =>
    across[other] === across[cell] || down[other] === down[cell];

  function cellAt(x: number, y: number): number {
    const column = columnAt[Math.max(0, Math.min(columnAt.length - 1, x + halfWidth))];
    return rowAt[Math.max(0, Math.min(rowAt.length - 1, y + halfHeight))] * columns + column;
  }

  function spread(cell: number, x: number, y: number, sofar: number): void {
    for (const gap of gapsOf[cell]) {
      const total = sofar + hypot(middleX[gap] - x, middleY[gap] - y);
      if (total >= cost[gap] || shut[gap]) continue;
      cost[gap] = total;
      into[gap] = cell;
      waiting.push(gap);
    }
  }

  const behind = (gap: number): number => gaps[gap].near + gaps[gap].far - into[gap];

  function listExit(gap: number): void {
    const { x, y, x2, y2, near, far, whole } = gaps[gap];
    const level = y === y2;
    if (whole) (level ? down : across)[far] = (level ? down : across)[near];
    const from = behind(gap);
    exits[from * SIDES + exitCounts[from]++] = gap;
    const beyond = from === near ? BEYOND : -BEYOND;
    aims[gap * 4] = x + (level ? JAMB : beyond);
    aims[gap * 4 + 1] = x2 + (level ? -JAMB : beyond);
    aims[gap * 4 + 2] = y + (level ? beyond : JAMB);
    aims[gap * 4 + 3] = y2 + (level ? beyond : -JAMB);
  }

  function bestExit(cell: number, x: number, y: number): number {
    let best = exits[cell * SIDES];
    let least = 1e9;
    for (let at = 0, count = exitCounts[cell]; at < count && count > 1; at++) {
      const gap = exits[cell * SIDES + at];
      const dx = middleX[gap] - x;
      const dy = middleY[gap] - y;
      const total = cost[gap] + Math.sqrt(dx * dx + dy * dy);
      if (total >= least) continue;
      least = total;
      best = gap;
    }
    return best;
  }

  function setHeading(tile: number, dx: number, dy: number): number {
    const inverse = 1 / Math.max(1, Math.sqrt(dx * dx + dy * dy));
    headings[tile * 2] = dx * inverse;
    headings[tile * 2 + 1] = dy * inverse;
    return Course.round;
  }

  /** (x, y) is the tile's middle. */
  function plot(tile: number, x: number, y: number): number {
    const cell = cellAt(x, y);
    if (targets.count === 0 || isInLine(cell, targetCells[targets.nearest(x, y)])) return Course.straight;
    if (holds[cell] >= 0) return setHeading(tile, targets.x[holds[cell]] - x, targets.y[holds[cell]] - y);
    if (exitCounts[cell] === 0) return Course.straight;
    const aim = bestExit(cell, x, y) * 4;
    return setHeading(tile, offsetTo(x, aims[aim], aims[aim + 1]), offsetTo(y, aims[aim + 2], aims[aim + 3]));
  }

  /** Takes in the targets and the doors, and says whether any has changed. */
  function survey(points: readonly Readonly<Point>[]): boolean {
    const count = Math.min(points.length, targets.x.length);
    let changed = count !== targets.count;
    targets.count = count;
    for (let at = 0; at < count; at++) {
      const [x, y] = [middleOf(points[at].x, TARGET_SHIFT), middleOf(points[at].y, TARGET_SHIFT)];
      const cell = cellAt(points[at].x | 0, points[at].y | 0);
      changed ||= x !== targets.x[at] || y !== targets.y[at] || cell !== targetCells[at];
      targets.x[at] = x;
      targets.y[at] = y;
      targetCells[at] = cell;
    }
    for (let gap = 0; gap < gaps.length; gap++) {
      const now = Number(isShut(gap));
      changed ||= now !== shut[gap];
      shut[gap] = now;
    }
    return changed;
  }

  return {
    leadTo(points) {
      if (!survey(points)) return;
      cost.fill(Infinity);
      holds.fill(-1);
      exitCounts.fill(0);
      courses.fill(Course.unknown);
      waiting.length = 0;
      for (let at = 0; at < targets.count; at++) {
        holds[targetCells[at]] = at;
        spread(targetCells[at], targets.x[at], targets.y[at], 0);
      }
      for (const gap of waiting) spread(behind(gap), middleX[gap], middleY[gap], cost[gap]);
      for (let cell = 0; cell < cells; cell++) across[cell] = down[cell] = cell;
      // The plan lists a corridor's gaps in order along it.
      for (let gap = 0; gap < gaps.length; gap++) if (cost[gap] < Infinity) listExit(gap);
    },
    detour(x, y, heading) {
      const fromLeft = Math.max(0, Math.min(2 * halfWidth, (x | 0) + halfWidth));
      const fromTop = Math.max(0, Math.min(2 * halfHeight, (y | 0) + halfHeight));
      const tile = (fromTop >> TILE_SHIFT) * tilesAcross + (fromLeft >> TILE_SHIFT);
      if (courses[tile] === Course.unknown)
        courses[tile] = plot(
          tile,
          middleOf(fromLeft, TILE_SHIFT) - halfWidth,
          middleOf(fromTop, TILE_SHIFT) - halfHeight,
        );
      heading.x = headings[tile * 2];
      heading.y = headings[tile * 2 + 1];
      return courses[tile] === Course.round;
    },
  };
}
