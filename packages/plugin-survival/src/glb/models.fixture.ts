import { Document, NodeIO, type Accessor, type GLTF, type Primitive } from '@gltf-transform/core';

/** A flat arrowhead of two triangles that points along +z, glTF's forwards: 4 long and 2 wide. */
export const ARROW = [0, 0, 3, 1, 0, -1, 0, 0, 0, 0, 0, 3, 0, 0, 0, -1, 0, -1];

export interface Workshop {
  document: Document;
  accessor(type: GLTF.AccessorType, values: ArrayLike<number> | Float32Array): Accessor;
  /** Adds a mesh of these corners on a node of its own. */
  place(corners?: number[]): { primitive: Primitive; node: ReturnType<Document['createNode']> };
}

/** The bytes of a `.glb` that `build` has filled. */
export async function glbOf(build: (workshop: Workshop) => unknown = ({ place }) => place()) {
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
  return new NodeIO().writeBinary(document);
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
