import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Drawing } from '../shapes/strokes.ts';
import { CELL_TEXELS, distanceField } from './distance-field.ts';

/** Cells along one side of the atlas. */
export const ATLAS_COLUMNS = 14;

const SIDE = ATLAS_COLUMNS * CELL_TEXELS;
const ROW_BYTES = CELL_TEXELS * 4;
const BILINEAR = 2;

/**
 * One texture that holds every sprite, so that a horde of any mix is one draw call. Painting all its cells at once
 * would hold up a run's first frame, so each is painted when it is first shown, and the others one to a frame.
 */
export class Atlas {
  readonly texture: RawTexture;
  private readonly texels = new Uint8Array(SIDE * SIDE * 4);
  private readonly held: Drawing[] = [];
  private readonly cells = new Map<Drawing, number>();
  /** Cells that the GPU lacks, each with its drawing until that has been painted. */
  private readonly unsent = new Map<number, Drawing | undefined>();
  private due = false;

  constructor(scene: Scene) {
    this.texture = RawTexture.CreateRGBATexture(null, SIDE, SIDE, scene, false, false, BILINEAR);
    // More samples than one would reach into the next cell, which may not have been painted yet.
    this.texture.anisotropicFilteringLevel = 1;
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
    if (this.held[cell] !== drawing) this.unsent.set(cell, drawing);
    this.held[cell] = drawing;
    return cell;
  }

  /** Whether any cell has yet to reach the GPU. */
  get isBehind(): boolean {
    return this.unsent.size > 0;
  }

  /** Makes sure that the next `upload` leaves this cell fit to be shown. */
  need(cell: number): void {
    if (!this.unsent.has(cell)) return;
    this.paint(cell);
    this.due = true;
  }

  /** Paints one more cell, and sends the texture to the GPU if a cell of it is needed or it is finished. */
  upload(): void {
    if (!this.isBehind) return;
    const next = [...this.unsent].find(([, drawing]) => drawing);
    if (next) this.paint(next[0]);
    if (next && !this.due) return;
    this.texture.update(this.texels);
    this.due = false;
    for (const [cell, drawing] of this.unsent) if (!drawing) this.unsent.delete(cell);
  }

  private paint(cell: number): void {
    const drawing = this.unsent.get(cell);
    if (!drawing) return;
    const field = distanceField(drawing);
    const corner = (Math.floor(cell / ATLAS_COLUMNS) * SIDE + (cell % ATLAS_COLUMNS)) * ROW_BYTES;
    for (let row = 0; row < CELL_TEXELS; row++) {
      this.texels.set(field.subarray(row * ROW_BYTES, (row + 1) * ROW_BYTES), corner + row * SIDE * 4);
    }
    this.unsent.set(cell, undefined);
  }
}
