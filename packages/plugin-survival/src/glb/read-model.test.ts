import { isFourshipError } from '@fourship/core/sim';
import { Accessor, NodeIO, type GLTF } from '@gltf-transform/core';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { buildManta } from '../../scripts/build-manta.ts';
import { coordinateOf, type BakedModel } from './bake.ts';
import { BONE_FLOATS } from './bones.ts';
import { ARROW, edited, glbOf } from './models.fixture.ts';
import { readModel } from './read-model.ts';

const manta = readFileSync(new URL('../view/models/manta.glb', import.meta.url));
const read = async (glb: Uint8Array | Promise<Uint8Array>) => readModel(await glb, 'ship.glb');

/** Each triangle's corners as the game draws them in a frame. */
function cornersOf(baked: BakedModel, frame = 0) {
  const start = frame * baked.bones * BONE_FLOATS;
  const rounded = (value: number) => Math.round(value * 1000) / 1000 + 0;
  return baked.indices.map((vertex) =>
    [0, 1, 2].map((axis) => rounded(coordinateOf(baked, baked.matrices, start, vertex, axis))),
  );
}

// prettier-ignore
const FITTED_ARROW = [[1, 0, 0], [-1, -0.5, 0], [-0.5, 0, 0], [1, 0, 0], [-0.5, 0, 0], [-1, 0.5, 0]];

describe('an ordinary export', () => {
  test('with no normals or indices is centred, scaled to the ship and turned to face +x', async () => {
    expect(cornersOf((await read(glbOf())).baked)).toEqual(FITTED_ARROW);
  });

  test.each([1e-6, 0.01, 1e6])('at a scale of %d, far from the origin, comes out the same', async (scale) => {
    const glb = glbOf(({ place }) =>
      place()
        .node.setScale([scale, scale, scale])
        .setTranslation([scale * 500, 0, scale * -90]),
    );
    expect(cornersOf((await read(glb)).baked)).toEqual(FITTED_ARROW);
  });

  test('of several meshes is fitted as a whole, and a mesh counts each time that it is placed', async () => {
    const { report, baked } = await read(
      glbOf(({ place, document }) => {
        const { node } = place();
        node.addChild(document.createNode().setMesh(node.getMesh()).setTranslation([0, 0, -4]));
        place().node.setTranslation([0, 1, 0]);
      }),
    );
    expect(report).toMatchObject({ meshes: 2, triangles: 6 });
    const along = cornersOf(baked).map(([x]) => x);
    expect([Math.min(...along), Math.max(...along)]).toEqual([-1, 1]);
    expect(along.filter((x) => x === 0)).toHaveLength(6);
  });

  test.each([
    ['indexed triangles', 4, [0, 1, 2, 0, 2, 5]],
    ['a fan', 6, [0, 1, 2, 5]],
    ['a strip', 5, [1, 0, 2, 5]],
  ] as const)('of %s has the same two triangles', async (_, mode, indices) => {
    const glb = glbOf(({ place, accessor }) =>
      place()
        .primitive.setMode(mode)
        .setIndices(accessor('SCALAR', Uint8Array.from(indices))),
    );
    const corners = cornersOf((await read(glb)).baked).map(String);
    const triangles = (all: string[]) => [all.slice(0, 3).sort(), all.slice(3).sort()];
    expect(triangles(corners)).toEqual(triangles(FITTED_ARROW.map(String)));
  });

  test('keeps its vertex colours, multiplied by its material', async () => {
    const glb = glbOf(({ place, accessor, document }) =>
      place()
        .primitive.setAttribute(
          'COLOR_0',
          accessor('VEC4', new Uint8Array(24).fill(255).fill(0, 0, 1)).setNormalized(true),
        )
        .setMaterial(document.createMaterial().setBaseColorFactor([1, 0.5, 1, 1])),
    );
    expect((await read(glb)).baked.colours.slice(0, 8)).toEqual([0, 0.5, 1, 1, 1, 0.5, 1, 1]);
  });

  test('takes the shape that its morph targets rest in, from a sparse accessor', async () => {
    const glb = await glbOf(({ place, accessor, document }) => {
      const { primitive, node } = place();
      const offsets = ARROW.map((_, at) => (at === 3 ? 2 : at === 15 ? -2 : 0));
      primitive.addTarget(
        document.createPrimitiveTarget().setAttribute('POSITION', accessor('VEC3', offsets).setSparse(true)),
      );
      node.getMesh()!.setWeights([0.5]);
    });
    expect(Buffer.from(glb).includes('"sparse"')).toBe(true);
    expect(cornersOf((await read(glb)).baked)[1]).toEqual([-1, -1, 0]);
  });

  test('may be quantized, use extensions that it does not need, and pad with zeros', async () => {
    const glb = await glbOf(({ place, accessor }) =>
      place().primitive.setAttribute('POSITION', accessor('VEC3', Int16Array.from(ARROW))),
    );
    const extended = (json: GLTF.IGLTF) =>
      Object.assign(json, {
        extensionsRequired: ['KHR_mesh_quantization'],
        extensionsUsed: ['KHR_mesh_quantization', 'VENDOR_x'],
      });
    expect(cornersOf((await read(edited(glb, extended, '\0'))).baked)).toEqual(FITTED_ARROW);
  });

  test('plays the animation named idle, wherever it is in the list', async () => {
    const { report, baked } = await read(
      glbOf(({ place, accessor, document }) => {
        const { node } = place();
        for (const [name, rise] of [
          ['Roll', 100],
          ['Armature|idle', 4],
        ] as const) {
          const sampler = document
            .createAnimationSampler()
            .setInput(accessor('SCALAR', [0, 2]))
            .setOutput(accessor('VEC3', [0, 0, 0, 0, rise, 0]));
          const channel = document
            .createAnimationChannel()
            .setTargetNode(node)
            .setTargetPath('translation')
            .setSampler(sampler);
          document.createAnimation(name).addSampler(sampler).addChannel(channel);
        }
      }),
    );
    expect(report.animations.map(({ idle }) => idle)).toEqual([false, true]);
    expect(cornersOf(baked, baked.frames / 2)[0]).toEqual([1, 0, 1]);
  });

  test('with a long take of motion capture is sampled without reading through its keys for every frame', async () => {
    const times = Array.from({ length: 2401 }, (_, key) => key / 120);
    const glb = await glbOf(({ place, accessor, document }) => {
      const rises = times.flatMap((time) => [0, time * time, 0]);
      const sampler = document
        .createAnimationSampler()
        .setInput(accessor('SCALAR', times))
        .setOutput(accessor('VEC3', rises));
      const channel = document.createAnimationChannel().setTargetNode(place().node).setTargetPath('translation');
      document.createAnimation().addSampler(sampler).addChannel(channel.setSampler(sampler));
    });
    const reads = vi.spyOn(Accessor.prototype, 'getScalar');
    onTestFinished(() => reads.mockRestore());
    const { baked } = await read(glb);
    expect(cornersOf(baked, baked.frames / 2)[0]).toEqual([1, 0, 50]);
    expect(reads.mock.calls.length).toBeLessThan(baked.frames * 20);
  });
});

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
    });
    const [rest, raised] = [0, Math.round(baked.frames / 4)].map((frame) => cornersOf(baked, frame));
    const furthest = (axis: number) =>
      rest.findIndex((corner) => corner[axis] === Math.max(...rest.map((other) => other[axis])));
    expect(raised[furthest(0)]).toEqual(rest[furthest(0)]);
    expect(raised[furthest(1)][2] - rest[furthest(1)][2]).toBeGreaterThan(0.3);
  });
});

