import { FourshipError, type ContentRow, type ContentTable, type Slot, type TickContext } from '@fourship/core/sim';
import {
  ELEMENTS,
  ELITE_SIZE,
  enemyBehaviours,
  enemyKinds,
  hulls,
  hullTraits,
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
import { MAX_ROWS } from './row-set.ts';

/** A content table's rows, and the way from an id to one. */
export interface Shelf<Row> {
  readonly rows: readonly Row[];
  /** Throws, naming the id, if there is no such row. */
  indexOf(id: string): number;
}

/** Which two rows make an evolution. */
export interface Recipe {
  readonly evolution: number;
  readonly weapon: number;
  readonly passive: number;
}

/** A run's content, checked and with every id looked up. Each list is by the index of the row that it is about. */
export interface Catalogue {
  readonly hulls: Shelf<HullRow>;
  readonly weapons: Shelf<WeaponRow>;
  readonly passives: Shelf<PassiveRow>;
  readonly enemies: Shelf<EnemyRow>;
  readonly reactions: readonly ReactionRow[];
  readonly traits: readonly (HullTrait | undefined)[];
  readonly weaponBehaviours: readonly Complete<WeaponBehaviour>[];
  readonly enemyBehaviours: readonly Complete<EnemyBehaviour>[];
  readonly recipes: readonly Recipe[];
  /** The gun that every pilot starts with. */
  readonly gun: number;
  readonly elementOf: Uint8Array;
  /** The reaction of elements a and b, at `a * 8 + b`, or −1. */
  readonly reactionOf: Int16Array;
  /** At `kind * 2 + elite`. */
  readonly radii: Float32Array;
  readonly speeds: Float32Array;
  readonly isBoss: Uint8Array;
}

/** With every hook present, if only as undefined: objects of one shape are far quicker to read in a hot loop. */
type Complete<T> = { readonly [Hook in Exclude<keyof T, 'id'>]: T[Hook] | undefined };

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

function shelve<Row extends ContentRow>(context: TickContext, table: ContentTable<Row>, what: string): Shelf<Row> {
  const rows = readRows(context, table);
  const indexes = new Map(rows.map(({ id }, index) => [id, index]));
  return {
    rows,
    indexOf(id) {
      const index = indexes.get(id);
      if (index === undefined) throw new FourshipError(`There is no ${what} "${id}" in this run.`);
      return index;
    },
  };
}

function named<T extends { readonly id: string }>(context: TickContext, slot: Slot<T>, id: string, user: string): T {
  const found = context.all(slot).filter((item) => item.id === id);
  if (found.length === 1) return found[0];
  const fault = found.length === 0 ? 'no plugin in this run provides' : 'two plugins provide: rename one';
  throw new FourshipError(`"${user}" needs "${id}" from "${slot.key}", which ${fault}.`);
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
function listRecipes(arms: Shelf<WeaponRow>, upgrades: Shelf<PassiveRow>): Recipe[] {
  return arms.rows.flatMap(({ id, aimed = false, evolves }, evolution) => {
    if (!evolves) return [];
    const weapon = arms.indexOf(evolves.weapon);
    const root = arms.rows[weapon];
    if (root.evolves) throw new FourshipError(`"${id}" cannot evolve from "${root.id}", which is an evolution itself.`);
    if (aimed !== (root.aimed ?? false))
      throw new FourshipError(`"${id}" evolves from "${root.id}", so both must be aimed, or neither.`);
    return { evolution, weapon, passive: upgrades.indexOf(evolves.passive) };
  });
}

/** Content may come from a file, so a row that names something missing is refused here, before the first tick. */
export function createCatalogue(context: TickContext): Catalogue {
  const shelves = {
    hulls: shelve(context, hulls, 'hull'),
    weapons: shelve(context, weapons, 'weapon'),
    passives: shelve(context, passives, 'passive'),
    enemies: shelve(context, enemyKinds, 'enemy'),
  };
  const kinds = shelves.enemies.rows;
  const arms = shelves.weapons.rows;
  const gun = arms.findIndex(({ aimed, evolves }) => aimed && !evolves);
  if (gun < 0 || shelves.hulls.rows.length === 0) throw new FourshipError('A run needs a hull and an aimed gun.');
  for (const { spawns } of kinds) if (spawns !== undefined) shelves.enemies.indexOf(spawns);
  return {
    ...shelves,
    gun,
    reactions: readRows(context, reactions),
    reactionOf: indexReactions(context.content(reactions)),
    traits: shelves.hulls.rows.map(({ id, trait }) => (trait ? named(context, hullTraits, trait, id) : undefined)),
    weaponBehaviours: arms.map(({ id, behaviour }) => {
      const { fire, sustain, steer, hit, end } = named(context, weaponBehaviours, behaviour, id);
      return { fire, sustain, steer, hit, end };
    }),
    enemyBehaviours: kinds.map(({ id, behaviour }) => {
      const { steer, blocks, died } = named(context, enemyBehaviours, behaviour, id);
      return { steer, blocks, died };
    }),
    recipes: listRecipes(shelves.weapons, shelves.passives),
    elementOf: Uint8Array.from({ length: 256 }, (_, index) => ELEMENTS.indexOf(arms.at(index)?.element ?? 'none')),
    radii: Float32Array.from(kinds.flatMap(({ radius }) => [radius, radius * ELITE_SIZE])),
    speeds: Float32Array.from(kinds, ({ speed }) => speed),
    isBoss: Uint8Array.from(kinds, ({ phases }) => (phases ? 1 : 0)),
  };
}
