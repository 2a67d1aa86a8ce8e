import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';

// Each is a mesh's `alphaIndex`. The numbers stay as they are, since a plugin may have placed a mesh among them.
const DEPTHS = {
  sky: 1,
  floor: 3,
  ground: 4,
  terrain: 5.5,
  enemies: 6,
  effects: 8,
  pickups: 10,
  ships: 11,
  fog: 13,
  markers: 14,
} as const;

/**
 * Where in the picture something is painted. From the back: `sky`, `floor`, `ground`, `terrain`, `enemies`, `effects`,
 * `pickups`, `ships`, `fog` and `markers`.
 */
export type PaintLayer = keyof typeof DEPTHS;

/** From the back, within one layer. */
const KINDS = ['backing', 'streaks', 'rings', 'lines', 'sprites', 'solids', 'models'] as const;

/** What a batch holds, which decides its place among the others of its layer. */
export type PaintKind = (typeof KINDS)[number];

/** Puts a transparent mesh in a layer. */
export function paintIn(mesh: Mesh, layer: PaintLayer, kind: PaintKind = 'streaks'): void {
  mesh.alphaIndex = DEPTHS[layer] + KINDS.indexOf(kind) / 20;
  // A group starts with no depth, so a model that has written some cannot show through the fog.
  mesh.renderingGroupId = DEPTHS[layer] >= DEPTHS.fog ? 1 : 0;
}
