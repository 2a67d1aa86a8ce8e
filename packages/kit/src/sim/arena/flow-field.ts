import { clamp, hypot, type Point } from '@fourship/core/sim';
import type { Arena, Ways } from './arena.ts';

/** Cells grow beyond this only in an arena that would need more than `MOST_ACROSS` of them. */
const CELL = 48;
const MOST_ACROSS = 128;

/** A way keeps about this far from solids, and takes no gap that a body of `GIRTH` could not pass. */
const CLEARANCE = 20;
const GIRTH = 14;

/** A way heads for the farthest of this many next cells that it can see, which takes the corners off the grid. */
const LOOK_AHEAD = 5;

const STEP_X = [1, -1, 0, 0, 1, -1, 1, -1];
const STEP_Y = [0, 0, 1, -1, 1, -1, -1, 1];

/** What does not depend on the targets. */
interface Chart {
  readonly columns: number;
  /** For each cell, the clear spot that stands for it. */
  readonly spots: readonly Point[];
  /** For each cell, a bit for each of the eight steps that may be taken from it. */
  readonly exits: Uint8Array;
  readonly cellAt: (x: number, y: number) => number;
  readonly sees: (from: number, to: number, radius: number) => boolean;
}

function createChart(arena: Arena): Chart {
  const { width, height } = arena;
  const side = Math.max(CELL, Math.max(width, height) / MOST_ACROSS);
  const [columns, rows] = [Math.ceil(width / side), Math.ceil(height / side)];
  const buried: boolean[] = [];
  const spots = Array.from({ length: columns * rows }, (_, cell) => {
    const x = ((cell % columns) + 0.5) * side - width / 2;
    const y = (Math.floor(cell / columns) + 0.5) * side - height / 2;
    const spot = { x, y };
    arena.keepClear(spot, CLEARANCE);
    buried.push(hypot(spot.x - x, spot.y - y) > side + CLEARANCE);
    return spot;
  });
  const sees: Chart['sees'] = (from, to, radius) =>
    arena.reach(spots[from].x, spots[from].y, spots[to].x, spots[to].y, radius) === 1;
  const exits = Uint8Array.from(spots, (_, cell) =>
    STEP_X.reduce((bits, stepX, step) => {
      const [column, row] = [(cell % columns) + stepX, Math.floor(cell / columns) + STEP_Y[step]];
      const next = row * columns + column;
      const inside = column >= 0 && column < columns && row >= 0 && row < rows;
      return inside && !buried[next] && sees(cell, next, GIRTH) ? bits | (1 << step) : bits;
    }, 0),
  );
  const cellAt: Chart['cellAt'] = (x, y) =>
    clamp(Math.floor((y + height / 2) / side), 0, rows - 1) * columns +
    clamp(Math.floor((x + width / 2) / side), 0, columns - 1);
  return { columns, spots, exits, cellAt, sees };
}

const UNKNOWN = -2;
const NONE = -1;

/** It depends only on which cells hold the targets, and is remade when those change, so it needs no snapshot. */
function createFlowField({ columns, spots, exits, cellAt, sees }: Chart): Ways {
  const goals: number[] = [];
  /** For each cell, the next one on the way. A goal has itself. */
  const next = new Int32Array(spots.length);
  /** For each cell, the one to head for, or `NONE` to go straight. Each is worked out when it is first wanted. */
  const aims = new Int32Array(spots.length).fill(NONE);
  const queue = new Int32Array(spots.length);
  let flooded = false;

  function flood(): void {
    let length = 0;
    next.fill(NONE);
    for (const goal of goals) if (next[goal] === NONE) queue[length++] = next[goal] = goal;
    for (let at = 0; at < length; at++) {
      const cell = queue[at];
      for (let step = 0; step < STEP_X.length; step++) {
        const other = cell + STEP_Y[step] * columns + STEP_X[step];
        if (!(exits[cell] & (1 << step)) || next[other] !== NONE) continue;
        next[other] = cell;
        queue[length++] = other;
      }
    }
    flooded = true;
  }

  function nearestGoal(cell: number): number {
    const apart = (goal: number): number => hypot(spots[goal].x - spots[cell].x, spots[goal].y - spots[cell].y);
    return goals.reduce((best, goal) => (apart(goal) < apart(best) ? goal : best));
  }

  function aimFrom(cell: number): number {
    if (goals.length === 0 || sees(cell, nearestGoal(cell), 0)) return NONE;
    if (!flooded) flood();
    let aim = next[cell];
    for (let look = 1; look < LOOK_AHEAD && aim !== NONE && sees(cell, next[aim], GIRTH); look++) aim = next[aim];
    return aim;
  }

  return {
    leadTo(targets) {
      const isSame = ({ x, y }: Readonly<Point>, at: number): boolean => cellAt(x, y) === goals[at];
      if (targets.length === goals.length && targets.every(isSame)) return;
      goals.splice(0, goals.length, ...targets.map(({ x, y }) => cellAt(x, y)));
      aims.fill(UNKNOWN);
      flooded = false;
    },
    detour(x, y, heading) {
      const cell = cellAt(x, y);
      if (aims[cell] === UNKNOWN) aims[cell] = aimFrom(cell);
      if (aims[cell] === NONE) return false;
      const spot = spots[aims[cell]];
      const distance = Math.max(1, hypot(spot.x - x, spot.y - y));
      heading.x = (spot.x - x) / distance;
      heading.y = (spot.y - y) / distance;
      return true;
    },
  };
}

/** Charts an arena whose solids keep still, and gives its `createWays`: coarse flow fields that share the one chart. */
export function chartWays(arena: Arena): () => Ways {
  const chart = createChart(arena);
  return () => createFlowField(chart);
}
