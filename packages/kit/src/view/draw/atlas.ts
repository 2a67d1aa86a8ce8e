import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Drawing } from '../shapes/strokes.ts';
import { CELL_TEXELS, distanceField } from './distance-field.ts';

/** Cells along one side of the atlas. */
export const ATLAS_COLUMNS = 14;

const SIDE = ATLAS_COLUMNS * CELL_TEXELS;
const ROW_BYTES = CELL_TEXELS * 4;
const BILINEAR = 2;

/** One texture that holds every sprite, so that a horde of any mix is one draw call. */
export class Atlas {
  readonly texture: RawTexture;
  private readonly texels = new Uint8Array(SIDE * SIDE * 4);
  private readonly painted: Drawing[] = [];
  private readonly cells = new Map<Drawing, number>();
  private stale = false;

  constructor(scene: Scene) {
    this.texture = RawTexture.CreateRGBATexture(this.texels, SIDE, SIDE, scene, false, false, BILINEAR);
  }

  /** Hands the cells out again from the first. A drawing that gets its old cell back is not painted twice. */
  restart(): void {
    this.cells.clear();
  }

  /** A drawing's cell. Once all are taken, further drawings share the first. */
  cellOf(drawing: Drawing): number {
    const known = this.cells.get(drawing);
    if (known !== undefined) return known;
    const cell = this.cells.size;
    if (cell === ATLAS_COLUMNS * ATLAS_COLUMNS) return 0;
    this.cells.set(drawing, cell);
    if (this.painted[cell] !== drawing) this.paint(cell, drawing);
    return cell;
  }

  /** Sends any newly painted cells to the GPU. */
  upload(): void {
    if (this.stale) this.texture.update(this.texels);
    this.stale = false;
  }

  private paint(cell: number, drawing: Drawing): void {
    const field = distanceField(drawing);
    const corner = (Math.floor(cell / ATLAS_COLUMNS) * SIDE + (cell % ATLAS_COLUMNS)) * ROW_BYTES;
    for (let row = 0; row < CELL_TEXELS; row++) {
      this.texels.set(field.subarray(row * ROW_BYTES, (row + 1) * ROW_BYTES), corner + row * SIDE * 4);
    }
    this.painted[cell] = drawing;
    this.stale = true;
  }
}
