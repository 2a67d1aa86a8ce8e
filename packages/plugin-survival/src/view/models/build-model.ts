import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { MAX_PILOTS } from '@fourship/core/sim';
import { BONE_FLOATS, type BakedModel } from '@fourship/kit/models';
import { createMaterial, Solids, STANCE_GLSL } from '@fourship/kit/view/draw';
import type { ModelSource } from './choice.ts';
import { loadModel } from './load-model.ts';

const MATRICES_PER_ROW = 256;
const NEAREST = 1;
const FLOAT = 1;

// rig: bones, frames, frames a second, and the rows of the texture that holds every frame's matrices.
const vertex = `${STANCE_GLSL}
attribute vec4 colour;
attribute vec4 joints;
attribute vec4 weights;
uniform highp sampler2D matrices;
uniform vec4 rig;
varying vec3 place;
varying vec4 tint;
vec3 moved(float matrix) {
  float row = floor(matrix / ${MATRICES_PER_ROW}.0);
  vec2 texel = 1.0 / vec2(${MATRICES_PER_ROW * 3}.0, rig.w);
  vec2 at = (vec2((matrix - row * ${MATRICES_PER_ROW}.0) * 3.0, row) + 0.5) * texel;
  vec2 next = vec2(texel.x, 0.0);
  vec4 point = vec4(position, 1.0);
  return vec3(
    dot(texture2D(matrices, at), point),
    dot(texture2D(matrices, at + next), point),
    dot(texture2D(matrices, at + 2.0 * next), point));
}
void main() {
  vec4 bones = joints + min(floor(fract(third.w * rig.z / rig.y) * rig.y), rig.y - 1.0) * rig.x;
  vec3 point = moved(bones.x) * weights.x + moved(bones.y) * weights.y;
  place = stand(point + moved(bones.z) * weights.z + moved(bones.w) * weights.w) * first.w * 1.25;
  gl_Position = viewProjection * vec4(vec3(first.xy, 0.0) + place, 1.0);
  vec3 grey = vec3(max(colour.r, max(colour.g, colour.b)));
  tint = vec4(second.rgb * mix(grey, colour.rgb, 0.35) + third.z, second.a);
}`;

// Facets are lit by how the surface slopes on screen, so a model needs no normals.
const fragment = `
varying vec3 place;
varying vec4 tint;
void main() {
  vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
  normal *= sign(normal.z);
  float lit = max(0.0, dot(normal, vec3(-0.45, -0.6, 0.66)));
  gl_FragColor = vec4(tint.rgb * (0.62 + 0.75 * lit * lit) + 0.35 * pow(lit, 6.0), 1.0) * tint.a;
}`;

function matrixTexture(scene: Scene, { matrices }: BakedModel): RawTexture {
  const rows = Math.ceil(matrices.length / BONE_FLOATS / MATRICES_PER_ROW);
  const texels = new Float32Array(rows * MATRICES_PER_ROW * BONE_FLOATS);
  texels.set(matrices);
  return RawTexture.CreateRGBATexture(texels, MATRICES_PER_ROW * 3, rows, scene, false, false, NEAREST, FLOAT);
}

/** Reads a model and makes one batch of it, which is posed, banked and coloured as any hull is. */
export async function buildModel(scene: Scene, source: ModelSource): Promise<Solids> {
  const { baked } = await loadModel(source);
  const { positions, indices, colours, joints, weights, bones, frames, seconds } = baked;
  const attributes = { colour: colours, joints, weights };
  const texture = matrixTexture(scene, baked);
  const program = { vertex, fragment, attributes: Object.keys(attributes), uniforms: ['rig'], samplers: ['matrices'] };
  const material = createMaterial(scene, 'hull model', program)
    .setTexture('matrices', texture)
    .setArray4('rig', [bones, frames, seconds > 0 ? frames / seconds : 0, texture.getSize().height]);
  material.disableDepthWrite = false;
  material.forceDepthWrite = true;
  const solids = new Solids(material, { positions, indices, attributes }, MAX_PILOTS, 'ships', 'models');
  solids.onDispose(() => material.dispose(false, true));
  return solids;
}
