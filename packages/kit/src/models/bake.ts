import type { Accessor, Document, mat4 } from '@gltf-transform/core';
import { t } from '../sim/messages.ts';
import { BONE_FLOATS, Bones } from './bones.ts';
import { idleOf } from './idle.ts';
import { Damage } from './limits.ts';
import { faultInTexture, mappingOf, type TexturedSpan } from './textures.ts';
import { triangleCount, vertexAt, type Placement } from './triangles.ts';

/** A whole model as one skinned mesh, so that it is one draw call however it was built. */
export interface BakedModel {
  readonly positions: number[];
  readonly indices: number[];
  /** These three have four numbers for each vertex. */
  readonly colours: number[];
  readonly joints: number[];
  readonly weights: number[];
  readonly textured: TexturedSpan[];
  /** By frame, then bone. They also centre the model and scale it to a radius of 1, nose towards +x. */
  readonly matrices: Float32Array;
  readonly bones: number;
  readonly frames: number;
  /** The length of the loop. */
  readonly seconds: number;
}

type Vertices = Pick<BakedModel, 'positions' | 'indices' | 'colours' | 'joints' | 'weights' | 'textured'>;

/** Bakes what a document shows. It throws the `Damage` that it finds. */
export function bake(document: Document, placements: readonly Placement[]): BakedModel {
  const vertices: Vertices = { positions: [], indices: [], colours: [], joints: [], weights: [], textured: [] };
  const bones = new Bones();
  for (const placement of placements) addPlacement(vertices, bones, placement);
  const { matrices, frames, seconds } = bones.record(idleOf(document));
  fit(vertices, matrices);
  const narrow = Float32Array.from(matrices);
  if (!narrow.every(Number.isFinite)) throw new Damage(t('a position or transform is not a number'));
  return { ...vertices, matrices: narrow, bones: bones.count, frames, seconds };
}

function read(accessor: Accessor | null | undefined, vertex: number, fallback: readonly number[]): number[] {
  if (accessor && vertex >= accessor.getCount())
    throw new Damage(t('a triangle uses vertex {vertex}, which is not there', { vertex }));
  const values = accessor?.getElement<number[]>(vertex, []) ?? [];
  return fallback.map((value, index) => values.at(index) ?? value);
}

function moved([x, y, z]: readonly number[], matrix: mat4): number[] {
  return [0, 1, 2].map((axis) => matrix[axis] * x + matrix[4 + axis] * y + matrix[8 + axis] * z + matrix[12 + axis]);
}

function addPlacement(into: Vertices, bones: Bones, { node, primitive, instance }: Placement): void {
  const [position, colour, joint, weight] = ['POSITION', 'COLOR_0', 'JOINTS_0', 'WEIGHTS_0'].map((semantic) =>
    primitive.getAttribute(semantic),
  );
  const skin = joint && weight ? node.getSkin() : null;
  const firstBone = bones.firstOf(node, skin);
  const boneCount = skin?.listJoints().length ?? 1;
  const amounts = node.getWeights().length > 0 ? node.getWeights() : (node.getMesh()?.getWeights() ?? []);
  const morphs = primitive
    .listTargets()
    .flatMap((target, index) =>
      amounts[index] ? { offsets: target.getAttribute('POSITION'), amount: amounts[index] } : [],
    );
  const material = primitive.getMaterial();
  const paint = material?.getBaseColorFactor() ?? [1, 1, 1, 1];
  const texture = material?.getBaseColorTexture();
  const mapping = mappingOf(material?.getBaseColorTextureInfo());
  const uv = texture && !faultInTexture(texture) && primitive.getAttribute(mapping.semantic);
  const coordinates: number[] = [];
  if (uv) into.textured.push({ texture, first: into.positions.length / 3, coordinates });

  const addVertex = (vertex: number): number => {
    const point = read(position, vertex, [0, 0, 0]);
    for (const { offsets, amount } of morphs) {
      read(offsets, vertex, [0, 0, 0]).forEach((offset, axis) => (point[axis] += offset * amount));
    }
    const joints = read(skin && joint, vertex, [0, 0, 0, 0]);
    const weights = read(skin && weight, vertex, [1, 0, 0, 0]);
    if (joints.some((bone, index) => bone >= boneCount && weights[index] > 0))
      throw new Damage(t('a joint is not there'));
    const total = weights.reduce((sum, value) => sum + value);
    into.joints.push(...joints.map((bone) => firstBone + (bone < boneCount ? bone : 0)));
    into.weights.push(...(total > 0 ? weights.map((value) => value / total) : [1, 0, 0, 0]));
    into.colours.push(...read(colour, vertex, [1, 1, 1, 1]).map((value, channel) => value * paint[channel]));
    if (uv) coordinates.push(...mapping.map(read(uv, vertex, [0, 0])));
    return into.positions.push(...(instance ? moved(point, instance) : point)) / 3 - 1;
  };
  // Primitives often share one long list of vertices, so each takes only those that it uses.
  const taken = new Map<number, number>();
  for (let corner = 0, corners = triangleCount(primitive) * 3; corner < corners; corner++) {
    const vertex = vertexAt(primitive, Math.floor(corner / 3), corner % 3);
    const index = taken.get(vertex) ?? addVertex(vertex);
    taken.set(vertex, index);
    into.indices.push(index);
  }
}

/** One coordinate of a vertex in a frame, whose matrices start at `start`. */
export function coordinateOf(
  { positions, joints, weights }: Pick<BakedModel, 'positions' | 'joints' | 'weights'>,
  matrices: ArrayLike<number>,
  start: number,
  vertex: number,
  axis: number,
): number {
  let sum = 0;
  for (let influence = vertex * 4; influence < vertex * 4 + 4; influence++) {
    const row = start + joints[influence] * BONE_FLOATS + axis * 4;
    let value = matrices[row + 3];
    for (let term = 0; term < 3; term++) value += matrices[row + term] * positions[vertex * 3 + term];
    sum += value * weights[influence];
  }
  return sum;
}

/** Folds into every matrix the move and scale that fit the first frame in a box from −1 to 1. */
function fit(vertices: Vertices, matrices: Float64Array): void {
  const [low, high] = [Infinity, -Infinity].map((limit) => [limit, limit, limit]);
  for (let vertex = 0; vertex < vertices.positions.length / 3; vertex++) {
    for (let axis = 0; axis < 3; axis++) {
      const value = coordinateOf(vertices, matrices, 0, vertex, axis);
      low[axis] = Math.min(low[axis], value);
      high[axis] = Math.max(high[axis], value);
    }
  }
  const radius = Math.max(...high.map((value, axis) => value - low[axis])) / 2;
  if (radius === 0) throw new Damage(t('all its vertices are in one place'));
  for (let at = 0; at < matrices.length; at++) {
    const axis = Math.floor(at / 4) % 3;
    matrices[at] = (matrices[at] - (at % 4 === 3 ? (low[axis] + high[axis]) / 2 : 0)) / radius;
  }
}
