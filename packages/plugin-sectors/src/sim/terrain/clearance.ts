/** The side of a tile, as a shift, and the farthest that a body in it can be from its middle once rounded. */
const SHIFT = 4;
const SIDE = 1 << SHIFT;
const CORNER = 13;

/** No tile promises more room than this. */
const MOST = 40;

/** A coarse map of the room that a body is sure to have. It spares most of a horde the exact test, and changes no result. */
export class Clearance {
  private readonly room: Uint8Array;
  private readonly columns: number;
  private readonly rows: number;
  private readonly halfWidth: number;
  private readonly halfHeight: number;

  constructor(width: number, height: number) {
    this.halfWidth = width >> 1;
    this.halfHeight = height >> 1;
    this.columns = (width >> SHIFT) + 1;
    this.rows = (height >> SHIFT) + 1;
    this.room = new Uint8Array(this.columns * this.rows);
    this.clear();
  }

  /** Leaves only the bounds, near which nothing is promised. */
  clear(): void {
    const border = Math.ceil(MOST / SIDE) + 1;
    for (let row = border; row < this.rows - border; row++)
      this.room.fill(MOST, row * this.columns + border, (row + 1) * this.columns - border);
  }

  /** Takes away the room about all that is within `radius` of a level or upright line. */
  block(x: number, y: number, x2: number, y2: number, radius: number): void {
    const [left, right] = [Math.min(x, x2) + this.halfWidth, Math.max(x, x2) + this.halfWidth];
    const [top, bottom] = [Math.min(y, y2) + this.halfHeight, Math.max(y, y2) + this.halfHeight];
    const reach = radius + MOST + CORNER;
    const lastRow = Math.min(this.rows - 1, (bottom + reach) >> SHIFT);
    const lastColumn = Math.min(this.columns - 1, (right + reach) >> SHIFT);
    for (let row = Math.max(0, (top - reach) >> SHIFT); row <= lastRow; row++) {
      const dy = Math.max(0, top - (row + 0.5) * SIDE, (row + 0.5) * SIDE - bottom);
      for (let column = Math.max(0, (left - reach) >> SHIFT); column <= lastColumn; column++) {
        const dx = Math.max(0, left - (column + 0.5) * SIDE, (column + 0.5) * SIDE - right);
        const room = Math.max(0, Math.sqrt(dx * dx + dy * dy) - radius - CORNER) | 0;
        if (room < this.room[row * this.columns + column]) this.room[row * this.columns + column] = room;
      }
    }
  }

  /** A circle of up to this radius here is clear of every solid and of the bounds. It takes whole units. */
  at(x: number, y: number): number {
    const column = Math.max(0, Math.min(this.columns - 1, (x + this.halfWidth) >> SHIFT));
    return this.room[Math.max(0, Math.min(this.rows - 1, (y + this.halfHeight) >> SHIFT)) * this.columns + column];
  }
}
