import { defineContent, type ContentTable } from '@fourship/core/sim';
import { paramsSchema, type Params } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import type { Look } from './art.ts';
import type { Rarity, Role } from './card-tags.ts';
import { between, idSchema, namedRowShape, pilotStatsSchema, weaponStatsSchema } from './schemas.ts';
import type { PilotStats, WeaponStats } from './stats.ts';

/** What every hull, weapon, passive and enemy row has. */
export interface NamedRow {
  readonly id: string;
  readonly name: string;
  /** One sentence for a player. */
  readonly description: string;
  /** Hints for drawing it. Without them it gets a generated shape. */
  readonly look?: Look;
  /** For a card. It is `common` when left out, and an evolution is always shown as `legendary`. */
  readonly rarity?: Rarity;
  /** For a card: up to two. */
  readonly roles?: readonly Role[];
  /** For a card: the ids of hulls, weapons, passives and perks, and the elements, that it is good with. */
  readonly worksWith?: readonly string[];
}

const params = z.optional(paramsSchema);
const price = z.optional(z.int().check(z.gte(0), z.lte(1e6)));

/** A ship to fly. */
export interface HullRow extends NamedRow {
  readonly stats: Partial<PilotStats>;
  /** The id of a `hullTraits` item. The description says what it does. */
  readonly trait?: string;
  /** The trait's numbers. Any that are left out take its defaults. */
  readonly params?: Params;
  /** In a shop. Free from the start when left out. */
  readonly price?: number;
}

/**
 * The first row is the default. Built in: `kestrel` (all-rounder; a warp reloads), `bastion` (slow and tough; answers
 * a hit with a shockwave), `wisp` (fast and frail; its warp cuts), `matriarch` (a carrier; its drones relaunch at
 * once), `halcyon` (a medic; heals the crew) and `mirage` (a trickster; its decoy explodes).
 */
export const hulls: ContentTable<HullRow> = defineContent<HullRow>(
  'survival.hulls',
  z.object({ ...namedRowShape, stats: pilotStatsSchema, trait: z.optional(idSchema), params, price }),
);

/** The elements. An element's number, in columns and events, is its index here. */
export const ELEMENTS = ['none', 'fire', 'frost', 'shock', 'void'] as const;

/** One of `ELEMENTS`. */
export type Element = (typeof ELEMENTS)[number];

/** How a weapon's rows in `shots` are drawn. A `flame` and a `well` fill their radius; a `shell` flies overhead. */
export const SHOT_FORMS = ['bolt', 'blade', 'mine', 'missile', 'disc', 'flame', 'well', 'shell'] as const;

/** A weapon, or an evolution of one. */
export interface WeaponRow extends NamedRow {
  /** The id of a `weaponBehaviours` item. */
  readonly behaviour: string;
  /** The behaviour's numbers that no level changes. Any that are left out take its defaults. */
  readonly params?: Params;
  readonly element: Element;
  /** `bolt` when left out. */
  readonly form?: (typeof SHOT_FORMS)[number];
  /** At level 1. */
  readonly stats: Partial<WeaponStats>;
  /** What each further level adds, so the top level is `levels.length + 1`. */
  readonly levels: readonly Partial<WeaponStats>[];
  /** It is the gun that a pilot aims, with a magazine. A pilot starts with their loadout's `gun`, or the first such row. */
  readonly aimed?: boolean;
  /**
   * Makes this an evolution: it replaces `weapon` at its top level, for a pilot who has `passive`. That weapon is no
   * evolution itself, and is `aimed` if this is.
   */
  readonly evolves?: { readonly weapon: string; readonly passive: string };
  /** In a shop. Free from the start when left out. */
  readonly price?: number;
}

