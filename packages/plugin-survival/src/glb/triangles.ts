import type { Document, Node, Primitive } from '@gltf-transform/core';

const TRIANGLES = 4;
const STRIP = 5;
const FAN = 6;

/** A primitive, where one node places it. */
export interface Placement {
  readonly node: Node;
  readonly primitive: Primitive;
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
export function shownNodes(document: Document): Node[] {
  const root = document.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes().at(0);
  if (!scene) return root.listNodes();
  const nodes = new Set<Node>();
  scene.traverse((node) => nodes.add(node));
  return [...nodes];
}

/** Each primitive with triangles that a node shows. */
export function placementsOf(node: Node): Placement[] {
  const primitives = node.getMesh()?.listPrimitives() ?? [];
  return primitives.filter((primitive) => triangleCount(primitive) > 0).map((primitive) => ({ node, primitive }));
}
