import type { GLTF } from '@gltf-transform/core';
import { expect, test } from 'vitest';
import createDracoDecoder from './draco-decoder.ts';
import { MAX_UNPACKED_BYTES } from './limits.ts';
import { compressedArrows, cornersOf, edited, FITTED_ARROW, gltfOf } from './models.fixture.ts';
import { readModel } from './read-model.ts';

const { draco, meshopt } = await compressedArrows();
const read = (bytes: Uint8Array) => readModel(bytes, 'ship.glb');
const sorted = (corners: number[][]) => corners.map(String).sort();

test.each([
  ['Draco', draco],
  ['Draco in a .gltf', Buffer.from(await gltfOf(draco))],
  ['meshopt', meshopt],
  [
    "meshopt under Khronos's name",
    Buffer.from(Buffer.from(meshopt).toString('latin1').replaceAll('EXT_', 'KHR_'), 'latin1'),
  ],
])('a model in %s has its shape', async (_, bytes) => {
  expect(Buffer.from(bytes).includes('_compression')).toBe(true);
  expect(sorted(cornersOf((await read(bytes)).baked))).toEqual(sorted(FITTED_ARROW));
});

test.each([
  ['Draco', draco],
  ['meshopt', meshopt],
])('damaged %s data is refused in plain words', async (_, glb) => {
  const bytes = Buffer.from(glb);
  bytes.fill(0xee, 28 + bytes.readUInt32LE(12));
  await expect(read(bytes)).rejects.toThrow('ship.glb is damaged: its parts do not fit together.');
});

test('a model that says it unpacks to too much is refused before it is decoded', async () => {
  const scan = edited(draco, ({ accessors, meshes }) => (accessors![meshes![0].primitives[0].indices!].count = 9e6));
  await expect(read(scan)).rejects.toThrow('has 3,000,000 triangles');
  const vast = ({ bufferViews }: GLTF.IGLTF) =>
    Object.assign(bufferViews![0].extensions!.EXT_meshopt_compression as object, { count: 1e9 });
  await expect(read(edited(meshopt, vast))).rejects.toThrow('unpacks to over 256 MB');
});

test('Draco data that holds more than it says can neither fill the decoder nor be copied out for ever', async () => {
  const decoder = await createDracoDecoder('ship.glb');
  // No room is a null pointer.
  expect(decoder._malloc(MAX_UNPACKED_BYTES)).toBe(0);
  expect(() => decoder._malloc(1)).toThrow('ship.glb unpacks to over 256 MB');
});
