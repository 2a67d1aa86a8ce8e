import { defineService, type Point, type Schema, type Service, type SetupData } from '@fourship/core/sim';
import * as z from 'zod/mini';

/** The most seats in a match. */
export const MAX_SEATS = 4;

/** The widest and narrowest sectors, in world units. */
export const SECTOR_LIMITS = { min: 2000, max: 8000 } as const;

/** The most cache sites in a sector. */
export const MAX_SITES = 512;

/** The most beacons in a sector, and the most wrecks. */
export const MAX_LANDMARKS = 32;

/** The most ambushes that can lie armed at once. */
export const MAX_AMBUSHES = 64;

/** Ticks between two points of a route. */
export const ROUTE_STEP = 10;

/** A place where a cache can lie. */
export interface Site extends Point {
  /** It belongs to a wreck: rich, guarded and restocked every round. */
  readonly rich: boolean;
}

/** The map of a match. It is a square centred on the origin. */
export interface Sector {
  readonly size: number;
  readonly beacons: readonly Point[];
  readonly wrecks: readonly Point[];
  readonly sites: readonly Site[];
}

/** An armed ambush, as one sortie meets it. */
export interface ArmedAmbush extends Point {
  /** The seat that hid it. */
  readonly owner: number;
  /** The pilot knows where it is. */
  readonly spotted: boolean;
  /** The game time at which its owner's ghost hides it, or −1 if that was in an earlier round. */
  readonly hiddenAt: number;
}

/** A rival's flight from the round before. */
export interface Ghost {
  readonly seat: number;
  readonly hull: string;
  /** x and y, every `ROUTE_STEP` ticks. */
  readonly route: readonly number[];
}

/** Everything that a sortie starts from, besides its pilot's build. */
export interface Briefing {
  readonly sector: Sector;
  /** From 1. */
  readonly round: number;
  readonly seat: number;
  /** Every seat's name. */
  readonly names: readonly string[];
  readonly start: Point;
  /** The cargo at each site. */
  readonly stock: readonly number[];
  /** The cargo that the pilot believes to be at each site. */
  readonly known: readonly number[];
  /** The explored cells, packed. */
  readonly chart: string;
  readonly cargo: number;
  /** Banked in earlier rounds. */
  readonly banked: number;
  /** What the seat learnt as the last round closed: cargo that rivals reached first, and what its ambushes took. */
  readonly news: { readonly beaten: number; readonly plunder: number };
  /** The seat was in last place when the round began. */
  readonly trailing: boolean;
  readonly ambushes: readonly ArmedAmbush[];
  readonly ghosts: readonly Ghost[];
}

const place = { x: z.number().check(z.gte(-1e4), z.lte(1e4)), y: z.number().check(z.gte(-1e4), z.lte(1e4)) };

/** Checks a point in a sector. */
export const pointSchema: Schema<Point> = z.object(place);

/** Checks a seat's number. */
export const seatSchema: Schema<number> = z.int().check(z.gte(0), z.lt(MAX_SEATS));

/** Checks a route. */
export const routeSchema: Schema<number[]> = z.array(z.int()).check(z.maxLength(4096));

/** Checks an amount of cargo for each site. */
export const stockSchema: Schema<number[]> = z
  .array(z.int().check(z.gte(0), z.lte(9999)))
  .check(z.maxLength(MAX_SITES));

/** Checks a packed chart. */
export const chartSchema: Schema<string> = z.string().check(z.maxLength(4096), z.regex(/^[0-9a-f]*$/));

const sectorSchema = z.object({
  size: z.int().check(z.gte(SECTOR_LIMITS.min), z.lte(SECTOR_LIMITS.max)),
  beacons: z.array(pointSchema).check(z.minLength(1), z.maxLength(MAX_LANDMARKS)),
  wrecks: z.array(pointSchema).check(z.maxLength(MAX_LANDMARKS)),
  sites: z.array(z.object({ ...place, rich: z.boolean() })).check(z.maxLength(MAX_SITES)),
});

/** Hotseat's part of a setup. What it leaves out is as in the first round of a sector made from the run's seed. */
export const briefingData: SetupData<Partial<Briefing>> = {
  plugin: 'hotseat',
  schema: z.partial(
    z.object({
      sector: sectorSchema,
      round: z.int().check(z.gte(1), z.lte(99)),
      seat: seatSchema,
      names: z.array(z.string().check(z.maxLength(64))).check(z.maxLength(MAX_SEATS)),
      start: pointSchema,
      stock: stockSchema,
      known: stockSchema,
      chart: chartSchema,
      cargo: z.uint32(),
      banked: z.uint32(),
      news: z.object({ beaten: z.uint32(), plunder: z.uint32() }),
      trailing: z.boolean(),
      ambushes: z
        .array(z.object({ ...place, owner: seatSchema, spotted: z.boolean(), hiddenAt: z.int() }))
        .check(z.maxLength(MAX_AMBUSHES)),
      ghosts: z
        .array(z.object({ seat: seatSchema, hull: z.string(), route: routeSchema }))
        .check(z.maxLength(MAX_SEATS)),
    }),
  ),
};

/** A sortie's briefing, with nothing left out. */
export const briefing: Service<Briefing> = defineService('hotseat.briefing');
