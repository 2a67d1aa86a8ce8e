import { DRAWING_RADIUS, forEachEdge, type Stroke } from '../art/strokes.ts';
import type { Model, Part } from '../art/models.ts';
import type { Geometry } from './batch.ts';

type Vertex = readonly [number, number, number];

const EDGE_HALF_WIDTH = 1.5;
const RIDGE_BRIGHTNESS = 0.16;

/**
 * A model as a mesh of unit radius: each plate rises to a peak, and each edge is a ribbon of light. `surface` is a
 * facet's normal, or a place across an edge with its brightness in `w`. `part` is the stage that it comes with, its
 * spin, its heat and its sway.
 */
export function facetsOf(model: Model, edgeScale: number): Geometry {
  const geometry = {
    positions: [] as number[],
    indices: [] as number[],
    attributes: { surface: [] as number[], part: [] as number[] },
  };
  const addVertex = (
    vertex: Vertex,
    surface: readonly number[],
    { stage = 0, spin = 0, sway = 0, hot, dark }: Part,
  ): void => {
    geometry.indices.push(geometry.indices.length);
    geometry.positions.push(...vertex.map((value) => value / DRAWING_RADIUS));
    geometry.attributes.surface.push(...surface);
    geometry.attributes.part.push(stage, spin, hot ? 1 : dark ? -0.6 : 0, sway);
  };
  const addEdge = (from: Vertex, to: Vertex, brightness: number, part: Part): void => {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
    const [x, y] = [0, 1].map((axis) => ((to[axis] - from[axis]) / length) * EDGE_HALF_WIDTH * edgeScale);
    // prettier-ignore
    for (const [end, side] of [[-1, -1], [1, -1], [1, 1], [-1, -1], [1, 1], [-1, 1]]) {
      const [endX, endY, z] = end < 0 ? from : to;
      addVertex([endX + x * end * 0.2 - y * side, endY + y * end * 0.2 + x * side, z], [side, 0, 0, brightness], part);
    }
  };
  for (const part of model) {
    const z = part.lift ?? 0;
    for (const stroke of part.drawing) {
      if (stroke.solid) {
        const peak = peakOf(stroke, z);
        forEachEdge(stroke, (ax, ay, bx, by) => {
          const corners: Vertex[] = [[ax, ay, z], [bx, by, z], peak];
          for (const corner of corners) addVertex(corner, [...normalOf(corners), 0], part);
        });
        forEachEdge(stroke, (x, y) => addEdge([x, y, z], peak, RIDGE_BRIGHTNESS, part));
      }
      forEachEdge(stroke, (ax, ay, bx, by) => addEdge([ax, ay, z], [bx, by, z], 1, part));
    }
  }
  return geometry;
}

/** Over the mean of the corners, as high as the plate is broad. */
function peakOf({ points }: Stroke, base: number): Vertex {
  const [x, y] = [0, 1].map(
    (axis) => points.reduce((sum, value, index) => (index % 2 === axis ? sum + value : sum), 0) / (points.length / 2),
  );
  const reaches = points.flatMap((value, index) => (index % 2 ? [] : Math.hypot(value - x, points[index + 1] - y)));
  return [x, y, base + Math.min(...reaches) * 0.8];
}

/** The upward normal of a triangle. */
function normalOf([a, b, c]: readonly Vertex[]): number[] {
  const [u, v] = [b, c].map((corner) => corner.map((value, axis) => value - a[axis]));
  const cross = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
  const length = Math.hypot(...cross) * Math.sign(cross[2]) || 1;
  return cross.map((value) => value / length);
}
