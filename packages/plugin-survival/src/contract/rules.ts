import { defineContent, type ContentTable, type Schema, type SetupData } from '@fourship/core/sim';
import { paramsSchema, type Params } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import { between, idSchema, pilotStatsSchema } from './schemas.ts';
import type { PilotStats } from './stats.ts';

/** The values of the `difficulty` option of `mission`, `endless` and `swarm`, easiest first. */
export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;

/** One of `DIFFICULTIES`. */
export type Difficulty = (typeof DIFFICULTIES)[number];

/** How survival behaves in one run. Read them from `Field.rules`. */
export interface Rules {
  /** The arena is centred on (0, 0). 3200 by 2400 by default; each side is from 800 to 16,000. */
  readonly width: number;
  readonly height: number;
  /** A `schedules` id, or `none`, the default. */
  readonly schedule: string;
  /** Where the schedule's clock starts, in seconds. */
  readonly startSecond: number;
  /** The run's nominal length on that clock, or 0, the default, for none. */
  readonly seconds: number;
  /** At `seconds` the run is won: by `time` alone, once no `boss` is left, or `never`, the default. */
  readonly wonBy: 'time' | 'boss' | 'never';
  /** Whether the run is lost when all are down; one who is parked gets 30 s to come back. True by default. */
  readonly losable: boolean;
  /** A level-up `hold`s the run, by default, or `shield`s that pilot and picks for them after a while. */
  readonly levelUp: 'hold' | 'shield';
  /** Whether a loadout may bring a whole build, and not just a first weapon. False by default. */
  readonly carriedBuilds: boolean;
  /** Whether pilots may send `summonCommand`. False by default. */
  readonly summons: boolean;
  /** For measuring: keeps this many enemies of mixed kinds on the field, in place of the schedule. */
  readonly steadyEnemies: number;
  /** A scenario option named `difficulty` overrides this. */
  readonly difficulty: Difficulty;
}

/** The most enemies that a run holds. */
export const MAX_ENEMIES = 24_000;

const side = between(800, 16_000);
const seconds = between(0, 86_400);
const someRules = z.partial(
  z.strictObject({
    width: side,
    height: side,
    schedule: idSchema,
    startSecond: seconds,
    seconds,
    wonBy: z.enum(['time', 'boss', 'never']),
    losable: z.boolean(),
    levelUp: z.enum(['hold', 'shield']),
    carriedBuilds: z.boolean(),
    summons: z.boolean(),
    steadyEnemies: z.int().check(z.gte(0), z.lte(MAX_ENEMIES)),
    difficulty: z.enum(DIFFICULTIES),
  }),
);

/** The rules of the scenario with this id, where they differ from the defaults. */
export interface ScenarioRulesRow extends Partial<Rules> {
  readonly id: string;
}

/** Add a row for your own scenario. One without a row has an empty arena and no win. */
export const scenarioRules: ContentTable<ScenarioRulesRow> = defineContent<ScenarioRulesRow>(
  'survival.scenario-rules',
  z.extend(someRules, { id: idSchema }),
  { fixed: true },
);

/** The numbers of one part of the game. Any that are left out take their defaults. */
export interface MechanicRow {
  readonly id: string;
  readonly params?: Params;
}

/**
 * For patching: `mechanics.patch('drones', { params: { range: 400 } })`. The rows are `easy`, `normal`, `hard`, `crews`,
 * `ships`, `drones`, `horde`, `elites`, `formations`, `idlers`, `drops`, `levels`, `offers`, `supplies` and `swarm`.
 */
export const mechanics: ContentTable<MechanicRow> = defineContent<MechanicRow>(
  'survival.mechanics',
  z.object({ id: idSchema, params: z.optional(paramsSchema) }),
  { fixed: true },
);

/** Overrides the scenario's rules for one run: `data: { survival: { levelUp: 'shield' } }`. */
export const survivalData: SetupData<Partial<Rules>> = { plugin: 'survival', schema: someRules };

/** A weapon or a passive that a pilot has. */
export type Carried = { readonly id: string; readonly level: number };

/** A crew member's `loadout`. One that names an unknown id or breaks a limit is refused at joining. */
export type Loadout = {
  readonly hull?: string;
  /** The aimed gun to start with. The run's first, when left out. */
  readonly gun?: string;
  /** An automatic weapon to start with, beside the aimed gun. */
  readonly firstWeapon?: string;
  /** The weapons that offers may hold, beside those with no price. All of them, when left out. */
  readonly unlockedWeapons?: readonly string[];
  /** The hulls to switch to, beside those with no price. All of them, when left out. */
  readonly unlockedHulls?: readonly string[];
  /** The perks, of any kind, that offers never hold. */
  readonly barredPerks?: readonly string[];
  /** For a plugin that gives ships `liveries`. */
  readonly paint?: string;
  /** Each from 0 to its `BONUS_CAPS`. */
  readonly bonuses?: Partial<PilotStats>;
  /** Needs the rule `carriedBuilds`. `Field.loadout` makes one. */
  readonly build?: {
    /** Up to six. The aimed gun is added if it is missing. */
    readonly weapons: readonly Carried[];
    readonly passives: readonly Carried[];
    readonly level: number;
    readonly xp?: number;
    /** Cards earned and not yet picked. */
    readonly cards?: number;
    /** The supply cards, `damage` and `health`, with how many of each as its level. */
    readonly supplies?: readonly Carried[];
    /** What offers never hold, as after a banish. */
    readonly barredWeapons?: readonly string[];
    readonly barredPassives?: readonly string[];
  };
};

/** The most weapons that a pilot has, the aimed gun among them, and the most passives. */
export const BUILD_SLOTS = 6;

const ids = z.optional(z.array(idSchema).check(z.maxLength(255)));
const carried = z.array(z.object({ id: idSchema, level: z.int().check(z.gte(1)) })).check(z.maxLength(BUILD_SLOTS));

/** Checks a loadout's shape. Joining checks its ids and limits against the run. */
export const loadoutSchema: Schema<Loadout> = z.strictObject({
  hull: z.optional(idSchema),
  gun: z.optional(idSchema),
  firstWeapon: z.optional(idSchema),
  unlockedWeapons: ids,
  unlockedHulls: ids,
  barredPerks: ids,
  paint: z.optional(z.string().check(z.maxLength(64))),
  bonuses: z.optional(pilotStatsSchema),
  build: z.optional(
    z.strictObject({
      weapons: carried,
      passives: carried,
      level: z.int().check(z.gte(1), z.lte(10_000)),
      xp: z.optional(between(0, 1e9)),
      cards: z.optional(z.int().check(z.gte(0), z.lte(10_000))),
      supplies: z.optional(carried),
      barredWeapons: ids,
      barredPassives: ids,
    }),
  ),
});
