import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Colour } from '@fourship/core/view';
import { MOTIONS, type Motion } from '../shapes/motions.ts';
import { ATLAS_COLUMNS, type Atlas } from './atlas.ts';
import { Batch, createMaterial, INSTANCE_FLOATS, QUAD } from './batch.ts';
import { CELL_REACH, FIELD_RANGE } from './distance-field.ts';
import type { PaintLayer } from './paint-layers.ts';

const MOTION_NAMES = Object.keys(MOTIONS);
const CELLS_PER_MOTION = 256;

// first: x, y and the heading, of any length. second: colour and opacity. third: sprite, radius, flash and phase.
const vertex = `
uniform vec4 motions[${MOTION_NAMES.length}];
uniform vec2 clock;
varying vec4 place;
varying vec4 tint;
varying vec3 style;
varying vec2 light;
void main() {
  float motionIndex = floor(third.x / ${CELLS_PER_MOTION}.0);
  float cell = third.x - motionIndex * ${CELLS_PER_MOTION}.0;
  vec4 motion = motions[int(motionIndex)];
  float beat = clock.x + third.w;
  float turn = motion.x * beat + motion.w * sin(beat * 7.0);
  vec2 heading = normalize(first.zw + vec2(1e-5, 0.0));
  heading = heading * cos(turn) + vec2(-heading.y, heading.x) * sin(turn);
  vec2 side = vec2(-heading.y, heading.x);
  float radius = third.y * (1.0 + motion.z * sin(beat * 5.0) + 0.25 * third.z);
  vec2 corner = position.xy * radius * ${CELL_REACH};
  corner.y *= 1.0 - motion.y * (0.5 + 0.5 * sin(beat * 11.0));
  gl_Position = viewProjection * vec4(first.xy + heading * corner.x + side * corner.y, 0.0, 1.0);
  float row = floor((cell + 0.5) / ${ATLAS_COLUMNS}.0);
  place = vec4(vec2(cell - row * ${ATLAS_COLUMNS}.0, row) + 0.5, position.xy);
  tint = second;
  float pixels = radius * ${FIELD_RANGE} * clock.y;
  style = vec3(pixels, max(0.55 * clock.y, 0.085 * pixels) + 0.5, third.z);
  light = vec2(dot(heading, vec2(-0.6, -0.8)), dot(side, vec2(-0.6, -0.8)));
}`;

// Antialiasing shades pixels whose middles are just off the quad. Unclamped, those would show the next cell.
const fragment = `
uniform sampler2D atlas;
varying vec4 place;
varying vec4 tint;
varying vec3 style;
varying vec2 light;
void main() {
  vec4 field = texture2D(atlas, (place.xy + clamp(place.zw, -1.0, 1.0) * 0.492) / ${ATLAS_COLUMNS}.0);
  float line = clamp(style.y - field.r * style.x, 0.0, 1.0);
  float glow = (1.0 - field.r) * (1.0 - field.r);
  float facet = 0.25 + 0.19 * dot(field.ba * 2.0 - 1.0, light);
  float body = mix(glow * glow * 0.36, facet + glow * 0.1, field.g);
  vec3 colour = tint.rgb * mix(body, 1.0, line) + line * 0.1 + style.z * max(line, field.g * 0.6);
  gl_FragColor = vec4(colour, max(field.g * 0.92, line * 0.6)) * tint.a;
}`;

/** The material of every sprite batch. Set `clock` to the time and the pixels in a world unit. */
export function createSpriteMaterial(scene: Scene, atlas: Atlas): ShaderMaterial {
  const program = { vertex, fragment, uniforms: ['motions', 'clock'], samplers: ['atlas'] };
  return createMaterial(scene, 'sprites', program)
    .setTexture('atlas', atlas.texture)
    .setArray4('motions', Object.values(MOTIONS).flat());
}

/** The number that stands for a cell of the atlas with a motion. */
export function spriteOf(cell: number, motion: Motion): number {
  return cell + MOTION_NAMES.indexOf(motion) * CELLS_PER_MOTION;
}

/** Tells an atlas which of its cells a batch is about to show. */
export function needCells({ data, count }: Sprites, atlas: Atlas): void {
  for (let instance = 0; instance < count; instance++)
    atlas.need(data[instance * INSTANCE_FLOATS + 8] % CELLS_PER_MOTION);
}

/** Glowing, faceted drawings from the atlas. */
export class Sprites extends Batch {
  constructor(material: ShaderMaterial, capacity: number, layer: PaintLayer) {
    super(material, QUAD, capacity, layer, 'sprites');
  }

  /** `phase` keeps neighbours out of step, and `flash` whitens the sprite. */
  put(
    sprite: number,
    x: number,
    y: number,
    headingX: number,
    headingY: number,
    radius: number,
    colour: Colour,
    opacity = 1,
    phase = 0,
    flash = 0,
  ): void {
    const { data } = this;
    const at = this.add();
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = headingX;
    data[at + 3] = headingY;
    data[at + 4] = colour[0];
    data[at + 5] = colour[1];
    data[at + 6] = colour[2];
    data[at + 7] = opacity;
    data[at + 8] = sprite;
    data[at + 9] = radius;
    data[at + 10] = flash;
    data[at + 11] = phase;
  }
}
