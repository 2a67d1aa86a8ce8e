import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Scene } from '@babylonjs/core/scene.js';
import {
  createRandom,
  sight,
  TAU,
  type EventType,
  type Host,
  type Point,
  type Random,
  type Run,
} from '@fourship/core/sim';
import {
  listen,
  preferences,
  stage,
  type Colour,
  type Layer,
  type Listener,
  type Moment,
  type Preferences,
  type Stage,
} from '@fourship/core/view';
import { colourFilter, type ColourFilter } from '../palette.ts';
import type { Model } from '../shapes/models.ts';
import type { Motion } from '../shapes/motions.ts';
import type { Drawing } from '../shapes/strokes.ts';
import { Atlas } from './atlas.ts';
import type { Batch } from './batch.ts';
import { facetsOf } from './facets.ts';
import { createLineMaterial, Lines } from './lines.ts';
import type { PaintLayer } from './paint-layers.ts';
import { createRingMaterial, Rings } from './rings.ts';
import { createSolidMaterial, Solids } from './solids.ts';
import { createSpriteMaterial, needCells, spriteOf, Sprites } from './sprites.ts';
import { createStreakMaterial, Streaks } from './streaks.ts';
import { Viewport } from './viewport.ts';

/** A piece of a picture that its painter looks after: a batch, the sky, a pool of particles. */
export interface PicturePart {
  reset?(moment: Moment): void;
  /** Called after the layer's own `draw`. */
  draw?(moment: Moment): void;
  /** Shows what has been added since the last flush, and nothing else. */
  flush?(): void;
}

/** Events this far beyond the view may still reach into it. */
const EVENT_REACH = 320;

/**
 * Paints one world layer. Ask it for batches once, fill them in each `draw`, and return `painter.layer({ draw })`.
 * A batch is one draw call while it holds anything, and leaves out whatever is past its `capacity`.
 */
export class Painter {
  readonly view: Viewport = new Viewport();
  readonly stage: Stage;
  readonly preferences: Preferences;
  /** For decoration. It starts again at each reset, so that the same ticks look the same. */
  random: Random = createRandom(0, 'effects');
  /** Seconds since the last reset. */
  time = 0;
  /** Whether game time is passing. A held run keeps its last tick's hits, which must not flash over and over. */
  running = true;
  /** Below 1 inside `faded`. */
  strength = 1;
  /** The palette's filter as it is now. */
  protected readonly filterInUse: () => ColourFilter;
  private backdrop = false;
  private started = false;
  /** Drawings that were given their cells before the first reset, and keep them. */
  private readonly lasting: Drawing[] = [];
  private atlas: Atlas | undefined;
  private readonly parts: PicturePart[] = [];
  private readonly batches = new Map<string, Batch>();
  private readonly materials = new Map<object, ShaderMaterial>();
  /** The time, and the pixels in a world unit, as the sprites' shader reads them. */
  private readonly clock = { x: 0, y: 1 };

  constructor(host: Host) {
    this.stage = host.get(stage);
    this.preferences = host.get(preferences);
    this.filterInUse = host.get(colourFilter);
  }

  /** This layer's batch of circles and arcs. Asking again gives the same batch, as with the next three. */
  rings(layer: PaintLayer, capacity = 1024): Rings {
    return this.shared(Rings, createRingMaterial, capacity, layer);
  }

  /** Soft strokes of light, halos and shadows. */
  streaks(layer: PaintLayer, capacity = 2048): Streaks {
    return this.shared(Streaks, createStreakMaterial, capacity, layer);
  }

  /** Crisp lines and outlines. */
  lines(layer: PaintLayer, capacity = 4096): Lines {
    return this.shared(Lines, createLineMaterial, capacity, layer);
  }

  /** Flat drawings of any mix, each named by a number from `sprite`. */
  sprites(layer: PaintLayer, capacity = 2048): Sprites {
    return this.shared(Sprites, this.createSpriteMaterial, capacity, layer);
  }

  /** A new batch of one lit, faceted model. Its edges widen with it: `edge` 1 suits a radius of 20, and 0.3 one of 70. */
  solids(layer: PaintLayer, model: Model, { capacity = 256, edge = 0.3 } = {}): Solids {
    return this.add(new Solids(this.material(createSolidMaterial), facetsOf(model, edge), capacity, layer));
  }

  /** The number that stands for a drawing in this painter's batches. One first asked for in a run lasts until a reset. */
  sprite(drawing: Drawing, motion: Motion = 'still'): number {
    if (!this.started) this.lasting.push(drawing);
    return spriteOf(this.ownAtlas().cellOf(drawing), motion);
  }

