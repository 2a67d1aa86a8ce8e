import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Colour } from '@fourship/core/view';
import { BLACK } from './colours.ts';
import { Batch, createMaterial, QUAD } from './batch.ts';
import type { PaintLayer } from './paint-layers.ts';

// first: the tail and the head. second: colour and brightness. third: half width, the tail's brightness, core, caps.
const vertex = `
varying vec3 spot;
varying vec4 tint;
void main() {
  vec2 span = first.zw - first.xy;
  float reach = length(span) * 0.5;
  vec2 along = normalize(span + vec2(1e-4, 0.0));
  vec2 corner = position.xy * vec2(reach + third.x * third.w, third.x);
  vec2 world = first.xy + span * 0.5 + along * corner.x + vec2(-along.y, along.x) * corner.y;
  gl_Position = viewProjection * vec4(world, 0.0, 1.0);
  spot = vec3(corner, reach) / third.x;
  tint = vec4(second.rgb, third.z) * second.a * mix(third.y, 1.0, position.x * 0.5 + 0.5);
}`;

const fragment = `
varying vec3 spot;
varying vec4 tint;
void main() {
  float glow = max(0.0, 1.0 - length(vec2(max(abs(spot.x) - spot.z, 0.0), spot.y)));
  float shade = max(-tint.a, 0.0) * min(1.0, glow * 2.0);
  glow *= glow;
  gl_FragColor = vec4(tint.rgb * glow + max(tint.a, 0.0) * glow * glow, shade);
}`;

/** The material of every streak batch. */
export function createStreakMaterial(scene: Scene): ShaderMaterial {
  return createMaterial(scene, 'streaks', { vertex, fragment });
}

/** Soft strokes of light: beams, bolts, sparks, trails and halos. */
export class Streaks extends Batch {
  constructor(material: ShaderMaterial, capacity: number, layer: PaintLayer) {
    super(material, QUAD, capacity, layer, 'streaks');
  }

  /** `tail` is the first end's share of the brightness, `core` whitens the middle or if negative covers, and `caps` rounds the ends. */
  put(
    fromX: number,
    fromY: number,
    toX: number,
    toY: number,
    halfWidth: number,
    colour: Colour,
    brightness: number,
    tail = 1,
    core = 0.5,
    caps = 1,
  ): void {
    const { data } = this;
    const at = this.add();
    data[at] = fromX;
    data[at + 1] = fromY;
    data[at + 2] = toX;
    data[at + 3] = toY;
    data[at + 4] = colour[0];
    data[at + 5] = colour[1];
    data[at + 6] = colour[2];
    data[at + 7] = brightness;
    data[at + 8] = halfWidth;
    data[at + 9] = tail;
    data[at + 10] = core;
    data[at + 11] = caps;
  }

  /** A round glow. */
  halo(x: number, y: number, radius: number, colour: Colour, brightness: number, core = 0): void {
    this.put(x, y, x, y, radius, colour, brightness, 1, core);
  }

  /** A round patch of darkness. */
  shadow(x: number, y: number, radius: number, opacity: number): void {
    this.put(x, y, x, y, radius, BLACK, opacity, 1, -1);
  }
}
