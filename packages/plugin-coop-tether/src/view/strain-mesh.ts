import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { MAX_PILOTS } from '@fourship/core/sim';

/** Babylon's own constant comes with several kilobytes of others. */
const ALPHA_ADD = 1;

/** Over the floor, and under enemies, shots and ships. */
const PAINT_ORDER = 5;

// A vertex's position is (along the line from 0 to 1, across it from −1 to 1, which line).
const vertexSource = `
  attribute vec3 position;
  uniform mat4 viewProjection;
  uniform vec4 ends[${MAX_PILOTS}];
  uniform vec4 tints[${MAX_PILOTS}];
  varying vec3 place;
  varying vec4 tint;

  void main() {
    vec4 line = ends[int(position.z)];
    vec2 span = line.zw - line.xy;
    float reach = max(length(span), 1.0);
    vec2 across = vec2(-span.y, span.x) / reach;
    place = vec3(position.xy, reach);
    tint = tints[int(position.z)];
    gl_Position = viewProjection * vec4(line.xy + span * position.x + across * position.y * 9.0, 0.0, 1.0);
  }`;

// A thread with chevrons that point, and drift, back towards the group.
const fragmentSource = `
  precision highp float;
  uniform float drift;
  varying vec3 place;
  varying vec4 tint;

  void main() {
    float fromCentre = place.x * place.z;
    float aside = abs(place.y);
    float thread = 1.0 - smoothstep(0.04, 0.22, aside);
    float wave = abs(fract((fromCentre - aside * 9.0) / 56.0 + drift) - 0.5);
    float chevron = (1.0 - smoothstep(0.015, 0.05, wave)) * (1.0 - smoothstep(0.55, 0.8, aside));
    float taper = mix(0.3, 1.0, place.x) * smoothstep(22.0, 50.0, place.z - fromCentre);
    gl_FragColor = vec4(tint.rgb, tint.a * taper * (0.3 * thread + 0.4 * chevron));
  }`;

/** One quad for each pilot, in one draw call. The material's `ends`, `tints` and `drift` place and colour them. */
export function createStrainMesh(scene: Scene): { readonly mesh: Mesh; readonly material: ShaderMaterial } {
  const material = new ShaderMaterial(
    'tether',
    scene,
    { vertexSource, fragmentSource },
    { attributes: ['position'], uniforms: ['viewProjection', 'ends', 'tints', 'drift'], needAlphaBlending: true },
  );
  material.alphaMode = ALPHA_ADD;
  material.backFaceCulling = false;
  material.disableDepthWrite = true;

  const lines = Array.from({ length: MAX_PILOTS }, (_, line) => line);
  const mesh = new Mesh('tether', scene);
  mesh.setVerticesData(
    'position',
    lines.flatMap((line) => [0, -1, line, 0, 1, line, 1, 1, line, 1, -1, line]),
  );
  mesh.setIndices(lines.flatMap((line) => [0, 1, 2, 0, 2, 3].map((corner) => line * 4 + corner)));
  mesh.material = material;
  mesh.alphaIndex = PAINT_ORDER;
  // The shader moves the quads, so their bounds say nothing about where they are.
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.isVisible = false;
  // Asking starts the shaders compiling now, and not at the first strain.
  mesh.isReady(true);
  return { mesh, material };
}
