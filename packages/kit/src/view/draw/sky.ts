import { createRandom } from '@fourship/core/sim';
import { Batch, createMaterial, QUAD, sheet, type Geometry } from './batch.ts';
import type { Painter } from './painter.ts';

const STARS = 1500;
/** Stars repeat after this many units, which is more than the widest view. */
const TILE = '2900.0';

// first: the middle of the view and half its size. second: the time, and the pixels in a world unit.
const stars = {
  attributes: ['star'],
  vertex: `
attribute vec4 star;
varying vec2 spot;
varying vec3 tint;
void main() {
  vec2 offset = (fract(star.xy - first.xy * (0.08 + 0.5 * star.z) / ${TILE}) - 0.5) * ${TILE};
  float size = max(1.3 + 2.2 * star.z, 1.4 / second.y);
  gl_Position = viewProjection * vec4(first.xy + offset + position.xy * size, 0.0, 1.0);
  spot = position.xy;
  float twinkle = 0.8 + 0.2 * sin(second.x * (0.6 + star.w) + star.x * 400.0);
  tint = mix(vec3(0.55, 0.7, 1.0), vec3(1.0, 0.8, 0.85), star.w * star.w) * (0.36 + 0.5 * star.z) * twinkle;
}`,
  fragment: `
varying vec2 spot;
varying vec3 tint;
void main() {
  float glow = max(0.0, 1.0 - dot(spot, spot));
  gl_FragColor = vec4(tint * glow * glow, 0.0);
}`,
};

// The clouds are worked out for each vertex, as doing so for each pixel would halve the frame rate without a GPU.
const nebula = {
  vertex: `
varying vec3 tint;
void main() {
  vec2 offset = position.xy * first.zw;
  gl_Position = viewProjection * vec4(first.xy + offset, 0.0, 1.0);
  vec2 at = (offset + first.xy * 0.18) * 0.0032;
  at += 0.7 * sin(at.yx * 1.3 + vec2(1.0, 2.5));
  at += 0.3 * sin(at.yx * 2.9 + second.x * 0.03);
  float violet = 0.5 + 0.5 * sin(at.x * 1.1 + at.y * 0.7 + 3.6);
  float teal = 0.5 + 0.5 * sin(at.y * 1.3 - at.x * 0.6 + 0.4);
  tint = vec3(0.062, 0.012, 0.105) * violet * violet * violet + vec3(0.0, 0.04, 0.066) * teal * teal * teal;
}`,
  fragment: `
varying vec3 tint;
void main() {
  gl_FragColor = vec4(tint, 0.0);
}`,
};

function scatterStars(): Geometry {
  const random = createRandom(0, 'stars');
  const star: number[] = [];
  const geometry: Geometry = { positions: [], indices: [], attributes: { star } };
  for (let first = 0; first < STARS * 4; first += 4) {
    const [x, y, nearness, warmth] = [random.next(), random.next(), random.next() ** 3, random.next()];
    for (let corner = 0; corner < 4; corner++) star.push(x, y, nearness, warmth);
    for (const corner of QUAD.indices) geometry.indices.push(first + corner);
    geometry.positions.push(...QUAD.positions);
  }
  return geometry;
}

/** Stars at many depths in front of faint clouds, all far below the floor. Give it to `painter.add`. */
export class Sky {
  /** False leaves only the stars. */
  clouds = true;
  private readonly painter: Painter;
  private readonly stars: Batch;
  private readonly nebula: Batch;

  constructor(painter: Painter) {
    const { scene } = painter.stage;
    this.painter = painter;
    this.stars = painter.add(new Batch(createMaterial(scene, 'stars', stars), scatterStars(), 1, 'sky'));
    this.nebula = painter.add(new Batch(createMaterial(scene, 'nebula', nebula), sheet(22), 1, 'sky', 'backing'));
  }

  draw(): void {
    const { view, time, stage } = this.painter;
    const { left, right, top, bottom, pixels } = view;
    const instance = [(left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2, time, pixels];
    this.stars.push(...instance);
    if (this.clouds && stage.detail > 0.4) this.nebula.push(...instance);
  }
}
