import { expect, test, vi } from 'vitest';
import { createTestStage } from '../../testing/stage/test-stage.ts';
import { star } from '../shapes/index.ts';
import { Atlas, ATLAS_COLUMNS } from './atlas.ts';
import { CELL_TEXELS, distanceField } from './distance-field.ts';

const DRAWINGS = Array.from({ length: 10 }, (_, index) => star(3 + index, 12, 5));

function startAtlas() {
  const atlas = new Atlas(createTestStage().scene);
  const sent: Uint8Array[] = [];
  vi.spyOn(atlas.texture, 'update').mockImplementation((texels) => void sent.push((texels as Uint8Array).slice()));
  /** Whether the GPU has this drawing in this cell, going by the cell's middle row. */
  function shows(cell: number, drawing = DRAWINGS[cell]) {
    const [middle, bytes] = [CELL_TEXELS / 2, CELL_TEXELS * 4];
    const at = (middle * ATLAS_COLUMNS + cell) * bytes;
    return (
      `${sent.at(-1)?.subarray(at, at + bytes)}` ===
      `${distanceField(drawing).subarray(middle * bytes, (middle + 1) * bytes)}`
    );
  }
  for (const drawing of DRAWINGS) atlas.cellOf(drawing);
  return { atlas, sent, shows };
}

test('a cell that is needed reaches the GPU in that frame, and the rest follow in one more upload', () => {
  const { atlas, sent, shows } = startAtlas();
  atlas.need(7);
  atlas.upload();
  expect([shows(7), shows(9)]).toEqual([true, false]);
  for (let frame = 0; frame < 20; frame++) atlas.upload();
  expect(DRAWINGS.map((_, cell) => shows(cell))).not.toContain(false);
  expect([sent.length, atlas.isBehind]).toEqual([2, false]);
});

test('a cell that was painted ahead is sent when it is needed, and again when another drawing takes it', () => {
  const { atlas, shows } = startAtlas();
  atlas.upload();
  atlas.need(0);
  atlas.upload();
  expect(shows(0)).toBe(true);
  atlas.restart();
  atlas.need(atlas.cellOf(DRAWINGS[9]));
  atlas.upload();
  expect(shows(0, DRAWINGS[9])).toBe(true);
});
