import { Accessor, type GLTF } from '@gltf-transform/core';
import { EXTMeshGPUInstancing, KHRTextureTransform } from '@gltf-transform/extensions';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ARROW, cornersOf, edited, FITTED_ARROW, glbOf, gltfOf, type Workshop } from './models.fixture.ts';
import { readModel } from './read-model.ts';
import { applyTextures } from './textures.ts';
import { turnModel } from './turn.ts';

const arrow = Buffer.from(await glbOf());
const read = async (glb: Uint8Array | Promise<Uint8Array>) => readModel(await glb, 'ship.glb');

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

  test('as a .gltf with its data embedded is the same, even saved with a byte order mark', async () => {
    const gltf = await gltfOf(arrow);
    expect(cornersOf((await read(Buffer.from(gltf))).baked)).toEqual(FITTED_ARROW);
    expect(cornersOf((await read(Buffer.from(`\uFEFF\r\n${gltf}`))).baked)).toEqual(FITTED_ARROW);
  });

  test('whose sparse accessor has an offset, where its indices and values have none, is read from the right places', async () => {
    const data = [new Float32Array([9, 9, 9, ...ARROW.with(2, 0)]), Uint32Array.of(0), Float32Array.of(0, 0, 3)];
    const sparse = edited(arrow, (json) => {
      json.buffers = data.map(({ buffer, byteLength }) => ({
        byteLength,
        uri: `data:;base64,${Buffer.from(buffer).toString('base64')}`,
      }));
      json.bufferViews = data.map(({ byteLength }, buffer) => ({ buffer, byteLength }));
      json.accessors![0].byteOffset = 12;
      json.accessors![0].sparse = {
        count: 1,
        indices: { bufferView: 1, componentType: 5125 },
        values: { bufferView: 2 },
      };
    });
    expect(cornersOf((await read(sparse)).baked)).toEqual(FITTED_ARROW);
  });

  test('with instances shows each where it belongs, and counts them before any is made', async () => {
    const glb = await glbOf(({ place, accessor, document }) => {
      const instances = document.createExtension(EXTMeshGPUInstancing).setRequired(true).createInstancedMesh();
      instances.setAttribute('TRANSLATION', accessor('VEC3', [0, 0, 0, 0, 0, -2]));
      instances.setAttribute('ROTATION', accessor('VEC4', [0, 0, 0, 1, 0, 1, 0, 0]));
      place().node.setExtension('EXT_mesh_gpu_instancing', instances);
    });
    const { report, baked } = await read(glb);
    expect([report.triangles, cornersOf(baked)[0], cornersOf(baked)[6]]).toEqual([4, [1, 0, 0], [-1, 0, 0]]);
    const swarm = edited(glb, ({ accessors, nodes }) => {
      const TRANSLATION = accessors!.push({ componentType: 5120, type: 'VEC3', count: 5e6 }) - 1;
      nodes![0].extensions = { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION } } };
    });
    await expect(read(swarm)).rejects.toThrow('has 10,000,000 triangles');
  });

  test.each([
    [{ yaw: 1 }, [0, 1, 0], [0.5, -1, 0]],
    [{ pitch: 1 }, [0, 0, 1], [0, -0.5, -1]],
    [{ roll: 1 }, [1, 0, 0], [-1, 0, 0.5]],
    [{ pitch: 1, yaw: 2 }, [0, 0, 1], [0, 0.5, -1]],
  ])('that is turned by %j has its nose at %j and its left wing at %j', async (turns, nose, wing) => {
    const { baked } = await read(arrow);
    expect(cornersOf(turnModel(baked, { roll: 0, pitch: 0, yaw: 0, ...turns })).slice(0, 2)).toEqual([nose, wing]);
    expect(cornersOf(baked)).toEqual(FITTED_ARROW);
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

describe('of its animations', () => {
  /** Each lifts the arrow by twice its place in the list, or morphs it if its name says so. */
  const withClips = (...names: string[]) =>
    glbOf(({ place, accessor, document }) => {
      const { node } = place();
      names.forEach((name, index) => {
        const morphs = name.includes('Morph');
        const output = morphs ? accessor('SCALAR', [0, 1]) : accessor('VEC3', [0, 0, 0, 0, index * 4, 0]);
        const sampler = document
          .createAnimationSampler()
          .setInput(accessor('SCALAR', [0, 2]))
          .setOutput(output);
        const channel = document.createAnimationChannel().setTargetNode(node).setSampler(sampler);
        document
          .createAnimation(name)
          .addSampler(sampler)
          .addChannel(channel.setTargetPath(morphs ? 'weights' : 'translation'));
      });
    });

  test.each([
    ['Roll', 'Armature|idle'],
    ['2H_Melee_Idle', 'Idle'],
    ['Idle_Gun', 'Rig|Idle'],
    ['Jump_Idle', 'Idle_A'],
    ['Run', 'Fly_Idle'],
    ['Morph', 'Fly'],
  ])('%s gives way to %s', async (...names) => {
    const { report, baked } = await read(withClips(...names));
    expect(report.animations.map(({ idle }) => idle)).toEqual([false, true]);
    expect(cornersOf(baked, baked.frames / 2)[0]).toEqual([1, 0, 1]);
  });

  test('one that only morphs is not said to be played', async () => {
    const { report, baked } = await read(withClips('Morph'));
    expect([report.animations[0].idle, baked.frames]).toEqual([false, 1]);
    expect(report.notices).toEqual(['Morph animation is not played, so those shapes hold still.']);
  });
});

describe('a texture', () => {
  /** As much of a PNG as says its size. */
  const png = (side: number) => {
    const bytes = Buffer.from('89504e470d0a1a0a0000000d49484452'.padEnd(66, '0'), 'hex');
    for (const at of [16, 20]) bytes.writeUInt32BE(side, at);
    return bytes;
  };
  const WEBP = Buffer.from('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==', 'base64');
  const textured = (image: Uint8Array, more?: (workshop: Workshop) => unknown) =>
    glbOf((workshop) => {
      const { place, accessor, document } = workshop;
      const texture = document.createTexture().setImage(image).setMimeType('image/png');
      place()
        .primitive.setAttribute('TEXCOORD_0', accessor('VEC2', Array(12).fill(0.25)))
        .setMaterial(document.createMaterial().setBaseColorTexture(texture));
      more?.(workshop);
    });
  const byExtension = (name: string) => (json: GLTF.IGLTF) =>
    Object.assign(json, { extensionsRequired: [name], textures: [{ extensions: { [name]: { source: 0 } } }] });

  test.each<[string, Uint8Array, (json: GLTF.IGLTF) => unknown, string]>([
    [
      'in another file',
      png(4),
      (json) => (json.images = [{ uri: 'data/skin.png' }]),
      '"data/skin.png" is not in the file',
    ],
    ['with no picture', png(4), (json) => (json.textures = [{}]), 'A texture is missing'],
    ['whose picture is nowhere', png(4), (json) => (json.images = [{}]), 'A texture is missing'],
    ['in Basis', Buffer.from('«KTX 20»'.repeat(9)), byExtension('KHR_texture_basisu'), 'cannot be read'],
    ['in DDS', Buffer.from('DDS '), byExtension('MSFT_texture_dds'), 'cannot be read'],
    ['that is vast', png(30_000), () => undefined, 'over 8,192 pixels across'],
  ])('%s is left out with a notice, and the model flies', async (_, image, edit, notice) => {
    const { report, baked } = await read(edited(await textured(image), edit));
    expect([report.notices, baked.textured]).toEqual([[expect.stringContaining(notice)], []]);
    expect(cornersOf(baked)).toEqual(FITTED_ARROW);
  });

  test('in WebP is used', async () => {
    const { report, baked } = await read(edited(await textured(WEBP), byExtension('EXT_texture_webp')));
    expect([report.notices, baked.textured.length]).toEqual([[], 1]);
  });

  test('is sampled where its transform says', async () => {
    const glb = textured(png(4), ({ document }) => {
      const transform = document
        .createExtension(KHRTextureTransform)
        .createTransform()
        .setScale([2, 1])
        .setOffset([0, 0.5]);
      document.getRoot().listMaterials()[0].getBaseColorTextureInfo()!.setExtension('KHR_texture_transform', transform);
    });
    expect((await read(glb)).baked.textured[0].coordinates.slice(0, 2)).toEqual([0.5, 0.75]);
  });

  test('that will not decode leaves the plain colours, with a notice', async () => {
    const { baked } = await read(textured(png(4)));
    expect(await applyTextures(baked)).toEqual([expect.stringContaining('cannot be read')]);
    expect(new Set(baked.colours)).toEqual(new Set([1]));
  });
});

describe('a file is refused with the reason', () => {
  test.each<[string, (json: GLTF.IGLTF) => unknown, string]>([
    ['an outside buffer', (json) => (json.buffers![0].uri = 'ship.bin'), 'refers to the outside file "ship.bin"'],
    [
      'an unknown way to pack it',
      (json) => (json.extensionsRequired = ['VENDOR_pack']),
      'needs the extension "VENDOR_pack"',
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
    [
      'one large picture many times over',
      (json) => {
        json.buffers!.push({ byteLength: 1e6, uri: `data:;base64,${'A'.repeat(1.4e6)}` });
        json.images = Array(300).fill({ bufferView: json.bufferViews!.push({ buffer: 1, byteLength: 1e6 }) - 1 });
      },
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
    ['other JSON', Buffer.from('{"name": "fourship"}'), 'ship.glb is not a .glb file or a .gltf'],
    ['an OBJ', Buffer.from('v 0 0 0'), 'ship.glb is not a .glb file or a .gltf'],
    ['a .gltf that is cut short', Buffer.from('{"asset": {"ver'), 'ship.glb is not valid JSON'],
    ['cut short', arrow.subarray(0, 300), `it is cut short, at 300 of ${arrow.length} bytes`],
    ['glTF 1', Buffer.from(arrow).fill(1, 4, 5), 'ship.glb is glTF 1'],
    ['garbled', Buffer.from(arrow).fill('}', 30, 60), 'its description is not valid JSON'],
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
});