describe('a file is refused with the reason', () => {
  test.each<[string, (json: GLTF.IGLTF) => unknown, string]>([
    ['an outside buffer', (json) => (json.buffers![0].uri = 'ship.bin'), 'refers to the outside file "ship.bin"'],
    ['an outside image', (json) => (json.images = [{ uri: 'data/skin.png' }]), 'outside file "data/skin.png"'],
    [
      'Draco',
      (json) => (json.extensionsRequired = ['KHR_draco_mesh_compression']),
      'needs the extension "KHR_draco_mesh_compression"',
    ],
    ['an accessor past its data', (json) => (json.accessors![0].count = 600), 'accessor 0 reaches past its data'],
    ['a view past its buffer', (json) => (json.bufferViews![0].byteOffset = 4000), 'buffer view 0 has no data'],
    ['a missing mesh', (json) => (json.nodes![0].mesh = 7), 'refers to mesh 7, which is not there'],
    ['a node that is its own child', (json) => (json.nodes![0].children = [0]), 'nodes form a loop'],
    [
      'a vast empty accessor',
      (json) => json.accessors!.push({ componentType: 5126, type: 'MAT4', count: 1e9 }),
      'unpacks to over 256 MB',
    ],
    ['a skeleton of no joints', (json) => (json.skins = [{ joints: [] }]), 'is not valid at skins.0.joints'],
    ['only points', (json) => (json.meshes![0].primitives[0].mode = 0), 'has no triangles'],
    ['no size', (json) => (json.nodes![0].scale = [0, 0, 0]), 'all its vertices are in one place'],
  ])('when it has %s', async (_, edit, reason) => {
    await expect(read(edited(await glbOf(), edit))).rejects.toThrow(reason);
  });

  test.each([
    ['empty', new Uint8Array(), 'ship.glb is empty.'],
    ['a .gltf', Buffer.from('{"asset":{"version":"2.0"}}'), 'export the model as "glTF Binary"'],
    ['cut short', manta.subarray(0, 5000), `it is cut short, at 5000 of ${manta.length} bytes`],
    ['glTF 1', Buffer.from(manta).fill(1, 4, 5), 'ship.glb is glTF 1'],
    ['garbled', Buffer.from(manta).fill('}', 30, 60), 'its description is not valid JSON'],
    ['over 20 MB', new Uint8Array(20 * 1024 * 1024 + 1), 'ship.glb is 20.1 MB, and a hull may be 20 MB at most.'],
  ])('when it is %s', async (_, bytes, reason) => {
    await expect(read(bytes)).rejects.toThrow(reason);
  });

  test('when a vertex is missing or not a number', async () => {
    const stray = glbOf(({ place, accessor }) =>
      place().primitive.setIndices(accessor('SCALAR', Uint8Array.of(0, 1, 9))),
    );
    await expect(read(stray)).rejects.toThrow('ship.glb is damaged: a triangle uses vertex 9, which is not there.');
    const bytes = Buffer.from(await glbOf());
    bytes.writeFloatLE(NaN, bytes.length - 4);
    await expect(read(bytes)).rejects.toThrow('is not a number');
  });

  test('at 200,001 triangles, and not at 200,000', async () => {
    const strip = (triangles: number) =>
      glbOf(({ place, accessor }) =>
        place()
          .primitive.setMode(5)
          .setIndices(
            accessor(
              'SCALAR',
              Uint8Array.from({ length: triangles + 2 }, (_, at) => at % 3),
            ),
          ),
      );
    expect((await read(strip(200_000))).report.triangles).toBe(200_000);
    await expect(read(strip(200_001))).rejects.toThrow(
      'ship.glb has 200,001 triangles, and a hull may have 200,000 at most.',
    );
  });

  test('in one sentence, or read whole, whatever bytes are changed', async () => {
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
