/** Closed outlines, each as x, y, x, y… within about a unit of the middle. The world and the maps share them. */
export type Glyph = readonly (readonly number[])[];

/** A regular outline whose corners take these radii in turn. */
function star(corners: number, ...radii: number[]): number[] {
  return Array.from({ length: corners }, (_, corner) => {
    const [angle, radius] = [(corner / corners - 0.25) * 2 * Math.PI, radii[corner % radii.length]];
    return [Math.cos(angle) * radius, Math.sin(angle) * radius];
  }).flat();
}

/** The shapes of the things in a sector. */
export const GLYPHS = {
  cache: [star(4, 1, 0.8)],
  beacon: [star(6, 1), star(6, 0.68, 0.16)],
  ambush: [star(16, 1, 0.45)],
  pilot: [[1, 0, -0.8, 0.75, -0.4, 0, -0.8, -0.75]],
  // A freighter, broken in two.
  wreck: [
    [1, -0.12, 0.62, -0.42, 0.2, -0.4, 0.08, -0.16, 0.22, -0.02, 0.1, 0.2, 0.66, 0.2],
    [
      -0.1, -0.24, -0.62, -0.34, -0.72, -0.56, -0.98, -0.5, -0.9, 0, -1, 0.42, -0.76, 0.54, -0.62, 0.32, -0.16, 0.42,
      -0.04, 0.18, -0.2, 0.02,
    ],
  ],
} as const satisfies Record<string, Glyph>;
