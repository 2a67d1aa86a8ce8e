import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';

/** Babylon's `ALPHA_PREMULTIPLIED`: a fragment of zero alpha adds light, and one of full alpha covers. */
const PREMULTIPLIED = 7;

/** A pair of GLSL shaders, and what they are given besides `position` and `viewProjection`. */
export interface Shaders {
  readonly vertex: string;
  readonly fragment: string;
  readonly attributes?: string[];
  readonly uniforms?: string[];
  readonly samplers?: string[];
}

/** A hidden square from −1 to 1, which its shaders place. Higher `order`s are painted later. */
export function createQuad(
  scene: Scene,
  name: string,
  order: number,
  shaders: Shaders,
): { mesh: Mesh; material: ShaderMaterial } {
  const { vertex, fragment, attributes = [], uniforms = [], samplers = [] } = shaders;
  const material = new ShaderMaterial(
    name,
    scene,
    {
      vertexSource: `precision highp float;\nuniform mat4 viewProjection;\nattribute vec3 position;\n${vertex}`,
      fragmentSource: `precision highp float;\n${fragment}`,
    },
    {
      attributes: ['position', ...attributes],
      uniforms: ['viewProjection', ...uniforms],
      samplers,
      needAlphaBlending: true,
    },
  );
  material.alphaMode = PREMULTIPLIED;
  material.backFaceCulling = false;
  material.disableDepthWrite = true;
  const mesh = new Mesh(name, scene);
  mesh.setVerticesData('position', [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0], false, 3);
  mesh.setIndices([0, 1, 2, 0, 2, 3]);
  mesh.material = material;
  mesh.alphaIndex = order;
  mesh.renderingGroupId = 1;
  mesh.alwaysSelectAsActiveMesh = mesh.doNotSyncBoundingInfo = true;
  mesh.isPickable = mesh.isVisible = false;
  return { mesh, material };
}
