import { defineContent, type ContentTable } from '@fourship/core/sim';
import { paramsSchema, type Params } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import type { NamedRow } from './gear.ts';
import { between, idSchema, namedRowShape } from './schemas.ts';

/** A kind of enemy. */
export interface EnemyRow extends NamedRow {
  /** The id of an `enemyBehaviours` item. `chase` flies at the nearest pilot. */
  readonly behaviour: string;
  /** The behaviour's numbers. Any that are left out take its defaults. */
  readonly params?: Params;
  /** At the start of a solo run on the middle difficulty. */
  readonly hp: number;
  /** Units a second. */
  readonly speed: number;
  readonly radius: number;
  /** Of a touch. Its attacks are multiples of this. */
  readonly damage: number;
  readonly xp: number;
  /** The id of the enemy that its behaviour releases, if it releases any. */
  readonly spawns?: string;
  /** Makes it a boss, with this many phases spread evenly over its health. */
  readonly phases?: number;
}

/** An elite's radius, against its kind's, unless the `elites` row of `mechanics` has another `size`. */
export const ELITE_SIZE = 1.6;

/**
 * At most 255. Built in, in the order that a mission brings them: `mote` (chases), `dart` (fast, zigzags), `spitter`
 * (keeps its distance and shoots), `splitter` (bursts into `shard`s), `ram` (winds up, then charges), `weaver` (spins
 * webs), `comet` (crosses the field in squadrons), `bomber` (lights a fuse), `aegis` (a shield on its `heading` side),
 * `orbiter` (circles inwards), `mender` (heals others), `blinker` (teleports), `sniper` (a long aimed line), `brood`
 * (hatches shards) and `leech` (drains from nearby). The bosses are `warden` (rings of shots, and charges), `widow`
 * (webs, acid and young) and `eclipse` (spirals and lasers).
 */
export const enemyKinds: ContentTable<EnemyRow> = defineContent<EnemyRow>(
  'survival.enemies',
  z.object({
    ...namedRowShape,
    behaviour: idSchema,
    params: z.optional(paramsSchema),
    hp: between(1, 1e7),
    speed: between(0, 1000),
    radius: between(2, 150),
    damage: between(0, 1000),
    xp: between(0, 100_000),
    spawns: z.optional(idSchema),
    phases: z.optional(z.int().check(z.gte(1), z.lte(8))),
  }),
);

/** Straight lines through `[second, value]` points, a second or more apart. Past the last it keeps its last slope. */
export type Curve = readonly (readonly [second: number, value: number])[];

/** How the pressure of a run grows. */
export interface ScheduleRow {
  readonly id: string;
  /** How many enemies are kept on the field for one pilot. */
  readonly crowd: Curve;
  /** A multiplier on their health. */
  readonly toughness: Curve;
  /** A multiplier on their damage. */
  readonly ferocity: Curve;
  /** A multiplier on the XP of gems; 1 when left out. */
  readonly xp?: number;
  /** The crowd is the same for any crew and difficulty, arrives at once, and may fill the whole arena. */
  readonly flood?: boolean;
}

// Points any closer could make a slope that overflows.
const isInOrder = (points: Curve): boolean =>
  points.every(([second], at) => at === 0 || second >= points[at - 1][0] + 1);

const curve = z
  .array(z.tuple([between(0, 1e6), between(0, 1e6)]))
  .check(z.minLength(1), z.maxLength(64), z.refine(isInOrder, 'each point must come at least a second after the last'));

/** Built in: `mission`, `endless` and `swarm`. */
export const schedules: ContentTable<ScheduleRow> = defineContent<ScheduleRow>(
  'survival.schedules',
  z.object({
    id: idSchema,
    crowd: curve,
    toughness: curve,
    ferocity: curve,
    xp: z.optional(between(0, 100)),
    flood: z.optional(z.boolean()),
  }),
  { fixed: true },
);

/** When an enemy comes, and how. Give `weight` to mix it into the crowd, `formation` for a set piece, or both. */
export interface WaveRow {
  readonly id: string;
  /** An `enemyKinds` id. */
  readonly enemy: string;
  /** `mission` and `endless`, when left out. */
  readonly schedules?: readonly string[];
  /** The `arena.sector` whose own wave this is. A sector that has any for a schedule gets no others. */
  readonly sector?: string;
  /** The second at which it starts. */
  readonly from: number;
  /** Its share of the crowd. The built-in `mote` has 100, and a specialist about 4. */
  readonly weight?: number;
  /** Arrives at `from`: all round the crew, together from one side, or in a line abreast. */
  readonly formation?: 'ring' | 'pack' | 'line';
  /** How many are in the formation; 1 when left out. */
  readonly count?: number;
  /** Seconds after which the formation comes again. */
  readonly every?: number;
  readonly elite?: boolean;
}

/** Add a row to bring an enemy into runs. At most 1,024. */
export const waves: ContentTable<WaveRow> = defineContent<WaveRow>(
  'survival.waves',
  z.object({
    id: idSchema,
    enemy: idSchema,
    schedules: z.optional(z.array(idSchema).check(z.maxLength(64))),
    sector: z.optional(idSchema),
    from: between(0, 1e6),
    weight: z.optional(between(0, 1e6)),
    formation: z.optional(z.enum(['ring', 'pack', 'line'])),
    count: z.optional(z.int().check(z.gte(1), z.lte(500))),
    every: z.optional(between(1, 1e6)),
    elite: z.optional(z.boolean()),
  }),
  { needs: ({ enemy }) => [[enemyKinds, enemy]] },
);
