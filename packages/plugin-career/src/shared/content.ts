import {
  isSwitchedOn,
  modesOn,
  parse,
  tablesOf,
  type ContentRow,
  type ContentTable,
  type SimPlugin,
  type TunableValues,
} from '@fourship/core/sim';
import { composeSlot, msg, roomOptions, t } from '@fourship/kit/sim';
import { enemyKinds, hulls, passives, perkKinds, reactions, weapons } from '@fourship/plugin-survival/contract';
import { goals, measures, paints, type GoalRow, type Measure } from '../contract/index.ts';

/** Something that a goal can name or unlock, or the codex list. */
export interface Thing {
  /** `KIND:ID`. */
  readonly ref: string;
  readonly kind: string;
  /** What one of its kind is called. */
  readonly label: string;
  readonly row: ContentRow & { readonly name: string; readonly description?: string };
}

/** A build's goals and all that they can speak of, less whatever is switched off. */
export interface Content {
  /** Those that can be reached in this build. Their `unlocks` name only things that it has. */
  readonly goals: readonly GoalRow[];
  readonly things: ReadonlyMap<string, Thing>;
  /** The goals that unlock each thing that is locked at first, by its `ref`. */
  readonly openers: ReadonlyMap<string, readonly GoalRow[]>;
  /** The plural of each kind of perk, by its id. */
  readonly perkKinds: ReadonlyMap<string, string>;
  /** Other plugins' measures. */
  readonly measures: readonly Measure[];
}

/** Tags of these kinds name a thing, and a goal cannot be reached without it. */
const NAMING_KINDS = ['mode', 'sector', 'hull', 'gun', 'weapon', 'passive', 'enemy', 'boss', 'reaction'];

/** The kind and the id in `KIND:ID`. */
export function partsOf(ref: string): [kind: string, id: string] {
  const [kind, ...id] = ref.split(':');
  return [kind, id.join(':')];
}

type RowsOf = <Row extends ContentRow>(table: ContentTable<Row>) => Row[];

function listThings(sim: readonly SimPlugin[], values: TunableValues, rowsOf: RowsOf): Thing[] {
  const family = (kind: string, label: string, rows: readonly Thing['row'][]): Thing[] =>
    rows.map((row) => ({ ref: `${kind}:${row.id}`, kind, label, row }));
  const isGun = ({ aimed, evolves }: { aimed?: boolean; evolves?: object }): boolean => aimed === true && !evolves;
  const modes = sim.flatMap(({ scenarios = [] }) => scenarios).filter(({ id }) => modesOn(sim, values).includes(id));
  const options = composeSlot(sim, roomOptions).all(roomOptions);
  return [
    ...family(
      'mode',
      msg('Mode'),
      modes.map(({ id, label }) => ({ id, name: label })),
    ),
    ...family('hull', msg('Hull'), rowsOf(hulls)),
    ...family('gun', msg('Gun'), rowsOf(weapons).filter(isGun)),
    ...family(
      'weapon',
      msg('Weapon'),
      rowsOf(weapons).filter((row) => !isGun(row)),
    ),
    ...family('passive', msg('Passive'), rowsOf(passives)),
    ...family('reaction', msg('Reaction'), rowsOf(reactions)),
    ...family(
      'enemy',
      msg('Enemy'),
      rowsOf(enemyKinds).filter(({ phases }) => !phases),
    ),
    ...family(
      'boss',
      msg('Boss'),
      rowsOf(enemyKinds).filter(({ phases }) => phases),
    ),
    ...family(
      'paint',
      msg('Paint'),
      rowsOf(paints).map((row) => parse(paints.schema, row, `The paint "${row.id}"`)),
    ),
    ...composeSlot(sim, perkKinds)
      .all(perkKinds)
      .flatMap(({ id, label, table }) => family(id, label, rowsOf(table))),
    ...options.flatMap(({ id, label, choices }) => {
      const offered = choices.filter(({ switches = [] }) => switches.every((key) => values[key] !== 0));
      return family(
        id,
        label,
        offered.map(({ value, label: name, description }) => ({ id: `${value}`, name, description })),
      );
    }),
  ];
}

/** `pluginIds` are those of the whole build, since some plugins have no `./sim` entry. */
export function readContent(
  build: readonly SimPlugin[],
  pluginIds: readonly string[],
  values: TunableValues = {},
): Content {
  const isOn = (id: string): boolean => isSwitchedOn(values, 'plugin', id);
  const sim = build.filter(({ id }) => isOn(id));
  const tables = tablesOf(
    sim.filter(({ ownScenariosOnly }) => !ownScenariosOnly),
    values,
  );
  const rowsOf: RowsOf = <Row extends ContentRow>({ key }: ContentTable<Row>) =>
    ((tables.get(key) ?? []) as Row[]).filter(({ id }) => isSwitchedOn(values, key, id));
  const things = new Map(listThings(sim, values, rowsOf).map((thing) => [thing.ref, thing]));

  const isThere = (tag: string): boolean =>
    !NAMING_KINDS.includes(partsOf(tag)[0]) || !tag.includes(':') || things.has(tag);
  const hasPlugin = (id: string): boolean => isOn(id) && (pluginIds.includes(id) || sim.some((each) => each.id === id));
  const offered = rowsOf(goals)
    .map((row) => parse(goals.schema, row, `The goal "${row.id}"`))
    .filter(({ measure, when = [], needs = [] }) => [measure, ...when].every(isThere) && needs.every(hasPlugin))
    .map((goal) => ({ ...goal, unlocks: goal.unlocks?.filter((ref) => things.has(ref)) }));

  const openers = new Map<string, GoalRow[]>();
  for (const goal of offered)
    for (const ref of goal.unlocks ?? []) openers.set(ref, [...(openers.get(ref) ?? []), goal]);
  // Nothing is kept from somebody who flies alone, even if its own goal has gone from the build.
  for (const [ref, all] of openers) if (all.every(needsCrew)) openers.delete(ref);
  return {
    goals: offered,
    things,
    openers,
    perkKinds: new Map(
      composeSlot(sim, perkKinds)
        .all(perkKinds)
        .map(({ id, plural }) => [id, plural]),
    ),
    measures: composeSlot(sim, measures).all(measures),
  };
}

/** Whether it takes more than one pilot. */
export function needsCrew({ atLeast }: GoalRow): boolean {
  return (atLeast?.crew ?? 1) > 1;
}

/** The things of one kind, in their table's order. */
export function thingsOf({ things }: Content, kind: string): Thing[] {
  return [...things.values()].filter((thing) => thing.kind === kind);
}

/** What a thing is called in the player's language, by the first of these kinds that has the id. Failing that, the id. */
export function nameOf({ things }: Content, id: string, ...kinds: string[]): string {
  return t(kinds.flatMap((kind) => things.get(`${kind}:${id}`)?.row.name ?? []).at(0) ?? id);
}

/** The kinds of thing that the codex lists, in its order. */
export function codexKindsOf({ perkKinds: perks }: Content): string[] {
  return ['hull', 'gun', 'weapon', 'passive', ...perks.keys(), 'reaction', 'enemy', 'boss', 'sector'];
}
