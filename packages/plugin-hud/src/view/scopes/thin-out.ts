import type { Point } from '@fourship/core/sim';

/** Rows of a table that have a place. */
export interface Placed {
  readonly count: number;
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
}

/** Picks at most one row from each cell of a grid, so that what is drawn is bounded however large the horde. */
export interface Thinner {
  /** The picked rows. They stay valid until the next `pick`. */
  readonly rows: Int32Array;
  /** Picks among the rows within `reach` of `centre` that `wanted` accepts, and returns how many it picked. */
  pick(table: Placed, centre: Readonly<Point>, reach: number, wanted: (row: number) => boolean): number;
}

/** A thinner whose grid is `across` cells wide. The cells are fixed to the world, so picks do not shimmer in flight. */
export function createThinner(across: number): Thinner {
  const side = across + 2;
  const taken = new Uint8Array(side * side);
  const rows = new Int32Array(side * side);
  return {
    rows,
    pick({ count, x, y }, { x: centreX, y: centreY }, reach, wanted) {
      const perUnit = across / (2 * reach);
      const left = Math.floor((centreX - reach) * perUnit);
      const top = Math.floor((centreY - reach) * perUnit);
      let picked = 0;
      taken.fill(0);
      for (let row = 0; row < count; row++) {
        const dx = x[row] - centreX;
        const dy = y[row] - centreY;
        if (dx * dx + dy * dy > reach * reach) continue;
        const cell = ((y[row] * perUnit - top) | 0) * side + ((x[row] * perUnit - left) | 0);
        if (taken[cell] || !wanted(row)) continue;
        taken[cell] = 1;
        rows[picked++] = row;
      }
      return picked;
    },
  };
}
