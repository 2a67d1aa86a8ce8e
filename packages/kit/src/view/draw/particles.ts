import { TAU } from '@fourship/core/sim';
import type { Colour, Moment } from '@fourship/core/view';
import { plate } from '../shapes/strokes.ts';
import { WHITE } from './colours.ts';
import { FlashGate } from './flash-gate.ts';
import { Glare } from './glare.ts';
import type { Painter } from './painter.ts';
import type { Rings } from './rings.ts';
import { HEAD_START, Sparks } from './sparks.ts';
import type { Sprites } from './sprites.ts';
import type { Streaks } from './streaks.ts';

const CAPACITY = 1200;
/** Sparks, debris and small glows leave this much of the pool for rings and lines, which tell a player something. */
const DECORATION_SHARE = 0.7;
/** Glows that are wider than this count as a flash of the picture. */
const LARGE_GLOW = 60;

const DEBRIS = plate('11 0, -6 6, -9 -5');

const Kind = { spark: 0, debris: 1, glow: 2, shock: 3, collapse: 4, line: 5 } as const;

/** By `Kind`: how much one adds to the glare. */
const LIGHT = [0.03, 0.03, 1, 0.5, 0.5, 0.2];

/** However much glare there is, a ring or a line keeps this much of its brightness. */
const FAINTEST_SIGN = 0.3;

/** The share of its light that a particle has when flashes are off. */
const CALM_LIGHT = 0.6;

interface Particle {
  kind: number;
  x: number;
  y: number;
  /** How far it travels, or where a line ends from its start. */
  dx: number;
  dy: number;
  size: number;
  colour: Colour;
  brightness: number;
  age: number;
  life: number;
}

/** Short-lived light: sparks, debris, glows, shock rings and fading lines, from fixed pools. Give it to `painter.add`. */
export class Particles {
  // Fractions from the start, so that engines store these fields as numbers and never box them again.
  // prettier-ignore
  private readonly pool = Array.from({ length: CAPACITY + 1 }, (): Particle => (
    { kind: 0, x: 0.5, y: 0.5, dx: 0.5, dy: 0.5, size: 0.5, colour: WHITE, brightness: 0.5, age: 0.5, life: 0.5 }
  ));
  private count = 0;
  private readonly flying = new Sparks(CAPACITY);
  private readonly gate = new FlashGate(1);
  private readonly glare = new Glare();
  private readonly painter: Painter;
  private readonly streaks: Streaks;
  private readonly rings: Rings;
  private readonly sprites: Sprites;
  private debrisSprite = 0;

  constructor(painter: Painter) {
    this.painter = painter;
    this.streaks = painter.streaks('effects');
    this.rings = painter.rings('effects');
    this.sprites = painter.sprites('enemies');
  }

  reset(): void {
    this.count = this.flying.count = 0;
    this.gate.reset();
    this.glare.reset();
    this.debrisSprite = this.painter.sprite(DEBRIS, 'tumble');
  }

  /** Throws sparks up to `reach` away. There are fewer at low detail, and as the pool fills. */
  sparks(x: number, y: number, count: number, reach: number, colour: Colour): void {
    this.scatter(Kind.spark, x, y, count, reach, 0, colour);
  }

  /** Throws tumbling pieces of hull. */
  debris(x: number, y: number, count: number, reach: number, size: number, colour: Colour): void {
    this.scatter(Kind.debris, x, y, count, reach, size, colour);
  }

  /** A brief round flash. */
  glow(x: number, y: number, radius: number, colour: Colour, brightness: number, seconds = 0.18): void {
    if (!this.painter.preferences.flashes || this.room() <= 0) return;
    if (radius > LARGE_GLOW && !this.gate.open(0, this.painter.time)) return;
    this.add(Kind.glow, x, y, radius, colour, brightness * (0.3 + 0.7 * this.room()), seconds);
  }

  /** A ring that races out to `radius`, or in from it when that is negative. */
  shock(x: number, y: number, radius: number, colour: Colour, brightness: number, seconds = 0.4): void {
    this.add(radius < 0 ? Kind.collapse : Kind.shock, x, y, Math.abs(radius), colour, brightness, seconds);
  }