/**
 * Weapons and evolutions, at most 255. Built in, each with its evolution:
 *
 * | Weapon | Element | Does | Evolution |
 * | --- | --- | --- | --- |
 * | `scattergun` | none | The aimed gun: a fan of bolts | `flak-cannon`: the bolts explode |
 * | `blades` | frost | Blades orbit the ship | `glacier-halo`: two rings that cut down hostile shots |
 * | `arc` | shock | Chain lightning | `tempest`: it forks at every jump |
 * | `beam` | fire | A steady beam on the nearest enemy | `sunspear`: beams wheel about the ship |
 * | `mines` | fire | Mines left behind | `cluster-mines`: each throws out bomblets |
 * | `swarm` | shock | Homing missiles | `hive`: a kill hatches another |
 * | `nova` | frost | A ring that shoves and chills | `absolute-zero`: it freezes solid |
 * | `glaive` | frost | A disc that flies out and back | `reaper`: it grows with each cut |
 * | `wake` | fire | A burning trail | `comet-tail`: the trail explodes as it dies |
 * | `well` | void | A gravity well | `singularity`: it collapses in a blast |
 * | `rail` | shock | An instant line, the way the ship flies | `crossfire`: four ways at once |
 * | `mortar` | void | Shells on the thickest crowd | `starfall`: each shell bounces on twice |
 */
export const weapons: ContentTable<WeaponRow> = defineContent<WeaponRow>(
  'survival.weapons',
  z.object({
    ...namedRowShape,
    behaviour: idSchema,
    params,
    element: z.enum(ELEMENTS),
    form: z.optional(z.enum(SHOT_FORMS)),
    stats: weaponStatsSchema,
    levels: z.array(weaponStatsSchema).check(z.maxLength(20)),
    aimed: z.optional(z.boolean()),
    evolves: z.optional(z.object({ weapon: idSchema, passive: idSchema })),
    price,
  }),
  {
    needs: ({ evolves }) =>
      evolves
        ? [
            [weapons, evolves.weapon],
            [passives, evolves.passive],
          ]
        : [],
  },
);

/** An upgrade to a pilot's stats. */
export interface PassiveRow extends NamedRow {
  /** What each level adds. */
  readonly stats: Partial<PilotStats>;
  readonly maxLevel: number;
}

/**
 * At most 255. Built in: `overcharger` (damage), `capacitor` (fire rate), `lens` (area), `multiplexer` (count),
 * `thrusters` (speed), `plating` (health), `nanites` (repair), `tractor` (gem pull), `deflector` (armour),
 * `drone-bay`, `scanner` (XP) and `catalyst` (reactions).
 */
export const passives: ContentTable<PassiveRow> = defineContent<PassiveRow>(
  'survival.passives',
  z.object({ ...namedRowShape, stats: pilotStatsSchema, maxLevel: z.int().check(z.gte(1), z.lte(20)) }),
);

/** What happens when two elements meet on one enemy. It is stronger when they come from two pilots. */
export interface ReactionRow {
  readonly id: string;
  readonly name: string;
  readonly elements: readonly [Element, Element];
  /** At pilot level 1. */
  readonly damage: number;
  /** 0 for the one enemy. */
  readonly radius: number;
  /** Seconds for which it freezes what it hits. */
  readonly freeze?: number;
  /** Units that it throws enemies outwards; negative pulls them in. */
  readonly push?: number;
  /** `growth`, `duetReach` and `spentTicks`. */
  readonly params?: Params;
}

const amount = between(0, 1000);

/**
 * At most 255. Built in: `shatter` (fire, frost), `overload` (fire, shock), `lockdown` (frost, shock),
 * `flare` (fire, void), `implosion` (frost, void) and `rupture` (shock, void).
 */
export const reactions: ContentTable<ReactionRow> = defineContent<ReactionRow>(
  'survival.reactions',
  z.object({
    id: idSchema,
    name: namedRowShape.name,
    elements: z.tuple([z.enum(ELEMENTS), z.enum(ELEMENTS)]),
    damage: amount,
    radius: amount,
    freeze: z.optional(amount),
    push: z.optional(between(-1000, 1000)),
    params,
  }),
);
