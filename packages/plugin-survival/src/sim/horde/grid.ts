import type { Enemies } from '../../contract/index.ts';

/** The side of a cell, and so the farthest apart that two enemies push each other. */
export const CELL = 28;

/**
 * Hot loops take the horde this many rows to a call. An engine compiles a function that is called often far better
 * than one long loop that it must enter midway, where it may box every number.
 */
export const ROWS_PER_CALL = 128;

/** An enemy wider than this is kept out of the cells, where it would widen every query. */
const LARGEST_IN_A_CELL = 24;

/** How far an enemy may move after being sorted, and still be found. */
const SLACK = 6;

/** Cells are summed in blocks of 2 to this power, so that the empty ground between a few enemies is passed over. */
const BLOCK_SHIFT = 4;

/** A gap of fewer pairs of cells than this is quicker to sum than to fill. */
const LONG_GAP = 24;
const BOTH_HALVES = 0x10001;

const PER_CELL = Math.ceil((1 << 20) / CELL);

/** Divides a whole number by `CELL`, without a division. It is exact to 43,000, which is wider than any arena. */
const inCells = (units: number): number => Math.imul(units, PER_CELL) >>> 20;

/** The horde in cell order, by a counting sort over just the ground that it covers. */
export class Grid {
  /** Set while a tick's systems share one sort. At any other time, a query sorts for itself. */
  fresh = false;
  /** The row in each place. Places below `small` are in cell order, and the large enemies follow. */
  readonly order: Int32Array;
  /** By place. */
  readonly cell: Int32Array;
  /** The first place of each cell. `MAX_ENEMIES` fits in 16 bits. */
  start: Uint16Array = new Uint16Array(1024);
  /** Pairs of places, from and to, as `cover` left them. */
  spans: Int32Array = new Int32Array(64);
  columns = 0;
  small = 0;
  private rows = 0;
  private count = 0;
  private left = 0;
  private top = 0;
  private reach = 0;
  /** `start`, two cells to a word. */
  private pairs: Int32Array = new Int32Array(this.start.buffer);
  /** 1 for each block that has an enemy in it. */
  private taken = new Uint8Array(1024 >> BLOCK_SHIFT);
  private readonly cellOfRow: Int32Array;
  private readonly enemies: Enemies;
  private readonly radii: Float32Array;
  /** As `radii`: how far beyond its cell an enemy may be found, or 0 if it is too large for one. */
  private readonly reaches: Uint8Array;

  constructor(enemies: Enemies, radii: Float32Array) {
    this.enemies = enemies;
    this.radii = radii;
    this.reaches = Uint8Array.from(radii, (radius) => ((radius | 0) > LARGEST_IN_A_CELL ? 0 : radius + 1 + SLACK));
    this.order = new Int32Array(enemies.capacity);
    this.cell = new Int32Array(enemies.capacity);
    this.cellOfRow = new Int32Array(enemies.capacity);
  }

  sort(): void {
    this.fit();
    const { start, count } = this;
    const beyond = this.columns * this.rows;
    const blocks = (beyond >> BLOCK_SHIFT) + 1;
    start.fill(0, 0, blocks << BLOCK_SHIFT);
    this.taken.fill(0, 0, blocks);
    this.reach = 0;
    for (let from = 0; from < count; from += ROWS_PER_CALL)
      this.countCells(from, Math.min(count, from + ROWS_PER_CALL));
    this.sumCells(blocks);
    for (let from = 0; from < count; from += ROWS_PER_CALL) this.place(from, Math.min(count, from + ROWS_PER_CALL));
    this.small = start[beyond];
  }

  /** Lists in `spans` every enemy that may touch a box, and returns how many numbers that took. */
  cover(left: number, top: number, right: number, bottom: number): number {
    if (!this.fresh) this.sort();
    const { start, spans, columns, reach } = this;
    const first = Math.max(0, ((left - reach - this.left) / CELL) | 0);
    const last = Math.min(columns - 1, ((right + reach - this.left) / CELL) | 0);
    const lastRow = Math.min(this.rows - 1, ((bottom + reach - this.top) / CELL) | 0);
    let length = 0;
    // The large come first, so that a query which fills up in a crowd never misses a boss.
    if (this.small < this.count) {
      spans[length++] = this.small;
      spans[length++] = this.count;
    }
    if (first > last) return length;
    for (let row = Math.max(0, ((top - reach - this.top) / CELL) | 0); row <= lastRow; row++) {
      const from = start[row * columns + first];
      const to = start[row * columns + last + 1];
      if (from === to) continue;
      spans[length++] = from;
      spans[length++] = to;
    }
    return length;
  }

