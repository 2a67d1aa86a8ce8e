// Writes manta.glb, the rigged sample hull: npx tsx packages/plugin-survival/scripts/build-manta.ts
import { Document, NodeIO, type Accessor, type GLTF, type Node } from '@gltf-transform/core';
import { argv } from 'node:process';
import { fileURLToPath } from 'node:url';

/** Cross-sections from the spine to a wing tip: how far out, the leading and trailing edges, thickness and joint. */
const RIBS = [
  { x: 0, front: 1, back: -0.62, height: 0.34, joint: 0, shade: 1 },
  { x: 0.26, front: 0.66, back: -0.5, height: 0.16, joint: 0, shade: 0.55 },
  { x: 0.62, front: 0.42, back: -0.26, height: 0.13, joint: 1, shade: 0.9 },
  { x: 0.95, front: 0.02, back: -0.34, height: 0.04, joint: 2, shade: 0.5 },
  { x: 1.2, front: -0.56, back: -0.58, height: 0, joint: 2, shade: 1 },
];
const TAIL_JOINT = 5;
const LOOP_SECONDS = 1.6;
const KEYS = 16;

/** Place, joint and shade. */
type Vertex = readonly [x: number, y: number, z: number, joint: number, shade: number];

function wing(side: 1 | -1): Vertex[] {
  const rows = RIBS.map(({ x, front, back, height, joint, shade }) => {
    const bone = joint > 0 && side < 0 ? joint + 2 : joint;
    const at = (y: number, z: number): Vertex => [x * side, y, z, bone, shade];
    const middle = front * 0.55 + back * 0.45;
    return [at(0, front), at(height, middle), at(0, back), at(-height / 2, middle)];
  });
  const skin = rows.slice(1).flatMap((outer, rib) =>
    outer.flatMap((_, corner) => {
      const [inner, next] = [rows[rib], (corner + 1) % 4];
      return [inner[corner], outer[corner], outer[next], inner[corner], outer[next], inner[next]];
    }),
  );
  // prettier-ignore
  const hornAndTail: Vertex[] = [
    [0.12 * side, 0.1, 0.7, 0, 0.7], [0.32 * side, 0, 0.55, 0, 0.7], [0.26 * side, 0.04, 1.15, 0, 1],
    [0, 0.12, -0.45, 0, 0.8], [0.11 * side, 0, -0.55, 0, 0.6], [0, 0, -1.25, TAIL_JOINT, 1],
  ];
  const corners = [...skin, ...hornAndTail];
  // Mirroring turns triangles inside out.
  return side > 0 ? corners : corners.reverse();
}

/** A ray-like ship whose wings beat and whose tail sways. */
export function buildManta(): Document {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type: GLTF.AccessorType, array: Float32Array<ArrayBuffer> | Uint8Array<ArrayBuffer>): Accessor =>
    document.createAccessor('', buffer).setType(type).setArray(array);
  // Rounded, so that every engine's sine writes the same file.
  const floats = (type: GLTF.AccessorType, values: number[]): Accessor =>
    accessor(
      type,
      Float32Array.from(values, (value) => Math.round(value * 1e5) / 1e5 + 0),
    );

  const body = document.createNode('body');
  const joint = (name: string, parent: Node, x: number, z = 0): Node => {
    const node = document.createNode(name).setTranslation([x, 0, z]);
    parent.addChild(node);
    return node;
  };
  const [left, right] = [joint('left wing', body, 0.26), joint('right wing', body, -0.26)];
  const [leftTip, rightTip] = [joint('left tip', left, 0.36), joint('right tip', right, -0.36)];
  const joints = [body, left, leftTip, right, rightTip, joint('tail', body, 0, -0.5)];
  const binds = joints.flatMap((node) => {
    const [x, y, z] = node.getWorldTranslation();
    return [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1];
  });
  const skin = document.createSkin('rig').setSkeleton(body).setInverseBindMatrices(floats('MAT4', binds));
  for (const node of joints) skin.addJoint(node);

  const vertices = [...wing(1), ...wing(-1)];
  const primitive = document
    .createPrimitive()
    .setAttribute(
      'POSITION',
      floats(
        'VEC3',
        vertices.flatMap(([x, y, z]) => [x, y, z]),
      ),
    )
    .setAttribute(
      'COLOR_0',
      floats(
        'VEC3',
        vertices.flatMap(([, , , , shade]) => [shade, shade, shade]),
      ),
    )
    .setAttribute('JOINTS_0', accessor('VEC4', Uint8Array.from(vertices.flatMap(([, , , bone]) => [bone, 0, 0, 0]))))
    .setAttribute(
      'WEIGHTS_0',
      floats(
        'VEC4',
        vertices.flatMap(() => [1, 0, 0, 0]),
      ),
    )
    .setMaterial(document.createMaterial('plating').setMetallicFactor(0.2).setDoubleSided(true));
  const hull = document.createNode('manta').setMesh(document.createMesh('manta').addPrimitive(primitive)).setSkin(skin);
  document.getRoot().setDefaultScene(document.createScene().addChild(body).addChild(hull));

  const idle = document.createAnimation('Idle');
  const shares = Array.from({ length: KEYS + 1 }, (_, key) => key / KEYS);
  const times = floats(
    'SCALAR',
    shares.map((share) => share * LOOP_SECONDS),
  );
  // prettier-ignore
  const swings = [[1, 2, 0.45, 0], [2, 2, 0.6, 0.15], [3, 2, -0.45, 0], [4, 2, -0.6, 0.15], [TAIL_JOINT, 1, 0.4, 0.3]];
  for (const [bone, axis, radians, lag] of swings) {
    const turns = shares.flatMap((share) => {
      const half = (Math.sin((share - lag) * 2 * Math.PI) * radians) / 2;
      return [0, 0, 0, Math.cos(half)].with(axis, Math.sin(half));
    });
    const sampler = document.createAnimationSampler().setInput(times).setOutput(floats('VEC4', turns));
    const channel = document.createAnimationChannel().setTargetNode(joints[bone]).setTargetPath('rotation');
    idle.addSampler(sampler).addChannel(channel.setSampler(sampler));
  }
  return document;
}

if (argv[1] === fileURLToPath(import.meta.url)) {
  await new NodeIO().write(fileURLToPath(new URL('../src/view/models/manta.glb', import.meta.url)), buildManta());
}
