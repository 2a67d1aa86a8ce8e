import {
  MathUtils,
  type Document,
  type mat4,
  type Node,
  type Primitive,
  type vec3,
  type vec4,
} from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import { refusal } from '../sim/refusals.ts';
import { checkTriangles } from './limits.ts';

const TRIANGLES = 4;
const STRIP = 5;
const FAN = 6;

/** A primitive, where one node places it. */
export interface Placement {
  readonly node: Node;
  readonly primitive: Primitive;
  /** Where this copy is within the node, if the node has instances. */
  readonly instance: mat4 | undefined;
}

/** How many triangles a primitive has. Points and lines have none. */
export function triangleCount(primitive: Primitive): number {
  const positions = primitive.getAttribute('POSITION');
  const corners = positions ? (primitive.getIndices() ?? positions).getCount() : 0;
  const mode = primitive.getMode();
  if (mode === TRIANGLES) return Math.floor(corners / 3);
  return mode === STRIP || mode === FAN ? Math.max(0, corners - 2) : 0;
}

/** The vertex at one corner of one of a primitive's triangles. */
export function vertexAt(primitive: Primitive, triangle: number, corner: number): number {
  const mode = primitive.getMode();
  const shared = mode === FAN && corner === 0 ? 0 : triangle + corner;
  const index = mode === TRIANGLES ? triangle * 3 + corner : shared;
  return primitive.getIndices()?.getScalar(index) ?? index;
}

/** The nodes of the scene that a file opens on. With no scene, all of them. */
function shownNodes(document: Document): Node[] {
  const root = document.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes().at(0);
  if (!scene) return root.listNodes();
  const nodes = new Set<Node>();
  scene.traverse((node) => nodes.add(node));
  return [...nodes];
}

function instancesOf(node: Node): { count: number; matrixAt(index: number): mat4 | undefined } {
  const instances = node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
  const counts = instances?.listAttributes().map((attribute) => attribute.getCount()) ?? [];
  if (!instances || counts.length === 0) return { count: 1, matrixAt: () => undefined };
  const read = <T extends number[]>(semantic: string, index: number, usual: T): T =>
    instances.getAttribute(semantic)?.getElement(index, usual) ?? usual;
  return {
    count: counts.reduce((fewest, count) => Math.min(fewest, count)),
    matrixAt: (index) =>
      MathUtils.compose(
        read<vec3>('TRANSLATION', index, [0, 0, 0]),
        read<vec4>('ROTATION', index, [0, 0, 0, 1]),
        read<vec3>('SCALE', index, [1, 1, 1]),
        new Array<number>(16) as mat4,
      ),
  };
}

/** Each primitive with triangles, once for each time that it is shown. They are counted before any is listed. */
export function findPlacements(document: Document, name: string): Placement[] {
  const drawn = (node: Node): Primitive[] => node.getMesh()?.listPrimitives().filter(triangleCount) ?? [];
  const trianglesOf = (node: Node): number =>
    drawn(node).reduce((sum, primitive) => sum + triangleCount(primitive), 0) * instancesOf(node).count;
  const nodes = shownNodes(document).filter(trianglesOf);
  if (nodes.length === 0)
    throw refusal('no-triangles', '{name} has no triangles, so there is nothing to draw.', { name });
  checkTriangles(
    nodes.reduce((sum, node) => sum + trianglesOf(node), 0),
    name,
  );
  return nodes.flatMap((node) => {
    const instances = instancesOf(node);
    const matrices = Array.from({ length: instances.count }, (_, index) => instances.matrixAt(index));
    return drawn(node).flatMap((primitive) => matrices.map((instance) => ({ node, primitive, instance })));
  });
}
