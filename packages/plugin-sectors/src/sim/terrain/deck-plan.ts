import { clamp, createRandom, type Point, type Random } from '@fourship/core/sim';

/** Half of a wall's thickness. */
export const WALL = 20;

/** Between the middles of the walls on each side. The widest boss passes through both with room to spare. */
const CORRIDOR = 290;
const DOORWAY = 240;
const HOLD = 590;
const MOST_HOLDS = 8;

/** Of the reactor in the middle of a hold. */
export const REACTOR = 56;

/** A level or upright line. */
export interface Span extends Readonly<Point> {
  readonly x2: number;
  readonly y2: number;
}

/** A gap between two cells, of which `near` is to the left of or above `far`. */
export interface Gap extends Span {
  readonly near: number;
  readonly far: number;
  /** It is as wide as both cells, so a line from one to the other is clear. */
  readonly whole: boolean;
  /** For a door: how far through its cycle it starts, from 0 to 1. */
  readonly door?: number;
}

/** A derelict's deck: a grid of cells, whose odd rows and columns are corridors and whose other cells are holds. */
export interface DeckPlan {
  /** The lines between cells, from one bound to the other. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly walls: readonly Span[];
  readonly gaps: readonly Gap[];
  readonly reactors: readonly Point[];
}

/** A side too short for a corridor is one hold. */
function cutUp(side: number, random: Random): number[] {
  const holds = clamp(Math.floor((side + CORRIDOR) / (HOLD + CORRIDOR - 60)), 1, MOST_HOLDS);
  const pitch = (side + CORRIDOR) / holds;
  const corridors = Array.from({ length: holds - 1 }, (_, at) => {
    const end = Math.round((at + 1) * pitch - side / 2 + random.between(-24, 24));
    return [end - CORRIDOR, end];
  });
  return [-side / 2, ...corridors.flat(), side / 2];
}

/** Every hold has an archway that never shuts and a second way out, and no door ever cuts the corridors in two. */
export function planDeck(seed: number, width: number, height: number): DeckPlan {
  const random = createRandom(seed, 'sectors.derelict');
  const [xs, ys] = [cutUp(width, random), cutUp(height, random)];
  const [columns, rows] = [xs.length - 1, ys.length - 1];
  const plan = { xs, ys, walls: [] as Span[], gaps: [] as Gap[], reactors: [] as Point[] };

  /** The edge that a cell shares with the one to its right, or with the one below it. */
  function edge(column: number, row: number, below: boolean): Gap {
    const near = row * columns + column;
    const [x2, y2] = [xs[column + 1], ys[row + 1]];
    return {
      x: below ? xs[column] : x2,
      y: below ? y2 : ys[row],
      x2,
      y2,
      near,
      far: near + (below ? columns : 1),
      whole: true,
    };
  }

  function pierce(side: Gap, door?: number): void {
    const level = side.y === side.y2;
    const length = level ? side.x2 - side.x : side.y2 - side.y;
    const from = Math.round(random.between(70, length - DOORWAY - 70));
    const [x, y] = level ? [side.x + from, side.y] : [side.x, side.y + from];
    const [x2, y2] = level ? [x + DOORWAY, y] : [x, y + DOORWAY];
    plan.walls.push({ x: side.x, y: side.y, x2: x, y2: y }, { x: x2, y: y2, x2: side.x2, y2: side.y2 });
    plan.gaps.push({ ...side, x, y, x2, y2, whole: false, door });
  }

  function wallIn(column: number, row: number): void {
    const sides = [
      column > 0 && edge(column - 1, row, false),
      column < columns - 1 && edge(column, row, false),
      row > 0 && edge(column, row - 1, true),
      row < rows - 1 && edge(column, row, true),
    ].filter((side) => side !== false);
    random.shuffled(sides).forEach((side, at) => {
      if (at === 3 && random.next() < 0.6) plan.walls.push(side);
      else pierce(side, at === 0 || at === 3 ? undefined : random.next());
    });
    const [x, y] = [(xs[column] + xs[column + 1]) / 2, (ys[row] + ys[row + 1]) / 2];
    if (random.next() < 0.6 && Math.abs(x) + Math.abs(y) > 200) plan.reactors.push({ x, y });
  }

  for (let column = 0; column < columns; column++) {
    const isInner = column % 2 === 0 && column > 0 && column < columns - 1 && rows > 3;
    const bulkhead = isInner ? 1 + 2 * random.below(rows >> 1) : -1;
    for (let row = 0; row < rows; row++) {
      if (column % 2 === 0 && row % 2 === 0) wallIn(column, row);
      if (row % 2 === 1 && column < columns - 1) {
        plan.gaps.push({ ...edge(column, row, false), door: row === bulkhead ? random.next() : undefined });
      }
      if (column % 2 === 1 && row < rows - 1) plan.gaps.push(edge(column, row, true));
    }
  }
  return plan;
}
