import { isFourshipError } from '@fourship/core/sim';
import { BONE_FLOATS, coordinateOf, readModel, type BakedModel } from '@fourship/kit/models';
import { NodeIO } from '@gltf-transform/core';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { buildManta } from '../../../scripts/build-manta.ts';

const manta = readFileSync(new URL('manta.glb', import.meta.url));
const read = (glb: Uint8Array) => readModel(glb, 'ship.glb');

/** Each triangle's corners as the game draws them in a frame. */
function cornersOf(baked: BakedModel, frame = 0) {
  const start = frame * baked.bones * BONE_FLOATS;
  const rounded = (value: number) => Math.round(value * 1000) / 1000 + 0;
  return baked.indices.map((vertex) =>
    [0, 1, 2].map((axis) => rounded(coordinateOf(baked, baked.matrices, start, vertex, axis))),
  );
}

describe('the Manta', () => {
  test('is what its script writes', async () => {
    expect(Buffer.from(await new NodeIO().writeBinary(buildManta())).equals(manta)).toBe(true);
  });

  test('beats its wings on a skeleton while its nose holds still', async () => {
    const { report, baked } = await read(manta);
    expect(report).toEqual({
      meshes: 1,
      triangles: 68,
      materials: 1,
      textures: 0,
      joints: 6,
      animations: [{ name: 'Idle', seconds: 1.6, idle: true }],
      notices: [],
    });
    const [rest, raised] = [0, Math.round(baked.frames / 4)].map((frame) => cornersOf(baked, frame));
    const furthest = (axis: number) =>
      rest.findIndex((corner) => corner[axis] === Math.max(...rest.map((other) => other[axis])));
    expect(raised[furthest(0)]).toEqual(rest[furthest(0)]);
    expect(raised[furthest(1)][2] - rest[furthest(1)][2]).toBeGreaterThan(0.3);
  });

  test('is refused in one sentence, or read whole, whatever bytes are changed', async () => {
    const change = fc.tuple(fc.nat(manta.length - 1), fc.oneof(fc.nat(255), fc.integer({ min: 48, max: 57 })));
    await fc.assert(
      fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 3 }), async (changes) => {
        const bytes = Buffer.from(manta);
        for (const [at, value] of changes) bytes[at] = value;
        await read(bytes).then(
          ({ baked }) => expect(baked.matrices.every(Number.isFinite)).toBe(true),
          (error) => expect(isFourshipError(error) && error.message).toMatch(/^ship\.glb .*\.$/),
        );
      }),
      { seed: 7, numRuns: 200 },
    );
  });
});
