import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Point } from '@fourship/core/sim';
import type { Colour } from '@fourship/core/view';
import { Batch, createMaterial, QUAD } from './batch.ts';
import type { PaintLayer } from './paint-layers.ts';

// first: both ends of the line. second: its colour and half its width, halo included.
const vertex = `
varying vec4 tint;
void main() {
  vec2 along = normalize(first.zw - first.xy + 1e-4);
  vec2 point = mix(first.xy, first.zw, 0.5 + 0.5 * position.x) + vec2(-along.y, along.x) * position.y * second.w;
  gl_Position = viewProjection * vec4(point, 0.0, 1.0);
  tint = vec4(second.rgb, position.y);
}`;

const fragment = `
varying vec4 tint;
void main() {
  float near = 1.0 - abs(tint.a);
  gl_FragColor = vec4(tint.rgb * (0.3 * near * near + 0.8 * smoothstep(0.62, 0.9, near)), 0.0);
}`;

/** The material of every line batch. */
export function createLineMaterial(scene: Scene): ShaderMaterial {
  return createMaterial(scene, 'lines', { vertex, fragment });
}

/** Crisp neon lines, drawn as with a pen: outlines, dashed rings and pointers. */
export class Lines extends Batch {
  private readonly ink = [1, 1, 1, 5];

  constructor(material: ShaderMaterial, capacity: number, layer: PaintLayer) {
    super(material, QUAD, capacity, layer, 'lines');
  }

  /** Sets the colour, brightness and width of the lines that follow. */
  pen(colour: Colour, brightness: number, width = 5): this {
    for (let channel = 0; channel < 3; channel++) this.ink[channel] = colour[channel] * brightness;
    this.ink[3] = width;
    return this;
  }

  line(x: number, y: number, x2: number, y2: number): this {
    const { data } = this;
    const at = this.add();
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = x2;
    data[at + 3] = y2;
    for (let channel = 0; channel < 4; channel++) data[at + 4 + channel] = this.ink[channel];
    return this;
  }

  /** Closed outlines, each as x, y, x, y…, scaled by `size` and turned by `turn` radians. */
  outline(loops: readonly (readonly number[])[], { x, y }: Point, size: number, turn = 0): this {
    const [cos, sin] = [Math.cos(turn) * size, Math.sin(turn) * size];
    for (const points of loops) {
      for (let from = points.length - 2, to = 0; to < points.length; from = to, to += 2) {
        const ax = points[from];
        const ay = points[from + 1];
        const bx = points[to];
        const by = points[to + 1];
        this.line(x + ax * cos - ay * sin, y + ax * sin + ay * cos, x + bx * cos - by * sin, y + bx * sin + by * cos);
      }
    }
    return this;
  }

  /** A ring of `dashes` arcs, each filling this `share` of its part. */
  ring({ x, y }: Point, radius: number, dashes = 1, share = 1, turn = 0): this {
    const steps = Math.ceil((40 * share) / dashes);
    const step = (2 * Math.PI * share) / dashes / steps;
    for (let dash = 0; dash < dashes; dash++) {
      for (let index = 0, angle = turn + (2 * Math.PI * dash) / dashes; index < steps; index++, angle += step) {
        this.line(
          x + Math.cos(angle) * radius,
          y + Math.sin(angle) * radius,
          x + Math.cos(angle + step) * radius,
          y + Math.sin(angle + step) * radius,
        );
      }
    }
    return this;
  }
}
