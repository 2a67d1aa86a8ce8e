import { Batch, sheet, type Painter, type PaintLayer } from '@fourship/kit/view/draw';
import { createHuedMaterial, type Hues } from './hues.ts';

/** GLSL for soft noise from 0 to 1, and for clouds made of four sizes of it. */
export const NOISE_GLSL = `
float hash(vec2 cell) {
  vec3 mixed = fract(cell.xyx * 0.1031);
  mixed += dot(mixed, mixed.yzx + 33.33);
  return fract((mixed.x + mixed.y) * mixed.z);
}
float noise(vec2 at) {
  vec2 cell = floor(at);
  vec2 part = smoothstep(0.0, 1.0, at - cell);
  return mix(mix(hash(cell), hash(cell + vec2(1.0, 0.0)), part.x), mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), part.x), part.y);
}
float clouds(vec2 at) {
  mat2 next = mat2(1.6, 1.2, -1.2, 1.6);
  return 0.5 * noise(at) + 0.27 * noise(next * at) + 0.15 * noise(next * next * at) + 0.08 * noise(next * next * next * at);
}`;

/** The two halves of a backdrop's shader. Both know `world`, `offset` from the middle of the view, `time` and `own`. */
export interface BackdropProgram {
  /** Sets `tint` at each vertex. Soft things go here, since each pixel's worth would halve the frame rate without a GPU. */
  readonly soft: string;
  /** May change `colour`, which starts as `tint`, at each pixel. `pixel` is the width of one in world units. */
  readonly crisp?: string;
  readonly hues: Hues;
}

const VARYINGS = `
varying vec4 tint;
varying vec4 place;
varying vec4 own;
varying vec2 clock;`;

const NAMES = 'vec2 world = place.xy; vec2 offset = place.zw; float time = clock.x;';

/** A picture that fills the view. */
export class Backdrop {
  private readonly painter: Painter;
  private readonly batch: Batch;

  constructor(painter: Painter, name: string, layer: PaintLayer, { soft, crisp = '', hues }: BackdropProgram) {
    // first: the middle of the view and half its size. second: the time and the width of a pixel.
    const vertex = `${VARYINGS}${NOISE_GLSL}
void main() {
  place = vec4(first.xy + position.xy * first.zw, position.xy * first.zw);
  clock = second.xy;
  own = third;
  gl_Position = viewProjection * vec4(place.xy, 0.0, 1.0);
  ${NAMES}
  vec2 middle = first.xy;
  ${soft}
}`;
    const fragment = `${VARYINGS}${NOISE_GLSL}
void main() {
  ${NAMES}
  float pixel = clock.y;
  vec4 colour = tint;
  ${crisp}
  gl_FragColor = colour;
}`;
    const material = createHuedMaterial(painter, name, { vertex, fragment }, hues);
    this.painter = painter;
    this.batch = painter.add(new Batch(material, sheet(84), 1, layer, 'backing'));
  }

  /** Shows it in this frame, with up to four numbers for its `own`. */
  show(...own: number[]): void {
    const { view, time, preferences } = this.painter;
    const { left, right, top, bottom, pixels } = view;
    const clock = [preferences.reducedMotion ? 0 : time, 1 / pixels, 0, 0];
    this.batch.push((left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2, ...clock, ...own);
  }
}
