import type { Colour, Moment } from '@fourship/core/view';
import { BLACK } from './colours.ts';
import { Batch, createMaterial, ribbon } from './batch.ts';
import type { Painter } from './painter.ts';
import type { Viewport } from './viewport.ts';

/** A rectangle of the world. */
export type Bounds = Readonly<Pick<Viewport, 'left' | 'right' | 'top' | 'bottom'>>;

const BLUE: Colour = [0.13, 0.2, 0.52];
const CELL = 56;
const SEGMENTS = 24;
/** Lines are drawn in pieces that stay put in the world, so that their vertices do not swim as the view moves. */
const PIECE = CELL * 8;
const WELLS = 4;
const RIPPLES = 8;
const WAVES = WELLS + RIPPLES;
const RIPPLE_SECONDS = 0.9;

// first: both ends. second: brightness and half width. A wave is x, y, radius and push; its glow, colour and width.
const vertex = `
uniform vec4 waves[${WAVES}];
uniform vec4 glows[${WAVES}];
uniform vec3 resting;
varying vec4 tint;
void main() {
  vec2 rest = mix(first.xy, first.zw, position.x);
  vec3 point = vec3(rest, 0.0);
  vec3 colour = resting * second.x;
  for (int index = 0; index < ${WAVES}; index++) {
    vec2 away = rest - waves[index].xy;
    float far = length(away);
    float crest = max(0.0, 1.0 - abs(far - waves[index].z) * glows[index].w);
    crest = crest * crest * (3.0 - 2.0 * crest);
    point += vec3(away / (far + 30.0), 2.0) * crest * waves[index].w;
    colour += glows[index].rgb * crest;
  }
  vec2 along = normalize(first.zw - first.xy);
  point.xy += vec2(-along.y, along.x) * position.y * second.y;
  gl_Position = viewProjection * vec4(point, 1.0);
  tint = vec4(min(colour, 0.6), position.y);
}`;

const fragment = `
varying vec4 tint;
void main() {
  gl_FragColor = vec4(tint.rgb * (1.0 - abs(tint.a)), 0.0);
}`;

/** The grid, which sags under pilots and ripples out from blasts. Give it to `painter.add`. */
export class Floor {
  /** How far the grid reaches. It has no end until this is set. */
  bounds: Bounds;
  /** Cuts the grid's corners off this far from the origin, which makes an octagon of a square. */
  corners: number = Infinity;
  private readonly resting = { r: BLUE[0], g: BLUE[1], b: BLUE[2] };
  private readonly painter: Painter;
  private readonly batch: Batch;
  private readonly waves = new Array<number>(WAVES * 4).fill(0);
  private readonly glows = new Array<number>(WAVES * 4).fill(0);
  private readonly ripples = Array.from({ length: RIPPLES }, () => ({ x: 0, y: 0, reach: 0, colour: BLACK, left: 0 }));

  constructor(painter: Painter) {
    this.painter = painter;
    this.bounds = painter.view;
    const material = createMaterial(painter.stage.scene, 'floor', {
      vertex,
      fragment,
      uniforms: ['waves', 'glows', 'resting'],
    });
    material.setArray4('waves', this.waves).setArray4('glows', this.glows).setColor3('resting', this.resting);
    this.batch = painter.add(new Batch(material, ribbon(SEGMENTS), 800, 'floor'));
  }

  reset(): void {
    for (const ripple of this.ripples) ripple.left = 0;
  }

  /** Colours the grid where nothing disturbs it. */
  tint([r, g, b]: Colour = BLUE): void {
    Object.assign(this.resting, { r, g, b });
  }

  /** Starts a ripple in place of the faintest one, unless all of them are stronger. */
  ripple(x: number, y: number, reach: number, colour: Colour): void {
    let faintest = this.ripples[0];
    for (const other of this.ripples) if (other.left * other.reach < faintest.left * faintest.reach) faintest = other;
    if (faintest.left * faintest.reach > reach * 0.4) return;
    faintest.x = x;
    faintest.y = y;
    faintest.reach = reach;
    faintest.colour = colour;
    faintest.left = 1;
  }

  /** Presses and lights the floor under a roster slot's ship. A `weight` of 0 lifts it. */
  press(slot: number, x: number, y: number, colour: Colour, weight: number): void {
    this.setWave(slot, x, y, 0, -22 * weight, colour, 0.34 * weight, 170);
  }

  draw({ seconds }: Moment): void {
    const { view, preferences } = this.painter;
    const motion = preferences.reducedMotion ? 0 : 1;
    for (let index = 0; index < RIPPLES; index++) {
      const ripple = this.ripples[index];
      const left = (ripple.left = Math.max(0, ripple.left - seconds / RIPPLE_SECONDS));
      const { x, y, reach, colour } = ripple;
      const push = Math.min(24, reach * 0.07) * left * motion;
      this.setWave(WELLS + index, x, y, reach * (1 - left * left), push, colour, 0.42 * left * left, 46 + reach * 0.08);
    }
    this.drawLines(view, this.bounds, false);
    this.drawLines(view, this.bounds, true);
  }

  private drawLines(view: Viewport, arena: Bounds, upright: boolean): void {
    const first = upright ? Math.max(view.left - CELL, arena.left) : Math.max(view.top - CELL, arena.top);
    const last = upright ? Math.min(view.right + CELL, arena.right) : Math.min(view.bottom + CELL, arena.bottom);
    const start = upright ? arena.top : arena.left;
    const end = upright ? arena.bottom : arena.right;
    const from = Math.max(start, upright ? view.top : view.left);
    const to = Math.min(end, upright ? view.bottom : view.right);
    const halfWidth = Math.max(1.1, 1.25 / view.pixels);
    const { batch } = this;
    for (let line = Math.ceil(first / CELL); line * CELL <= last; line++) {
      const reach = this.corners * Math.SQRT2 - Math.abs(line * CELL);
      for (
        let piece = Math.floor(Math.max(from, -reach) / PIECE) * PIECE;
        piece < Math.min(to, reach);
        piece += PIECE
      ) {
        const at = batch.add();
        const across = upright ? at : at + 1;
        const along = upright ? at + 1 : at;
        batch.data[across] = batch.data[across + 2] = line * CELL;
        batch.data[along] = Math.max(start, piece, -reach);
        batch.data[along + 2] = Math.min(end, piece + PIECE, reach);
        batch.data[at + 4] = ((line % 4 === 0 ? 0.62 : 0.3) * 1.25) / halfWidth;
        batch.data[at + 5] = halfWidth;
      }
    }
  }

  private setWave(
    index: number,
    x: number,
    y: number,
    radius: number,
    push: number,
    colour: Colour,
    glow: number,
    width: number,
  ): void {
    const { waves, glows } = this;
    const at = index * 4;
    waves[at] = x;
    waves[at + 1] = y;
    waves[at + 2] = radius;
    waves[at + 3] = push;
    for (let channel = 0; channel < 3; channel++) glows[at + channel] = colour[channel] * glow;
    glows[at + 3] = 1 / width;
  }
}