  /** Leaves a border of empty cells, so that no neighbour of a full cell is out of bounds. */
  private fit(): void {
    const { x, y, count } = this.enemies;
    let left = count > 0 ? x[0] | 0 : 0;
    let top = count > 0 ? y[0] | 0 : 0;
    let right = left;
    let bottom = top;
    for (let row = 1; row < count; row++) {
      const across = x[row] | 0;
      const down = y[row] | 0;
      if (across < left) left = across;
      if (across > right) right = across;
      if (down < top) top = down;
      if (down > bottom) bottom = down;
    }
    this.count = count;
    this.left = left - CELL;
    this.top = top - CELL;
    this.columns = (((right - left) / CELL) | 0) + 3;
    this.rows = (((bottom - top) / CELL) | 0) + 3;
    const cells = this.columns * this.rows + (1 << BLOCK_SHIFT);
    if (cells > this.start.length) {
      this.start = new Uint16Array(cells * 2);
      this.pairs = new Int32Array(this.start.buffer);
      this.taken = new Uint8Array((cells * 2) >> BLOCK_SHIFT);
    }
    if (this.rows * 2 + 2 > this.spans.length) this.spans = new Int32Array(this.rows * 4 + 2);
  }

  /** The radius of the enemy in this row. */
  radiusOf(row: number): number {
    return this.radii[this.enemies.kind[row] * 2 + this.enemies.elite[row]];
  }

  private countCells(from: number, to: number): void {
    const { x, y, kind, elite } = this.enemies;
    const { start, taken, cellOfRow, reaches } = this;
    // As integers, or an engine would check each for every row.
    const columns = this.columns | 0;
    const left = this.left | 0;
    const top = this.top | 0;
    const beyond = Math.imul(columns, this.rows);
    let reach = this.reach | 0;
    for (let row = from; row < to; row++) {
      const needs = reaches[(kind[row] << 1) | elite[row]];
      if (needs > reach) reach = needs;
      const cell =
        needs === 0 ? beyond : (Math.imul(inCells((y[row] | 0) - top), columns) + inCells((x[row] | 0) - left)) | 0;
      cellOfRow[row] = cell;
      start[cell]++;
      taken[cell >> BLOCK_SHIFT] = 1;
    }
    this.reach = reach;
  }

  /** Turns each cell's count into the place at which it ends. */
  private sumCells(blocks: number): void {
    const { pairs, taken } = this;
    // The total so far, in both halves of a word.
    let totals = 0;
    let pair = 0;
    for (let block = 0; block < blocks; block++) {
      if (taken[block] === 0) continue;
      const first = block << (BLOCK_SHIFT - 1);
      if (first - pair > LONG_GAP) {
        pairs.fill(totals, pair, first);
        pair = first;
      }
      for (const end = first + (1 << (BLOCK_SHIFT - 1)); pair < end; pair += 2) {
        const near = pairs[pair];
        const far = pairs[pair + 1];
        const nearEnds = (near + (near << 16) + totals) | 0;
        const farEnds = (far + (far << 16) + Math.imul(nearEnds >>> 16, BOTH_HALVES)) | 0;
        pairs[pair] = nearEnds;
        pairs[pair + 1] = farEnds;
        totals = Math.imul(farEnds >>> 16, BOTH_HALVES);
      }
    }
    pairs.fill(totals, pair, blocks << (BLOCK_SHIFT - 1));
  }

  /** Fills each cell from its end, so that its `start` is left at its first place. */
  private place(from: number, to: number): void {
    const { start, cellOfRow, order, cell } = this;
    for (let row = from; row < to; row++) {
      const home = cellOfRow[row];
      const place = --start[home];
      order[place] = row;
      cell[place] = home;
    }
  }
}
