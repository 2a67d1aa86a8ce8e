/** The side of one cell of a chart, in world units. */
export const CELL = 100;

/** How many cells lie along each side of a sector. */
export function cellsAcross(size: number): number {
  return Math.ceil(size / CELL);
}

/** The cell that holds a point, counted along the rows. */
export function cellAt(size: number, x: number, y: number): number {
  const last = cellsAcross(size) - 1;
  const along = (value: number): number => Math.max(0, Math.min(last, Math.floor((value + size / 2) / CELL)));
  return along(y) * (last + 1) + along(x);
}

/** Where the middle of a column or a row lies in the world. */
function cellMiddle(size: number, along: number): number {
  return (along + 0.5) * CELL - size / 2;
}

/** Marks the cells whose middles are within `range` of a point. */
export function chartAround(cells: Uint8Array, size: number, x: number, y: number, range: number): void {
  const across = cellsAcross(size);
  const first = cellAt(size, x - range, y - range);
  const last = cellAt(size, x + range, y + range);
  for (let row = Math.floor(first / across); row <= Math.floor(last / across); row++) {
    const dy = cellMiddle(size, row) - y;
    for (let column = first % across; column <= last % across; column++) {
      const dx = cellMiddle(size, column) - x;
      if (dx * dx + dy * dy <= range * range) cells[row * across + column] = 1;
    }
  }
}

/** A chart as text, four cells to a hexadecimal digit. */
export function packChart(cells: Uint8Array): string {
  let text = '';
  for (let at = 0; at < cells.length; at += 4) {
    text += (cells[at] | (cells[at + 1] << 1) | (cells[at + 2] << 2) | (cells[at + 3] << 3)).toString(16);
  }
  return text;
}

/** Whether a cell is explored in what `packChart` wrote. */
export function isCharted(text: string, cell: number): boolean {
  return ((parseInt(text.charAt(cell >> 2), 16) >> (cell & 3)) & 1) === 1;
}

/** Fills `cells` from what `packChart` wrote. Cells past the end of the text are unexplored. */
export function unpackChart(text: string, cells: Uint8Array): void {
  for (let at = 0; at < cells.length; at++) cells[at] = Number(isCharted(text, at));
}