  /** Takes on a part, such as a batch with shaders of your own, and returns it. */
  add<Part extends PicturePart>(part: Part): Part {
    this.parts.push(part);
    return part;
  }

  /** Frees a batch that `solids` made or `add` took on. */
  remove(batch: Batch): void {
    this.parts.splice(this.parts.indexOf(batch), 1);
    batch.dispose();
  }

  /** Hears each event of a type that happens in sight, and in the view or within `reach` of it. */
  on<E extends Point>(
    type: EventType<E>,
    show: (event: Readonly<E>, run: Run) => void,
    reach: number = EVENT_REACH,
  ): Listener {
    return listen(type, (log, run) => {
      for (let index = 0; index < log.count; index++) {
        const event = log.at(index);
        if (this.view.shows(event.x, event.y, reach)) show(event, run);
      }
    });
  }

  /** Dims whatever `draw` puts in the rings, streaks, lines and sprites, or adds to `Particles`. */
  faded(strength: number, draw: () => void): void {
    if (strength === 1) return draw();
    const firsts = new Map([...this.batches.values()].map((batch) => [batch, batch.count]));
    this.strength = strength;
    try {
      draw();
    } finally {
      this.strength = 1;
    }
    for (const batch of this.batches.values()) batch.fade(firsts.get(batch) ?? 0, strength);
  }

  /** A colour of your own as the player's palette has it: clear of the hue that means danger. Ask as you draw. */
  inPalette(colour: Colour): Colour {
    return this.filterInUse()(colour);
  }

  /** Shakes the picture, unless it is only behind the title. */
  shake(strength: number): void {
    if (!this.backdrop) this.stage.shake(strength);
  }

  /** A wave from 0 to 1 and back. It is never faster than 2.5 a second, and holds still when flashes are off. */
  pulse(perSecond: number, phase = 0): number {
    if (!this.preferences.flashes) return 0.5;
    return 0.5 + 0.5 * Math.sin((this.time * Math.min(perSecond, 2.5) + phase) * TAU);
  }

  /** The layer that shows what `inner` paints, and clears it when it is hidden. */
  layer(inner: Layer): Layer {
    return {
      listeners: inner.listeners,
      reset: (moment) => {
        this.reset(moment);
        inner.reset?.(moment);
        for (const part of this.parts) part.reset?.(moment);
      },
      draw: (moment) => {
        this.advance(moment.run, moment.seconds);
        inner.draw?.(moment);
        for (const part of this.parts) part.draw?.(moment);
        this.flush();
      },
      hide: () => {
        inner.hide?.();
        // A `draw` that threw has left instances behind, which the first flush would show.
        this.flush();
        this.flush();
      },
    };
  }

  protected reset({ run, backdrop }: Moment): void {
    this.backdrop = backdrop;
    this.started = true;
    this.atlas?.restart();
    for (const drawing of this.lasting) this.atlas?.cellOf(drawing);
    this.random = createRandom(0, 'effects');
    this.time = 0;
    this.advance(run, 0);
  }

  protected advance(run: Run, seconds: number): void {
    this.time += seconds;
    this.running = !run.held && run.outcome === 'running';
    this.view.follow(this.stage, run.get(sight));
    this.clock.x = this.time;
    this.clock.y = this.view.pixels;
  }

  private flush(): void {
    if (this.atlas?.isBehind) {
      for (const batch of this.batches.values()) if (batch instanceof Sprites) needCells(batch, this.atlas);
      this.atlas.upload();
    }
    for (const part of this.parts) part.flush?.();
  }

  private ownAtlas(): Atlas {
    return (this.atlas ??= new Atlas(this.stage.scene));
  }

  private readonly createSpriteMaterial = (scene: Scene): ShaderMaterial =>
    createSpriteMaterial(scene, this.ownAtlas()).setVector2('clock', this.clock);

  private material(create: (scene: Scene) => ShaderMaterial): ShaderMaterial {
    const material = this.materials.get(create) ?? create(this.stage.scene);
    this.materials.set(create, material);
    return material;
  }

  private shared<Kind extends Batch>(
    Kind: new (material: ShaderMaterial, capacity: number, layer: PaintLayer) => Kind,
    createMaterial: (scene: Scene) => ShaderMaterial,
    capacity: number,
    layer: PaintLayer,
  ): Kind {
    const material = this.material(createMaterial);
    const key = `${material.name} ${layer}`;
    const batch = this.batches.get(key) ?? this.add(new Kind(material, capacity, layer));
    this.batches.set(key, batch);
    return batch as Kind;
  }
}
