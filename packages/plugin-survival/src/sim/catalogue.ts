import { FourshipError, type ContentRow, type ContentTable, type Slot, type TickContext } from '@fourship/core/sim';
import { behaviourFor, readParams, type Behaviour, type Params, type ParamsOf } from '@fourship/kit/sim';
import {
  ELEMENTS,
  enemyBehaviours,
  enemyKinds,
  hulls,
  hullTraits,
  mechanics,
  passives,
  reactions,
  weaponBehaviours,
  weapons,
  type EnemyBehaviour,
  type EnemyRow,
  type HullRow,
  type HullTrait,
  type PassiveRow,
  type ReactionRow,
  type WeaponBehaviour,
  type WeaponRow,
} from '../contract/index.ts';
import { MECHANICS, type Mechanics } from './content/mechanics.ts';
import { REACTION_PARAMS } from './content/reactions.ts';
import { MAX_ROWS } from './row-set.ts';

/** A content table's rows, and the way from an id to one. */
export interface IndexedRows<Row> {
  readonly rows: readonly Row[];
  /** Throws if there is no such row, naming the id and any `user`: the row of content that names it. */
  indexOf(id: string, user?: string): number;
  /** Whether the run lacks the row, and a switch may be why. */
  isWithheld(id: string): boolean;
}

/** Which two rows make an evolution. */
export interface Recipe {
  readonly evolution: number;
  readonly weapon: number;
  readonly passive: number;
}

/** A run's content, checked and with every id looked up. Each list is by the index of the row that it is about. */
export interface Catalogue {
  readonly hulls: IndexedRows<HullRow>;
  readonly weapons: IndexedRows<WeaponRow>;
  readonly passives: IndexedRows<PassiveRow>;
  readonly enemies: IndexedRows<EnemyRow>;
  readonly reactions: readonly (ReactionRow & ParamsOf<typeof REACTION_PARAMS>)[];
  readonly traits: readonly (HullTrait | undefined)[];
  readonly weaponBehaviours: readonly Complete<WeaponBehaviour>[];
  readonly enemyBehaviours: readonly Complete<EnemyBehaviour>[];
  readonly recipes: readonly Recipe[];
  /** For an evolution, what makes it. */
  readonly recipeOf: readonly (Recipe | undefined)[];
  /** The gun that every pilot starts with. */
  readonly gun: number;
  readonly elementOf: Uint8Array;
  /** The reaction of elements a and b, at `a * 8 + b`, or −1. */
  readonly reactionOf: Int16Array;
  /** At `kind * 2 + elite`. */
  readonly radii: Float32Array;
  readonly speeds: Float32Array;
  readonly isBoss: Uint8Array;
  /** 1 for a kind whose behaviour does not steer it. */
  readonly onlyChases: Uint8Array;
  /** 1 for a kind that, while it roams, need not steer on every tick. */
  readonly coasts: Uint8Array;
}

/** With every hook present, if only as undefined: objects of one shape are far quicker to read in a hot loop. */
type Complete<T> = { readonly [Hook in Exclude<keyof T, keyof Behaviour>]: T[Hook] | undefined };

/** A table's rows, unless there are more than `most`. */
export function readRows<Row extends ContentRow>(
  context: TickContext,
  table: ContentTable<Row>,
  most: number = MAX_ROWS,
): readonly Row[] {
  const rows = context.content(table);
  if (rows.length > most) throw new FourshipError(`"${table.key}" has ${rows.length} rows; the most is ${most}.`);
  return rows;
}

function indexRows<Row extends ContentRow>(
  context: TickContext,
  table: ContentTable<Row>,
  what: string,
): IndexedRows<Row> {
  const rows = readRows(context, table);
  const indexes = new Map(rows.map(({ id }, index) => [id, index]));
  const isWithheld = (id: string): boolean => context.setup.switchedOff !== undefined && !indexes.has(id);
  return {
    rows,
    isWithheld,
    indexOf(id, user) {
      const index = indexes.get(id);
      if (index !== undefined) return index;
      const remedy = isWithheld(id) ? 'switch that off too' : 'patch or remove that too';
      const advice = user ? `, but ${user} names it: ${remedy}` : '';
      throw new FourshipError(`There is no ${what} "${id}" in this run${advice}.`, {
        code: 'missing-row',
        values: { id },
      });
    },
  };
}

/** The behaviour that a row names, with that row's params. */
export function named<B extends Behaviour>(
  context: TickContext,
  slot: Slot<B>,
  id: string,
  row: ContentRow & { params?: Params },
): B {
  const found = context.all(slot).filter((item) => item.id === id);
  if (found.length === 1) return behaviourFor(found[0], row);
  const fault = found.length === 0 ? 'no plugin in this run provides' : 'two plugins provide: rename one';
  throw new FourshipError(`"${row.id}" needs "${id}" from "${slot.key}", which ${fault}.`);
}

