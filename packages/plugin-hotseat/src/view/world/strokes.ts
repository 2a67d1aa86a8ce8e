import { Buffer } from '@babylonjs/core/Buffers/buffer.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Point } from '@fourship/core/sim';
import type { Colour } from '@fourship/core/view';
import type { Glyph } from '../map/glyphs.ts';
import { createQuad } from './quad.ts';

const CAPACITY = 4096;
const FLOATS = 8;

// ends: both ends of the line. ink: its colour and half its width, halo included.
const vertex = `
attribute vec4 ends;
attribute vec4 ink;
varying vec4 tint;
void main() {
  vec2 along = normalize(ends.zw - ends.xy + 1e-4);
  vec2 point = mix(ends.xy, ends.zw, 0.5 + 0.5 * position.x) + vec2(-along.y, along.x) * position.y * ink.w;
  gl_Position = viewProjection * vec4(point, 0.0, 1.0);
  tint = vec4(ink.rgb, position.y);
}`;

const fragment = `
varying vec4 tint;
void main() {
  float near = 1.0 - abs(tint.a);
  gl_FragColor = vec4(tint.rgb * (0.3 * near * near + 0.8 * smoothstep(0.62, 0.9, near)), 0.0);
}`;

/** Glowing lines, refilled each frame and drawn as one batch of thin instances. */
export class Strokes {
  private readonly data = new Float32Array(CAPACITY * FLOATS);
  private readonly mesh: Mesh;
  private readonly buffer: Buffer;
  private readonly ink = [0, 0, 0, 0];
  private count = 0;

  constructor(scene: Scene) {
    this.mesh = createQuad(scene, 'hotseat.strokes', 2, { vertex, fragment, attributes: ['ends', 'ink'] }).mesh;
    this.buffer = new Buffer(scene.getEngine(), this.data, true, FLOATS, false, true);
    this.mesh.setVerticesBuffer(this.buffer.createVertexBuffer('ends', 0, 4));
    this.mesh.setVerticesBuffer(this.buffer.createVertexBuffer('ink', 4, 4));
    this.mesh.forcedInstanceCount = 1;
    this.mesh.isReady(true);
  }

  /** Sets the colour, brightness and width of the lines that follow. */
  dip(colour: Colour, brightness: number, width = 5): this {
    for (let channel = 0; channel < 3; channel++) this.ink[channel] = colour[channel] * brightness;
    this.ink[3] = width;
    return this;
  }

  line(x: number, y: number, x2: number, y2: number): this {
    if (this.count === CAPACITY) return this;
    const { data } = this;
    const at = this.count++ * FLOATS;
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = x2;
    data[at + 3] = y2;
    data.set(this.ink, at + 4);
    return this;
  }

  glyph(glyph: Glyph, { x, y }: Point, size: number, turn = 0): this {
    const [cos, sin] = [Math.cos(turn) * size, Math.sin(turn) * size];
    for (const points of glyph) {
      for (let from = points.length - 2, to = 0; to < points.length; from = to, to += 2) {
        const [ax, ay, bx, by] = [points[from], points[from + 1], points[to], points[to + 1]];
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

  /** Shows what has been added since the last flush, and nothing else. */
  flush(): void {
    this.mesh.isVisible = this.count > 0;
    if (this.count === 0) return;
    this.mesh.forcedInstanceCount = this.count;
    this.buffer.updateDirectly(this.data, 0, this.count);
    this.count = 0;
  }
}
