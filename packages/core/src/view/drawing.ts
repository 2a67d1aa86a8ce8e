import type { Scene } from '@babylonjs/core/scene.js';
import { BRAND, type Colour } from '../sim/brand.ts';
import type { Driver } from '../sim/drivers.ts';
import type { EventLog, EventType } from '../sim/events.ts';
import { defineService, defineSlot, type Host, type Lazy, type Service, type Slot } from '../sim/host/slots.ts';
import type { Point } from '../sim/maths.ts';
import type { Pilot } from '../sim/roster.ts';
import type { Run } from '../sim/run/context.ts';

export type { Colour };

/** The brand's colour for each roster slot. The game's stylesheet has them as `--p1` to `--p4`. */
export const PILOT_COLOURS: readonly Colour[] = BRAND.pilotColours;

/** A colour for CSS or a 2D canvas. */
export function cssColour([red, green, blue]: Colour, alpha = 1): string {
  return `rgb(${Math.round(red * 255)} ${Math.round(green * 255)} ${Math.round(blue * 255)} / ${alpha})`;
}

/** The middle of the view in the world, and its magnification. */
export interface CameraPose extends Point {
  zoom: number;
}

/** A width and a height. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The view at zoom 1, in world units: the area of 1280×720, and at least 985 along and 554 across. */
export function viewSizeFor(aspect: number): Size {
  const ratio = Math.max(aspect, 1 / aspect);
  const short = Math.max(Math.sqrt((1280 * 720) / ratio), 554, 985 / ratio);
  return aspect >= 1 ? { width: short * ratio, height: short } : { width: short, height: short * ratio };
}

/** The Babylon scene and how it is framed. Scene coordinates are the world's, with +z towards the viewer. */
export interface Stage {
  readonly scene: Scene;
  /** In world units at zoom 1. It depends on the aspect ratio and not on pixels. */
  readonly view: Size;
  /** In CSS pixels. */
  readonly screen: Size;
  /** This drawn frame's pose, without shake. */
  readonly pose: Readonly<CameraPose>;
  /** How much decoration to draw, from 0 to 1. It steps down when frames run long. */
  readonly detail: number;
  /** Where a point on the floor is, in CSS pixels. Writes to and returns `out`. */
  toScreen(x: number, y: number, out: Point): Point;
  /** Shakes the picture by about this many world units, unless the player has switched shake off. */
  shake(strength: number): void;
}

/** Provided by the game app. */
export const stage: Service<Stage> = defineService('stage');

/** What one drawn frame shows. The object is reused. */
export interface Moment {
  readonly run: Run;
  readonly driver: Driver;
  /** How far to draw things from their previous position to their current one. It is 1 while the run is held. */
  readonly fraction: number;
  /** Real time since the last drawn frame. It is 0 while the run is paused. */
  readonly seconds: number;
  /** The run is only the title screen's backdrop. */
  readonly backdrop: boolean;
  /** Where to draw a pilot: interpolated, or predicted by the driver. Valid until the next drawn frame. */
  positionOf(pilot: Readonly<Pilot>): Readonly<Point>;
}

/** An event type with what to do about it. Made by `listen`. */
export interface Listener {
  readonly type: EventType;
  readonly hear: (log: EventLog<never>, run: Run) => void;
}

/** Hears each non-empty log of this type, after its tick. Mute ticks are not heard. */
export function listen<E extends object>(type: EventType<E>, hear: (log: EventLog<E>, run: Run) => void): Listener {
  return { type, hear };
}

/** Something that shows or sounds a run. It is made once, and lives through many runs. It never changes one. */
export interface Layer {
  /** The picture has jumped: a new run, a seek or a resync. Forget trails, sparks and anything cached. */
  reset?(moment: Moment): void;
  draw?(moment: Moment): void;
  readonly listeners?: readonly Listener[];
  /** Nothing of this layer is wanted for now: remove it from sight and silence it. `reset` comes before any `draw`. */
  hide?(): void;
}

/** A lazily made piece of the picture. The first frame of a run waits for those that it needs. */
export interface Drawable<Create> {
  readonly id: string;
  /** Whether this run wants it. Every run does, when left out. */
  readonly when?: (run: Run) => boolean;
  /** For a layer or widget with nothing to show at first: a new run starts without it, and fetches it two seconds in. */
  readonly late?: boolean;
  readonly load: Lazy<Create>;
}

/** Meshes in the scene, and sound. */
export const worldLayers: Slot<Drawable<(host: Host) => Layer>> = defineSlot('view.world-layers');

/** DOM over the scene. Each gets its own full-screen `root`, which lets pointer events through. Never in a backdrop. */
export const hudWidgets: Slot<Drawable<(host: Host, root: HTMLElement) => Layer>> = defineSlot('view.hud-widgets');

/** Frames the picture. */
export interface Camera {
  /** Updates `pose`. On a `cut`, it goes straight to where it wants to be. */
  frame(moment: Moment, pose: CameraPose, cut: boolean): void;
}

/**
 * Of those that a run wants, the one with the highest `priority` is used. That is 0 when left out, and the stock camera
 * has −1. With none, the stage follows the first local pilot.
 */
export const cameras: Slot<Drawable<(host: Host) => Camera> & { readonly priority?: number }> =
  defineSlot('view.cameras');
