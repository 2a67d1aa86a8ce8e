import { Document, NodeIO, type Accessor, type GLTF, type Primitive } from '@gltf-transform/core';
import { ALL_EXTENSIONS, EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco3d from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { coordinateOf, type BakedModel } from './bake.ts';
import { BONE_FLOATS } from './bones.ts';

/** A flat arrowhead of two triangles that points along +z, glTF's forwards: 4 long and 2 wide. */
export const ARROW = [0, 0, 3, 1, 0, -1, 0, 0, 0, 0, 0, 3, 0, 0, 0, -1, 0, -1];

// prettier-ignore
export const FITTED_ARROW = [[1, 0, 0], [-1, -0.5, 0], [-0.5, 0, 0], [1, 0, 0], [-0.5, 0, 0], [-1, 0.5, 0]];

/** Each triangle's corners as the game draws them in a frame. */
export function cornersOf(baked: BakedModel, frame = 0) {
  const start = frame * baked.bones * BONE_FLOATS;
  const rounded = (value: number) => Math.round(value * 1000) / 1000 + 0;
  return baked.indices.map((vertex) =>
    [0, 1, 2].map((axis) => rounded(coordinateOf(baked, baked.matrices, start, vertex, axis))),
  );
}

export interface Workshop {
  document: Document;
  accessor(type: GLTF.AccessorType, values: ArrayLike<number> | Float32Array): Accessor;
  /** Adds a mesh of these corners on a node of its own. */
  place(corners?: number[]): { primitive: Primitive; node: ReturnType<Document['createNode']> };
}

/** The bytes of a `.glb` that `build` has filled. */
export async function glbOf(build: (workshop: Workshop) => unknown = ({ place }) => place(), encoders = {}) {
  const document = new Document();
  const buffer = document.createBuffer();
  const scene = document.createScene();
  const accessor: Workshop['accessor'] = (type, values) =>
    document
      .createAccessor('', buffer)
      .setType(type)
      .setArray(Array.isArray(values) ? Float32Array.from(values) : (values as Float32Array<ArrayBuffer>));
  build({
    document,
    accessor,
    place(corners = ARROW) {
      const primitive = document.createPrimitive().setAttribute('POSITION', accessor('VEC3', corners));
      const node = document.createNode().setMesh(document.createMesh().addPrimitive(primitive));
      scene.addChild(node);
      return { primitive, node };
    },
  });
  return new NodeIO().registerExtensions(ALL_EXTENSIONS).registerDependencies(encoders).writeBinary(document);
}

/** The arrow, compressed each way. */
export async function compressedArrows() {
  await MeshoptEncoder.ready;
  const encoders = { 'draco3d.encoder': await draco3d.createEncoderModule(), 'meshopt.encoder': MeshoptEncoder };
  const [draco, meshopt] = await Promise.all(
    [KHRDracoMeshCompression, EXTMeshoptCompression].map((compression) =>
      glbOf(({ place, accessor, document }) => {
        document.createExtension(compression).setRequired(true);
        place().primitive.setIndices(accessor('SCALAR', Uint16Array.of(0, 1, 2, 3, 4, 5)));
      }, encoders),
    ),
  );
  return { draco, meshopt };
}

/** The text of a `.gltf` that holds the same model. */
export async function gltfOf(glb: Uint8Array) {
  const { json, resources } = await new NodeIO().binaryToJSON(new Uint8Array(glb));
  const data = Buffer.from(Object.values(resources)[0]).toString('base64');
  json.buffers![0].uri = `data:application/octet-stream;base64,${data}`;
  return JSON.stringify(json, undefined, 2);
}

/** A `.glb` with its description changed. */
export function edited(glb: Uint8Array, edit: (json: GLTF.IGLTF) => unknown, padding = ' ') {
  const bytes = Buffer.from(glb);
  const end = 20 + bytes.readUInt32LE(12);
  const json = JSON.parse(bytes.toString('utf8', 20, end));
  edit(json);
  const text = JSON.stringify(json);
  const chunk = Buffer.from(text.padEnd(Math.ceil((text.length + 1) / 4) * 4, padding));
  const whole = Buffer.concat([bytes.subarray(0, 20), chunk, bytes.subarray(end)]);
  whole.writeUInt32LE(whole.length, 8);
  whole.writeUInt32LE(chunk.length, 12);
  return whole;
}
