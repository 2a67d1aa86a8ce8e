import { clamp, defineService, type Point, type Service } from '@fourship/core/sim';

/** The ways round the solids to the nearest of some targets. It is scratch: its answers follow from the last `leadTo`. */
export interface Ways {
  leadTo(targets: readonly Readonly<Point>[]): void;
  /** Whether a solid is in the way from here. If one is, `heading` is set to the unit vector to set off along. */
  detour(x: number, y: number, heading: Point): boolean;
}

/** The ground that a run is fought on. It is centred on (0, 0), and asking it changes nothing. */
export interface Arena {
  /** What reports call this ground. Whoever makes another of it gives it another id. */
  readonly sector?: string;
  readonly width: number;
  readonly height: number;
  /** Nothing is solid, so a hot loop may skip every question. */
  readonly open: boolean;
  /** Whether a circle overlaps a solid. The bounds are no solid. */
  isSolid(x: number, y: number, radius: number): boolean;
  /** Whether the ground would hurt a ship anywhere in a circle. Nothing does, when left out. */
  isHarmful?(x: number, y: number, radius: number): boolean;
  /** Moves a circle a short way, if it must, so that it is inside the bounds and clear of every solid. */
  keepClear(body: Point, radius: number): void;
  /** `keepClear` for a whole horde in one call, where that is quicker. A wrapper that adds solids must not pass it on. */
  keepRowsClear?(count: number, xs: Float32Array, ys: Float32Array, radiusOf: (row: number) => number): void;
  /** The share of a line that a circle travels before it meets a solid: 1 where there is a line of sight. */
  reach(x: number, y: number, x2: number, y2: number, radius?: number): number;
  /** Make one for each set of targets, before the first tick. */
  createWays(): Ways;
}

const STRAIGHT: Ways = { leadTo: () => undefined, detour: () => false };

/** An empty rectangle. */
export function openArena(width: number, height: number): Arena {
  return {
    sector: 'open',
    width,
    height,
    open: true,
    isSolid: () => false,
    keepClear(body, radius) {
      body.x = clamp(body.x, radius - width / 2, width / 2 - radius);
      body.y = clamp(body.y, radius - height / 2, height / 2 - radius);
    },
    reach: () => 1,
    createWays: () => STRAIGHT,
  };
}

/** A run's arena. The game's plugin provides an open one, and others `wrap` it to add solids. */
export const arena: Service<Arena> = defineService('arena', openArena(3200, 2400));
