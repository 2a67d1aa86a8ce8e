import { Spot } from '@fourship/kit/sim';
import { Mode, type Enemies } from '@fourship/plugin-survival/contract';

/** The side of a tile, as a shift. */
const SHIFT = 5;

/** A steady flow, sampled once in the middle of each tile, since a horde is too many to work it out for. */
export class FlowMap {
  /** A tick's step, across and down, for each tile. */
  private readonly steps: Float32Array;
  private readonly columns: number;
  private readonly halfWidth: number;
  private readonly halfHeight: number;

  /** `carry` moves a point as the flow would in one tick. */
  constructor(width: number, height: number, carry: (body: Spot) => void) {
    this.halfWidth = width >> 1;
    this.halfHeight = height >> 1;
    this.columns = (width >> SHIFT) + 1;
    const tiles = this.columns * ((height >> SHIFT) + 1);
    this.steps = new Float32Array(tiles * 2);
    const spot = new Spot();
    for (let tile = 0; tile < tiles; tile++) {
      const x = (spot.x = ((tile % this.columns) + 0.5) * (1 << SHIFT) - this.halfWidth);
      const y = (spot.y = (Math.floor(tile / this.columns) + 0.5) * (1 << SHIFT) - this.halfHeight);
      carry(spot);
      this.steps[tile * 2] = spot.x - x;
      this.steps[tile * 2 + 1] = spot.y - y;
    }
  }

  /** One that is winding up or charging holds to its telegraph. */
  carryHorde({ count, x, y, mode }: Enemies): void {
    const { steps, columns, halfWidth, halfHeight } = this;
    for (let row = 0; row < count; row++) {
      if (mode[row] === Mode.windingUp || mode[row] === Mode.attacking) continue;
      const at = ((((y[row] | 0) + halfHeight) >> SHIFT) * columns + (((x[row] | 0) + halfWidth) >> SHIFT)) * 2;
      if (at < 0 || at >= steps.length) continue;
      x[row] += steps[at];
      y[row] += steps[at + 1];
    }
  }
}