  /** A line that thins and fades where it is. */
  line(
    x: number,
    y: number,
    x2: number,
    y2: number,
    width: number,
    colour: Colour,
    brightness: number,
    seconds: number,
  ): void {
    const particle = this.add(Kind.line, x, y, width, colour, brightness, seconds);
    particle.dx = x2 - x;
    particle.dy = y2 - y;
  }

  draw({ seconds }: Moment): void {
    const { pool } = this;
    const light = this.painter.preferences.flashes ? 1 : CALM_LIGHT;
    this.glare.fade(seconds);
    this.flying.draw(this.streaks, light, seconds);
    for (let index = this.count - 1; index >= 0; index--) {
      const particle = pool[index];
      // Drawn before it ages, so that even the briefest is seen once on a slow display.
      this.paint(particle, light);
      particle.age += seconds;
      if (particle.age < particle.life) continue;
      pool[index] = pool[--this.count];
      pool[this.count] = particle;
    }
  }

  private paint({ kind, x, y, dx, dy, size, colour, brightness, age, life }: Particle, share: number): void {
    const { streaks, rings, sprites, debrisSprite } = this;
    const left = 1 - Math.min(1, (age + HEAD_START) / life);
    const out = 1 - left * left * left;
    const light = brightness * left * share;
    if (kind === Kind.debris) {
      sprites.put(debrisSprite, x + dx * out, y + dy * out, dx, dy, size * (0.4 + 0.6 * left), colour, light, dx);
    } else if (kind === Kind.glow) {
      streaks.halo(x, y, size * (0.6 + 0.4 * out), colour, light * left, 0.3);
    } else if (kind === Kind.line) {
      streaks.put(x, y, x + dx, y + dy, size * (0.3 + 0.7 * left), colour, light, 0.8, 0.8, size > 8 ? 1 : 0.3);
    } else {
      const radius = size * (kind === Kind.shock ? 0.2 + 0.8 * out : left * left);
      rings.put(x, y, radius, colour, light, Math.min(44, radius * 0.5), 0.3);
    }
  }

  /** From 1 with an empty pool, to 0 when decoration should stop. */
  private room(): number {
    return 1 - (this.count + this.flying.count) / (CAPACITY * DECORATION_SHARE * this.painter.stage.detail);
  }

  private scatter(
    kind: number,
    x: number,
    y: number,
    count: number,
    reach: number,
    size: number,
    colour: Colour,
  ): void {
    const { random, stage, preferences } = this.painter;
    const share = stage.detail * this.room() * (preferences.reducedMotion ? 0.4 : 1);
    for (let left = Math.floor(count * share + random.next()); left > 0; left--) {
      const life = random.between(0.25, 0.5) + reach * 0.003;
      const angle = random.next() * TAU;
      const far = reach * random.between(0.35, 1);
      const dx = Math.cos(angle) * far;
      const dy = Math.sin(angle) * far;
      if (kind === Kind.spark) {
        this.flying.add(x, y, dx, dy, colour, this.admit(kind, x, y), life);
      } else {
        const particle = this.add(kind, x, y, size, colour, 1, life);
        particle.dx = dx;
        particle.dy = dy;
      }
    }
  }

  /** The share of its brightness that a new particle keeps. */
  private admit(kind: number, x: number, y: number): number {
    const share = Math.max(this.glare.admit(x | 0, y | 0, LIGHT[kind]), kind >= Kind.shock ? FAINTEST_SIGN : 0);
    return share * this.painter.strength;
  }

  /** With the pool full, this gives a spare that is never drawn. */
  private add(
    kind: number,
    x: number,
    y: number,
    size: number,
    colour: Colour,
    brightness: number,
    life: number,
  ): Particle {
    const particle = this.pool[this.count < CAPACITY ? this.count++ : CAPACITY];
    particle.kind = kind;
    particle.x = x;
    particle.y = y;
    particle.size = size;
    particle.colour = colour;
    particle.brightness = brightness * this.admit(kind, x, y);
    particle.age = 0;
    particle.life = life;
    return particle;
  }
}
