import { Batch, createMaterial, type Geometry, type Painter } from '@fourship/kit/view/draw';

/** The corners of a bar with blunt ends: which end, and how far along and across from it, in half widths. */
// prettier-ignore
const OUTLINE = [[0, 0, -1], [1, 0, -1], [1, 0.72, -0.72], [1, 1, 0], [1, 0.72, 0.72], [1, 0, 1], [0, 0, 1], [0, -0.72, 0.72], [0, -1, 0], [0, -0.72, -0.72]];

// first: both ends. second: the colour of its lights, and half its width. third: its height, and 1 for a door.
// `shape` is 1 at the top, and then the way that a side faces, or 0 for the roof.
const vertex = `
attribute vec4 shape;
varying vec4 spot;
varying vec4 light;
varying vec3 face;
void main() {
  vec2 span = first.zw - first.xy;
  vec2 along = normalize(span + vec2(1e-4, 0.0));
  vec2 across = vec2(-along.y, along.x);
  spot = vec4(position.x * length(span) + position.y * second.w, position.z * second.w, length(span), shape.x);
  gl_Position = viewProjection * vec4(first.xy + along * spot.x + across * spot.y, shape.x * third.x, 1.0);
  light = second;
  face = vec3(dot(along * shape.y + across * shape.z, vec2(-0.6, -0.8)), third.y, length(shape.yz));
}`;

const fragment = `
varying vec4 spot;
varying vec4 light;
varying vec3 face;
void main() {
  vec3 colour;
  if (face.z > 0.1) {
    float rib = step(0.14, fract(spot.x / 44.0));
    float foot = 1.0 - spot.w;
    colour = vec3(0.06, 0.13, 0.145) * (1.0 + 0.55 * face.x) * (0.45 + 0.75 * rib) + light.rgb * foot * foot * foot * 0.42;
  } else {
    float inset = light.w - length(vec2(spot.x - clamp(spot.x, 0.0, spot.z), spot.y));
    float panel = abs(fract(spot.x / 88.0) - 0.5);
    float slot = step(panel, 0.2) * smoothstep(2.6, 1.2, abs(spot.y));
    float stripe = smoothstep(0.22, 0.28, abs(fract((spot.x + spot.y) / 30.0) - 0.5));
    colour = vec3(0.085, 0.14, 0.16) * (0.55 + 0.45 * step(panel, 0.47) + 0.5 * smoothstep(9.0, 7.0, inset));
    colour += light.rgb * (0.62 * smoothstep(3.8, 1.6, inset) + mix(0.4 * slot, 0.42 * stripe, face.y));
  }
  gl_FragColor = vec4(colour, 1.0);
}`;

function geometryOf(corners: readonly { at: readonly number[]; shape: readonly number[] }[]): Geometry {
  return {
    positions: corners.flatMap(({ at }) => at),
    indices: corners.map((_, at) => at),
    attributes: { shape: corners.flatMap(({ shape }) => shape) },
  };
}

const EDGES = OUTLINE.map((from, at) => [from, OUTLINE[(at + 1) % OUTLINE.length]]);

const SIDES = geometryOf(
  EDGES.flatMap(([from, to]) => {
    const corner = (at: number[], top: number): { at: number[]; shape: number[] } => ({
      at,
      shape: [top, (from[1] + to[1]) / 2, (from[2] + to[2]) / 2, 0],
    });
    return [corner(from, 0), corner(to, 0), corner(to, 1), corner(from, 0), corner(to, 1), corner(from, 1)];
  }),
);

const ROOF = geometryOf(EDGES.flatMap((edge) => [OUTLINE[0], ...edge].map((at) => ({ at, shape: [1, 0, 0, 0] }))));

/**
 * Gives a way to stand a wall up from the floor: both ends, a colour, half its width, its height, and 1 for a door.
 * Nothing is drawn with depth, so every side is painted before any roof.
 */
export function createBulkheads(painter: Painter): (...instance: number[]) => void {
  const material = createMaterial(painter.stage.scene, 'bulkheads', { vertex, fragment, attributes: ['shape'] });
  const sides = painter.add(new Batch(material, SIDES, 512, 'terrain', 'backing'));
  const roofs = painter.add(new Batch(material, ROOF, 512, 'terrain', 'streaks'));
  return (...instance) => {
    sides.push(...instance);
    roofs.push(...instance);
  };
}
