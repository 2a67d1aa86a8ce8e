import { MAX_PILOTS } from '@fourship/core/sim';
import { Batch, createMaterial, sheet, type Painter } from '@fourship/kit/view/draw';
import { NOISE_GLSL } from '../backdrop.ts';

// first: its middle, its radius, and how far its water has turned. second: half its width, and its way round.
const current = {
  vertex: `${NOISE_GLSL}
varying vec3 flow;
void main() {
  float angle = position.x * 3.14159265;
  gl_Position = viewProjection * vec4(first.xy + vec2(cos(angle), sin(angle)) * (first.z + position.y * second.x), 0.0, 1.0);
  flow = vec3(position.x * second.y, position.y, first.w);
}`,
  // Each lane has dashes that are bright at the head, and runs as fast as the current does there.
  fragment: `${NOISE_GLSL}
varying vec3 flow;
void main() {
  float lane = floor(flow.y * 7.0);
  float off = (lane + 0.5) / 7.0;
  float dash = fract((flow.x - flow.z * (1.0 - off * off)) * 2.5 + hash(vec2(lane, 3.0)));
  float thread = smoothstep(0.16, 0.0, abs(fract(flow.y * 7.0) - 0.5));
  float body = 1.0 - flow.y * flow.y;
  gl_FragColor = vec4(vec3(0.16, 0.42, 0.72) * body * (0.13 * body + 0.72 * thread * pow(dash, 4.0) * smoothstep(1.0, 0.985, dash)), 0.0);
}`,
};

/** A storm's cloud reaches this much past its radius, thinning all the way. */
export const CLOUD_SIZE = 1.35;

// first: its middle, its radius and the time. second: where its lightning is, how bright, and the reach of a lamp.
const storm = {
  uniforms: ['lamps'],
  vertex: `${NOISE_GLSL}
uniform vec4 lamps[${MAX_PILOTS}];
varying vec4 tint;
varying float edge;
void main() {
  vec2 at = position.xy * ${CLOUD_SIZE};
  vec2 world = first.xy + at * first.z;
  gl_Position = viewProjection * vec4(world, 0.0, 1.0);
  float turn = first.w * 0.07 - length(at) * 0.45;
  vec2 wound = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * at * 2.1 + first.z;
  float billow = clouds(wound);
  float lit = clamp(0.5 + (billow - clouds(wound + vec2(0.16, 0.2))) * 3.5, 0.0, 1.0);
  edge = length(at) + (0.5 - noise(wound * 1.4)) * 0.3;
  float thick = 1.0;
  for (int index = 0; index < ${MAX_PILOTS}; index++) {
    thick *= 1.0 - 0.88 * lamps[index].z * smoothstep(second.w * 1.08, second.w * 0.72, distance(world, lamps[index].xy));
  }
  float flash = second.z * max(0.0, 1.0 - distance(at, second.xy) * 1.2) * (0.3 + billow);
  vec3 colour = mix(vec3(0.03, 0.04, 0.085), vec3(0.19, 0.23, 0.36), lit * billow * 1.5) + vec3(0.4, 0.45, 0.9) * flash;
  tint = vec4(colour, 0.96) * thick;
}`,
  fragment: `
varying vec4 tint;
varying float edge;
void main() {
  gl_FragColor = (tint + vec4(0.07, 0.08, 0.14, 0.0) * tint.a * smoothstep(0.85, 1.1, edge)) * smoothstep(1.2, 0.95, edge);
}`,
};

/** The batches of a nebula's weather. */
export interface Weather {
  readonly currents: Batch;
  readonly storms: Batch;
  /** For each roster slot: x, y, 1 if a pilot is there, and 0. Storms are thin about each. */
  readonly lamps: number[];
}

/** Storms are over the horde, which they hide, and under telegraphs, hostile shots and ships. */
export function createWeather(painter: Painter): Weather {
  const { scene } = painter.stage;
  const lamps = new Array<number>(MAX_PILOTS * 4).fill(0);
  const cloud = createMaterial(scene, 'storms', storm).setArray4('lamps', lamps);
  return {
    currents: painter.add(new Batch(createMaterial(scene, 'currents', current), sheet(48), 64, 'floor')),
    storms: painter.add(new Batch(cloud, sheet(72), 32, 'effects', 'backing')),
    lamps,
  };
}