function indexReactions(rows: readonly ReactionRow[]): Int16Array {
  const table = new Int16Array(64).fill(-1);
  rows.forEach(({ elements }, index) => {
    const [a, b] = elements.map((element) => ELEMENTS.indexOf(element));
    table[a * 8 + b] = table[b * 8 + a] = index;
  });
  return table;
}

/** An evolution takes its weapon's place in a build, so the two must belong in the same one. */
function listRecipes(arms: IndexedRows<WeaponRow>, upgrades: IndexedRows<PassiveRow>): Recipe[] {
  return arms.rows.flatMap(({ id, aimed = false, evolves }, evolution) => {
    if (!evolves) return [];
    const weapon = arms.indexOf(evolves.weapon, `the evolution "${id}"`);
    const root = arms.rows[weapon];
    if (root.evolves) throw new FourshipError(`"${id}" cannot evolve from "${root.id}", which is an evolution itself.`);
    if (aimed !== (root.aimed ?? false))
      throw new FourshipError(`"${id}" evolves from "${root.id}", so both must be aimed, or neither.`);
    return { evolution, weapon, passive: upgrades.indexOf(evolves.passive, `the evolution "${id}"`) };
  });
}

/** Content may come from a file, so a row that names something missing is refused here, before the first tick. */
export function createCatalogue(context: TickContext, { elites }: Mechanics): Catalogue {
  const tables = {
    hulls: indexRows(context, hulls, 'hull'),
    weapons: indexRows(context, weapons, 'weapon'),
    passives: indexRows(context, passives, 'passive'),
    enemies: indexRows(context, enemyKinds, 'enemy'),
  };
  const kinds = tables.enemies.rows;
  const arms = tables.weapons.rows;
  const gun = arms.findIndex(({ aimed, evolves }) => aimed && !evolves);
  if (gun < 0 || tables.hulls.rows.length === 0) throw new FourshipError('A run needs a hull and an aimed gun.');
  for (const { id, spawns } of kinds) if (spawns !== undefined) tables.enemies.indexOf(spawns, `the enemy "${id}"`);
  const conduct = kinds.map((row) => {
    const { steer, coasts, blocks, died } = named(context, enemyBehaviours, row.behaviour, row);
    return { steer, coasts, blocks, died };
  });
  const recipes = listRecipes(tables.weapons, tables.passives);
  // An object that began with a spread would have a shape of its own in each run, which slows a server's every read.
  return {
    gun,
    ...tables,
    reactions: readRows(context, reactions).map((row) => ({ ...row, ...readParams(REACTION_PARAMS, row) })),
    reactionOf: indexReactions(context.content(reactions)),
    traits: tables.hulls.rows.map((row) => (row.trait ? named(context, hullTraits, row.trait, row) : undefined)),
    weaponBehaviours: arms.map((row) => {
      const { fire, sustain, steer, hit, end } = named(context, weaponBehaviours, row.behaviour, row);
      return { fire, sustain, steer, hit, end };
    }),
    enemyBehaviours: conduct,
    recipes,
    recipeOf: arms.map((_, weapon) => recipes.find(({ evolution }) => evolution === weapon)),
    elementOf: Uint8Array.from({ length: 256 }, (_, index) => ELEMENTS.indexOf(arms.at(index)?.element ?? 'none')),
    radii: Float32Array.from(kinds.flatMap(({ radius }) => [radius, radius * elites.size])),
    speeds: Float32Array.from(kinds, ({ speed }) => speed),
    isBoss: Uint8Array.from(kinds, ({ phases }) => (phases ? 1 : 0)),
    onlyChases: Uint8Array.from(conduct, ({ steer }) => (steer ? 0 : 1)),
    coasts: Uint8Array.from(conduct, ({ steer, coasts }) => (coasts || !steer ? 1 : 0)),
  };
}

/** A row that a setup lacks, as every released one does, has its defaults. */
export function readMechanics(context: TickContext): Mechanics {
  const rows = context.content(mechanics);
  const stray = rows.find(({ id }) => !Object.hasOwn(MECHANICS, id));
  if (stray) throw new FourshipError(`The game has no mechanic "${stray.id}".`, { code: 'missing-row' });
  const read = Object.entries(MECHANICS).map(([id, shape]) => [
    id,
    readParams(shape, rows.find((row) => row.id === id) ?? { id }),
  ]);
  return Object.fromEntries(read) as Mechanics;
}
