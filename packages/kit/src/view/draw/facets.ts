import { lerp } from '@fourship/core/sim';
import { DRAWING_RADIUS, forEachEdge, type Stroke } from '../shapes/strokes.ts';
import type { Model, Part } from '../shapes/models.ts';
import type { Geometry } from './batch.ts';

type Vertex = readonly [number, number, number];

const EDGE_HALF_WIDTH = 1.5;
const RIDGE_BRIGHTNESS = 0.16;
/** A shoulder's corners are this share of the way from the edge to the peak. */
const SHOULDER_INSET = 0.36;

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
        const { facets, ridges } = raise(stroke, z, part.shoulder);
        for (const facet of facets) for (const corner of facet) addVertex(corner, [...normalOf(facet), 0], part);
        for (const [from, to] of ridges) addEdge(from, to, RIDGE_BRIGHTNESS, part);
      }
      forEachEdge(stroke, (ax, ay, bx, by) => addEdge([ax, ay, z], [bx, by, z], 1, part));
    }
  }
  return geometry;
}

/** The triangles of a raised plate, from its foot to its peak, and the ridges between them. */
function raise(stroke: Stroke, base: number, shoulder?: number): { facets: Vertex[][]; ridges: Vertex[][] } {
  const next = (ring: readonly Vertex[], at: number): Vertex => ring[(at + 1) % ring.length];
  const cap = (ring: readonly Vertex[], peak: Vertex): Vertex[][] =>
    ring.map((from, at) => [from, next(ring, at), peak]);
  const foot: Vertex[] = [];
  forEachEdge(stroke, (x, y) => foot.push([x, y, base]));
  const peak = peakOf(stroke, base);
  if (shoulder === undefined) return { facets: cap(foot, peak), ridges: foot.map((corner) => [corner, peak]) };
  // Each upper corner is over the middle of an edge, so that every side is a triangle. A longer edge has its corner
  // higher and farther in, so an uneven outline gives a craggy top and a regular one a cut gem.
  const lengths = foot.map(([x, y], at) => Math.hypot(next(foot, at)[0] - x, next(foot, at)[1] - y));
  const mean = lengths.reduce((sum, length) => sum + length) / lengths.length;
  const upper = foot.map((corner, at): Vertex => {
    const size = lengths[at] / mean;
    const share = Math.max(0.2, 1 - SHOULDER_INSET * size);
    const [x, y] = [0, 1].map((axis) => lerp(peak[axis], (corner[axis] + next(foot, at)[axis]) / 2, share));
    return [x, y, base + shoulder * size];
  });
  const sides = upper.flatMap((corner, at) => [
    [foot[at], next(foot, at), corner],
    [corner, next(foot, at), next(upper, at)],
  ]);
  const facets = [...sides, ...cap(upper, [peak[0], peak[1], base + shoulder * 1.2])];
  return {
    facets,
    ridges: facets.map(([from, , to]) => [from, to]).concat(upper.map((from, at) => [from, next(foot, at)])),
  };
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
