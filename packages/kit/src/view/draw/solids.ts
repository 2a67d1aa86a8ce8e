import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Colour } from '@fourship/core/view';
import { Batch, createMaterial, type Geometry } from './batch.ts';
import type { PaintKind, PaintLayer } from './paint-layers.ts';

/** GLSL that banks and heads a point. first: x, y, heading, radius. second: colour, opacity. third: bank, stage, flash, time. */
export const STANCE_GLSL = `
vec2 turn(vec2 point, float angle) {
  return point * cos(angle) + vec2(-point.y, point.x) * sin(angle);
}
vec3 stand(vec3 point) {
  point.yz = turn(point.yz, third.x);
  point.xy = turn(point.xy, first.z);
  return point;
}`;

const vertex = `${STANCE_GLSL}
attribute vec4 surface;
attribute vec4 part;
varying vec4 tint;
varying vec2 edge;
vec3 orient(vec3 point) {
  return stand(vec3(turn(point.xy, part.y * third.w + part.w * sin(third.w * 6.0)), point.z));
}
void main() {
  float unfolded = clamp(third.y - part.x + 1.0, 0.0, 1.0);
  gl_Position = viewProjection * vec4(vec3(first.xy, 0.0) + orient(position) * first.w * unfolded, 1.0);
  float lit = max(0.0, dot(orient(surface.xyz), vec3(-0.5, -0.67, 0.55)));
  vec3 facet = max(second.rgb * (0.12 + 0.6 * lit * lit) + part.z * (0.25 + 0.35 * lit), 0.0) + third.z * 0.55;
  tint = (surface.w > 0.0 ? vec4(second.rgb + third.z, 0.0) * surface.w : vec4(facet, 1.0)) * second.a;
  edge = surface.w > 0.0 ? vec2(surface.x, surface.w * second.a) : vec2(0.0);
}`;

const fragment = `
varying vec4 tint;
varying vec2 edge;
void main() {
  float glow = 1.0 - abs(edge.x);
  glow *= glow;
  gl_FragColor = tint * glow + vec4(vec3(glow * glow * edge.y * 0.3), glow * edge.y * 0.5);
}`;

/** The material of every solid. */
export function createSolidMaterial(scene: Scene): ShaderMaterial {
  return createMaterial(scene, 'solids', { vertex, fragment, attributes: ['surface', 'part'] });
}

/** How one solid stands in this frame. */
export interface Stance {
  x: number;
  y: number;
  /** In radians, as is `bank`. */
  heading: number;
  bank: number;
  radius: number;
  colour: Colour;
  opacity: number;
  /** Parts of later stages unfold as this passes them. */
  stage: number;
  flash: number;
}

/** Lit, faceted copies of one model. */
export class Solids extends Batch {
  constructor(
    material: ShaderMaterial,
    geometry: Geometry,
    capacity: number,
    layer: PaintLayer,
    kind: PaintKind = 'solids',
  ) {
    super(material, geometry, capacity, layer, kind);
  }

  /** A copy that lies flat and still, turned by `heading` radians. */
  place(x: number, y: number, radius: number, colour: Colour, heading = 0): void {
    this.push(x, y, heading, radius, ...colour, 1, 0, 0, 0, 0);
  }

  /** A copy that may bank, fade, flash and unfold. Its parts spin and sway by `time`, in seconds. */
  put(stance: Readonly<Stance>, time: number): void {
    const { data } = this;
    const at = this.add();
    data[at] = stance.x;
    data[at + 1] = stance.y;
    data[at + 2] = stance.heading;
    data[at + 3] = stance.radius;
    data.set(stance.colour, at + 4);
    data[at + 7] = stance.opacity;
    data[at + 8] = stance.bank;
    data[at + 9] = stance.stage;
    data[at + 10] = stance.flash;
    data[at + 11] = time;
  }
}

/** A stance to fill in. */
export function blankStance(): Stance {
  return { x: 0, y: 0, heading: 0, bank: 0, radius: 1, colour: [1, 1, 1], opacity: 1, stage: 0, flash: 0 };
}
