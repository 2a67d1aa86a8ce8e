import { createRandom, TAU } from '@fourship/core/sim';
import type { Colour } from '@fourship/core/view';
import { Batch, type Geometry, type Painter, type PaintLayer } from '@fourship/kit/view/draw';
import { createHuedMaterial } from '../hues.ts';

type Vertex = readonly [number, number, number];

/** The light of the belt's sun. */
export const AMBER: Colour = [1, 0.6, 0.24];

const CORNERS = 14;

/** The radius and height of each ring of corners, from the foot up. */
// prettier-ignore
const RINGS = [[1.04, 0], [0.9, 0.36], [0.62, 0.66], [0.3, 0.82], [0, 0.86]];

// first: x, y, turn and radius. second: the depth below the floor, brightness, wear and the light of its edges.
const vertex = `
attribute vec4 facet;
attribute vec4 corner;
varying vec3 tint;
varying vec3 seam;
varying vec3 inside;
void main() {
  mat2 turn = mat2(cos(first.z), sin(first.z), -sin(first.z), cos(first.z));
  gl_Position = viewProjection * vec4(vec3(first.xy, -second.x) + vec3(turn * position.xy, position.z) * first.w, 1.0);
  vec3 normal = vec3(turn * facet.xy, facet.z);
  float sun = max(0.0, dot(normal, vec3(-0.72, -0.5, 0.48)));
  float sky = max(0.0, dot(normal, vec3(0.8, 0.58, 0.1)));
  vec3 stone = vec3(0.028, 0.02, 0.026) + amber * 0.49 * sun * sun * (0.7 + 0.5 * facet.w) + vec3(0.04, 0.08, 0.17) * sky;
  tint = mix(vec3(0.05, 0.026, 0.026), stone, second.y);
  float cracked = step(1.0 - second.z, facet.w) * second.z;
  seam = amber * (0.03 + 0.14 * sun + 0.6 * corner.w + 0.57 * cracked) * second.w;
  inside = corner.xyz;
}`;

const fragment = `
varying vec3 tint;
varying vec3 seam;
varying vec3 inside;
void main() {
  vec3 apart = inside / (abs(dFdx(inside)) + abs(dFdy(inside)) + 1e-5);
  gl_FragColor = vec4(tint + seam * max(0.0, 1.0 - min(apart.x, min(apart.y, apart.z)) / 1.5), 1.0);
}`;

function normalOf([a, b, c]: readonly Vertex[]): number[] {
  const [u, v] = [b, c].map((corner) => corner.map((value, axis) => value - a[axis]));
  const cross = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
  const length = Math.hypot(...cross) * Math.sign(cross[2]) || 1;
  return cross.map((value) => value / length);
}

/** A craggy dome of unit radius. Its facets go from the foot up, since nothing is drawn with depth. */
function boulder(seed: number): Geometry {
  const random = createRandom(seed, 'boulder');
  const rings = RINGS.map(([radius, height], ring) => {
    const count = Math.max(1, CORNERS - ring * 3 - (radius === 0 ? CORNERS : 0));
    return Array.from({ length: count }, (_, at): Vertex => {
      const angle = ((at + random.between(-0.28, 0.28)) * TAU) / count;
      const out = radius * (1 + random.between(-1, 1) * (ring === 0 ? 0.08 : 0.13));
      return [Math.cos(angle) * out, Math.sin(angle) * out, height * random.between(0.68, 1.25)];
    });
  });
  const facets = rings.slice(1).flatMap((upper, ring) => {
    const lower = rings[ring];
    const strip: Vertex[][] = [];
    for (let low = 0, up = 0; low < lower.length || (up < upper.length && upper.length > 1);) {
      const isLower = upper.length === 1 || (low + 0.5) / lower.length < (up + 0.5) / upper.length;
      const [a, b] = [lower[low % lower.length], upper[up % upper.length]];
      strip.push([a, b, isLower ? lower[++low % lower.length] : upper[++up % upper.length]]);
    }
    return strip;
  });
  return {
    positions: facets.flat(2),
    indices: facets.flat().map((_, at) => at),
    attributes: {
      facet: facets.flatMap((facet) => new Array<number[]>(3).fill([...normalOf(facet), random.next()]).flat()),
      corner: facets.flatMap((facet) =>
        facet.flatMap(([, , z], at) => [+(at === 0), +(at === 1), +(at === 2), +(z === 0)]),
      ),
    },
  };
}

/** Batches of lit rocks, each of another shape. An instance is x, y, turn, radius, depth, brightness, wear and edge light. */
export function createBoulders(painter: Painter, layer: PaintLayer, seeds: readonly number[]): Batch[] {
  const material = createHuedMaterial(
    painter,
    'boulders',
    { vertex, fragment, attributes: ['facet', 'corner'] },
    { amber: AMBER },
  );
  return seeds.map((seed) => painter.add(new Batch(material, boulder(seed), 256, layer, 'solids')));
}
