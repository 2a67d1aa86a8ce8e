/** A set of rows of one content table, as bits, so that it fits in a slice. */
export type RowSet = number[];

/** Columns hold a row's index in one byte, and keep one value for "none". */
export const MAX_ROWS = 255;

export function emptyRowSet(): RowSet {
  return new Array<number>(Math.ceil(MAX_ROWS / 32)).fill(0);
}

export function hasRow(set: RowSet, row: number): boolean {
  return (set[row >> 5] & (1 << (row & 31))) !== 0;
}

export function addRow(set: RowSet, row: number): void {
  set[row >> 5] |= 1 << (row & 31);
}
