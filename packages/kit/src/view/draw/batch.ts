import { Buffer } from '@babylonjs/core/Buffers/buffer.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { paintIn, type PaintKind, type PaintLayer } from './paint-layers.ts';

/** Floats in one instance: three `vec4`s, which shaders know as `first`, `second` and `third`. */
export const INSTANCE_FLOATS = 12;

const INSTANCE_ATTRIBUTES = ['first', 'second', 'third'];
const VERTEX_HEADER = `precision highp float;
uniform mat4 viewProjection;
attribute vec3 position;
${INSTANCE_ATTRIBUTES.map((name) => `attribute vec4 ${name};`).join('\n')}
`;

// WebGL 1 has `dFdx` only when asked. For WebGL 2, Babylon takes that line out.
const FRAGMENT_HEADER = `#extension GL_OES_standard_derivatives : enable
precision highp float;
`;

/** Babylon's `ALPHA_PREMULTIPLIED`. With it, a fragment of zero alpha adds light and one of full alpha covers. */
const PREMULTIPLIED = 7;

/** A pair of GLSL shaders. The vertex shader is given `viewProjection`, `position` and the instance's attributes. */
export interface Program {
  readonly vertex: string;
  readonly fragment: string;
  readonly attributes?: readonly string[];
  readonly uniforms?: readonly string[];
  readonly samplers?: readonly string[];
}

/** Triangles. `attributes` holds any further `vec4` of each vertex, by name. */
export interface Geometry {
  readonly positions: number[];
  readonly indices: number[];
  readonly attributes?: Readonly<Record<string, number[]>>;
}

/** A square from −1 to 1. */
export const QUAD: Geometry = { positions: [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0], indices: [0, 1, 2, 0, 2, 3] };

/** A ribbon, with x from 0 to 1 along it and y from −1 to 1 across. */
export function ribbon(segments: number): Geometry {
  const steps = Array.from({ length: segments + 1 }, (_, step) => step);
  return {
    positions: steps.flatMap((step) => [step / segments, -1, 0, step / segments, 1, 0]),
    indices: steps.slice(1).flatMap((step) => [-2, -1, 0, -1, 1, 0].map((corner) => step * 2 + corner)),
  };
}

/** A square from −1 to 1, cut into `cells` each way, for what is worked out at each vertex. */
export function sheet(cells: number): Geometry {
  const geometry: Geometry = { positions: [], indices: [] };
  for (let row = 0; row <= cells; row++) {
    for (let column = 0; column <= cells; column++) {
      geometry.positions.push((2 * column) / cells - 1, (2 * row) / cells - 1, 0);
      const at = row * (cells + 1) + column;
      if (row < cells && column < cells)
        geometry.indices.push(at, at + 1, at + cells + 2, at, at + cells + 2, at + cells + 1);
    }
  }
  return geometry;
}

/** A material of light on darkness. It ignores depth, so batches are painted by their layers. */
export function createMaterial(scene: Scene, name: string, program: Program): ShaderMaterial {
  const material = new ShaderMaterial(
    name,
    scene,
    { vertexSource: VERTEX_HEADER + program.vertex, fragmentSource: FRAGMENT_HEADER + program.fragment },
    {
      attributes: ['position', ...INSTANCE_ATTRIBUTES, ...(program.attributes ?? [])],
      uniforms: ['viewProjection', ...(program.uniforms ?? [])],
      samplers: [...(program.samplers ?? [])],
      needAlphaBlending: true,
    },
  );
  material.alphaMode = PREMULTIPLIED;
  material.backFaceCulling = false;
  material.disableDepthWrite = true;
  // Its shaders never change. Without this, Babylon lists their defines again for every draw.
  material.checkReadyOnlyOnce = true;
  return material;
}

/** Thin instances of one geometry in one draw call, refilled each frame. They carry 48 bytes each and no matrix. */
export class Batch {
  readonly data: Float32Array;
  count = 0;
  readonly capacity: number;
  private readonly mesh: Mesh;
  private readonly buffer: Buffer;

  constructor(material: ShaderMaterial, geometry: Geometry, capacity: number, layer: PaintLayer, kind?: PaintKind) {
    const scene = material.getScene();
    const mesh = new Mesh(material.name, scene);
    this.mesh = mesh;
    this.capacity = capacity;
    // Instances past the capacity all land in one spare row that is never drawn, so callers need no check.
    this.data = new Float32Array((capacity + 1) * INSTANCE_FLOATS);
    this.buffer = new Buffer(scene.getEngine(), this.data, true, INSTANCE_FLOATS, false, true);
    mesh.setVerticesData('position', geometry.positions, false, 3);
    for (const [name, values] of Object.entries(geometry.attributes ?? {}))
      mesh.setVerticesData(name, values, false, 4);
    mesh.setIndices(geometry.indices);
    INSTANCE_ATTRIBUTES.forEach((name, index) =>
      mesh.setVerticesBuffer(this.buffer.createVertexBuffer(name, index * 4, 4)),
    );
    mesh.material = material;
    paintIn(mesh, layer, kind);
    mesh.alwaysSelectAsActiveMesh = mesh.doNotSyncBoundingInfo = true;
    mesh.isPickable = mesh.isVisible = false;
    mesh.freezeWorldMatrix();
    // Asking starts the shaders compiling now, and not in the middle of a fight.
    mesh.forcedInstanceCount = 1;
    mesh.isReady(true);
  }

  /** Adds an instance, and returns where in `data` to write it. */
  add(): number {
    return (this.count < this.capacity ? this.count++ : this.capacity) * INSTANCE_FLOATS;
  }

  /** Adds an instance from up to twelve numbers. It allocates, so a batch of thousands writes to `data` instead. */
  push(...numbers: number[]): void {
    const at = this.add();
    for (let index = 0; index < numbers.length; index++) this.data[at + index] = numbers[index];
  }

  /** Multiplies the alpha of `second`, which is brightness in the kit's batches, in each instance from `first` on. */
  fade(first: number, strength: number): void {
    for (let instance = first; instance < this.count; instance++) this.data[instance * INSTANCE_FLOATS + 7] *= strength;
  }

  /** Shows what has been added since the last flush, and nothing else. */
  flush(): void {
    this.mesh.isVisible = this.count > 0;
    if (this.count === 0) return;
    this.mesh.forcedInstanceCount = this.count;
    this.buffer.updateDirectly(this.data, 0, this.count);
    this.count = 0;
  }

  /** Calls back when the batch is disposed of, to free what it alone uses. */
  onDispose(callback: () => void): void {
    this.mesh.onDisposeObservable.add(callback);
  }

  dispose(): void {
    this.mesh.dispose();
    this.buffer.dispose();
  }
}
