import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { TAU } from '@fourship/core/sim';
import type { Colour } from '@fourship/core/view';
import { Batch, createMaterial, ribbon } from './batch.ts';
import type { PaintLayer } from './paint-layers.ts';

const RIM = '3.0';

// first: x, y, radius and depth. second: colour and brightness. third: start, sweep and the fill's brightness.
const vertex = `
varying vec3 band;
varying vec3 tint;
void main() {
  float angle = third.x + third.y * position.x;
  float radius = position.y > 0.0 ? first.z + ${RIM} : max(0.0, first.z - first.w);
  gl_Position = viewProjection * vec4(first.xy + vec2(cos(angle), sin(angle)) * radius, 0.0, 1.0);
  band = vec3(radius - first.z, 1.0 / first.w, third.z);
  tint = second.rgb * second.a;
}`;

const fragment = `
varying vec3 band;
varying vec3 tint;
void main() {
  float rim = max(0.0, 1.0 - abs(band.x) / ${RIM});
  float fill = max(0.0, 1.0 + band.x * band.y) * clamp(1.0 - band.x, 0.0, 1.0);
  gl_FragColor = vec4(tint * (rim * rim + fill * fill * band.z), 0.0);
}`;

const BAND = ribbon(48);

/** The material of every ring batch. */
export function createRingMaterial(scene: Scene): ShaderMaterial {
  return createMaterial(scene, 'rings', { vertex, fragment });
}

/** Circles and arcs with a bright rim and a fill that fades inwards. Only the band is rasterized, never the hole. */
export class Rings extends Batch {
  constructor(material: ShaderMaterial, capacity: number, layer: PaintLayer) {
    super(material, BAND, capacity, layer, 'rings');
  }

  /** The fill starts at `fill` times the rim's brightness, and is gone `depth` units in. Angles are in radians. */
  put(
    x: number,
    y: number,
    radius: number,
    colour: Colour,
    brightness: number,
    depth = 3,
    fill = 0,
    start = 0,
    sweep: number = TAU,
  ): void {
    const { data } = this;
    const at = this.add();
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = radius;
    data[at + 3] = Math.max(3, depth);
    data[at + 4] = colour[0];
    data[at + 5] = colour[1];
    data[at + 6] = colour[2];
    data[at + 7] = brightness;
    data[at + 8] = start;
    data[at + 9] = sweep;
    data[at + 10] = fill;
  }
}
