import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { createRandom, sight, type Host, type Random, type Run } from '@fourship/core/sim';
import { PILOT_COLOURS, preferences, stage, type Moment, type Preferences, type Stage } from '@fourship/core/view';
import { MAX_ENEMIES, type Rgb } from '../../contract/index.ts';
import { BARE_HULL } from '../art/hulls.ts';
import { Atlas } from '../gpu/atlas.ts';
import type { Batch } from '../gpu/batch.ts';
import { createRingMaterial, Rings } from '../gpu/rings.ts';
import { createSpriteMaterial, Sprites } from '../gpu/sprites.ts';
import { createStreakMaterial, Streaks } from '../gpu/streaks.ts';
import { castFor, type Cast } from './cast.ts';
import { Order } from './order.ts';
import { Viewport } from './viewport.ts';

/** The batches that the whole world is painted with, and what every painter needs to know about this frame. */
export class Easel {
  readonly view = new Viewport();
  readonly stage: Stage;
  readonly preferences: Preferences;
  /** Under the horde. */
  readonly groundRings: Rings;
  readonly groundStreaks: Streaks;
  readonly sprites: Sprites;
  /** Over the horde. */
  readonly rings: Rings;
  readonly streaks: Streaks;
  /** Over everything but ships. */
  readonly topSprites: Sprites;
  readonly batches: readonly Batch[];
  /** Set by `reset`, which comes before anything is drawn. */
  cast!: Cast;
  random: Random = createRandom(0, 'effects');
  /** Seconds since the last reset. */
  time = 0;
  /** Whether ships wear their pilots' colours. */
  crewed = false;
  /** Whether game time is passing. A held run keeps its last tick's hits, which must not flash over and over. */
  running = true;
  private backdrop = false;
  private readonly atlas: Atlas;
  private readonly spriteMaterial: ShaderMaterial;
  private readonly clock = { x: 0, y: 1 };

  constructor(host: Host) {
    this.stage = host.get(stage);
    this.preferences = host.get(preferences);
    const { scene } = this.stage;
    this.atlas = new Atlas(scene);
    this.spriteMaterial = createSpriteMaterial(scene, this.atlas).setVector2('clock', this.clock);
    const [rings, streaks] = [createRingMaterial(scene), createStreakMaterial(scene)];
    this.groundRings = new Rings(rings, 1024, Order.groundRings);
    this.groundStreaks = new Streaks(streaks, 8192, Order.groundStreaks);
    this.sprites = new Sprites(this.spriteMaterial, MAX_ENEMIES + 8192, Order.sprites);
    this.rings = new Rings(rings, 1024, Order.rings);
    this.streaks = new Streaks(streaks, 8192, Order.streaks);
    this.topSprites = new Sprites(this.spriteMaterial, 2048, Order.topSprites);
    this.batches = [this.groundRings, this.groundStreaks, this.sprites, this.rings, this.streaks, this.topSprites];
  }

  reset({ run, backdrop }: Moment): void {
    this.backdrop = backdrop;
    this.cast = castFor(run, this.atlas);
    this.random = createRandom(0, 'effects');
    this.time = 0;
    this.advance(run, 0);
  }

  advance(run: Run, seconds: number): void {
    this.time += seconds;
    this.running = !run.held && run.outcome === 'running';
    this.crewed = run.pilots.present.length > 1;
    this.view.follow(this.stage, run.get(sight));
    this.clock.x = this.time;
    this.clock.y = this.view.pixels;
  }

  /** Shakes the picture, unless it is only behind the title. */
  shake(strength: number): void {
    if (!this.backdrop) this.stage.shake(strength);
  }

  /** The colour of a roster slot's ship. */
  colourOf(slot: number): Rgb {
    return this.crewed && slot < PILOT_COLOURS.length ? PILOT_COLOURS[slot] : BARE_HULL;
  }

  /** A wave from 0 to 1 and back. It is never faster than 2.5 a second, and holds still when flashes are off. */
  pulse(perSecond: number, phase = 0): number {
    if (!this.preferences.flashes) return 0.5;
    return 0.5 + 0.5 * Math.sin((this.time * Math.min(perSecond, 2.5) + phase) * 2 * Math.PI);
  }
}
