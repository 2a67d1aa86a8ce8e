import type { ContentRow, ContentTable } from '../content.ts';
import { FourshipError } from '../errors.ts';
import { createHost } from '../host/container.ts';
import type { Host } from '../host/slots.ts';
import type { SimPlugin } from '../plugin.ts';
import { findTunableProblems, tunablesOf, type Tunable, type TunableProblem, type TunableValues } from '../tunables.ts';
import { contentKeys, rowWith } from './content-keys.ts';
import { atOnce, type Steps } from './steps.ts';
import { switchKeys } from './switch-keys.ts';

/** A number that can be changed without a new build: a tunable, one in a content row, or a switch. */
export interface LiveKey extends Tunable {
  /** Where a content key's number is. The key is these three, joined by dots. */
  readonly cell?: { readonly table: string; readonly row: string; readonly path: string };
  /** What a switch turns off: `kind` is `mode`, `plugin` or a table's key. */
  readonly switches?: { readonly kind: string; readonly id: string };
  /** It is read only as a setup is made, so a change never reaches a run in flight. */
  readonly nextRun?: boolean;
  /** What is wrong with a whole set of values, if anything. Keys that share one function are refused together. */
  readonly rule?: (values: TunableValues) => string | undefined;
  /** Does the slow part of `rule` beforehand. */
  readonly prepare?: (values: TunableValues) => Steps<unknown>;
}

const listed = new WeakMap<readonly SimPlugin[], readonly LiveKey[]>();

/** Every key that `values` may hold in a build: the tunables, each number of each content row, and the switches. */
export function keysOf(plugins: readonly SimPlugin[]): readonly LiveKey[] {
  const keys = listed.get(plugins) ?? [...tunablesOf(plugins), ...everyNextRunKey(plugins)];
  listed.set(plugins, keys);
  return keys;
}

/** Enough of a build's keys to judge these values by. Those of content take long to list, and most values name none. */
export function keysFor(plugins: readonly SimPlugin[], values: Readonly<Record<string, unknown>>): readonly LiveKey[] {
  const known = listed.get(plugins);
  if (known) return known;
  const tunables = tunablesOf(plugins);
  return Object.keys(values).every((name) => tunables.some(({ key }) => key === name)) ? tunables : keysOf(plugins);
}

/** Each row once, with its host. A plugin that keeps to its own scenarios brings rows that only those have. */
function everyRow(plugins: readonly SimPlugin[]): { host: Host; table: ContentTable; row: ContentRow }[] {
  const rows = [undefined, ...plugins.filter(({ ownScenariosOnly }) => ownScenariosOnly)].flatMap((owner) => {
    const together = plugins.filter((plugin) => plugin === owner || !plugin.ownScenariosOnly);
    const host = createHost(together);
    const tables = together.flatMap(({ content = [] }) => content);
    return tables.flatMap((table) => host.all(table).map((row) => ({ host, table, row })));
  });
  const seen = new Set<string>();
  return rows.filter(({ table, row }) => !seen.has(`${table.key}.${row.id}`) && seen.add(`${table.key}.${row.id}`));
}

function everyNextRunKey(plugins: readonly SimPlugin[]): LiveKey[] {
  const rows = everyRow(plugins);
  const switches = switchKeys(
    plugins,
    rows.map(({ table, row }) => [table, row] as const),
  );
  return [...rows.flatMap(({ host, table, row }) => contentKeys(host, table, row)), ...switches];
}

/** Every row that any run of a build can have, by its table's key, with these values in it. Switches take none out. */
export function tablesOf(plugins: readonly SimPlugin[], values: TunableValues = {}): Map<string, ContentRow[]> {
  const tables = new Map(plugins.flatMap(({ content = [] }) => content.map(({ key }) => [key, [] as ContentRow[]])));
  for (const { host, table, row } of everyRow(plugins)) tables.get(table.key)?.push(rowWith(host, table, row, values));
  return tables;
}

/** One problem for each unknown key, each value out of bounds, and each key of a rule that the rest break. */
export function findValueProblems(
  keys: readonly LiveKey[],
  values: Readonly<Record<string, unknown>>,
): TunableProblem[] {
  return atOnce(findValueProblemsInSteps(keys, values));
}

/** The same in steps, since a rule may start a run of every mode. */
export function* findValueProblemsInSteps(
  keys: readonly LiveKey[],
  values: Readonly<Record<string, unknown>>,
): Steps<TunableProblem[]> {
  const problems = findTunableProblems(keys, values);
  const rest = without(values, problems);
  const changed = keys.filter(({ key, default: stock }) => Object.hasOwn(rest, key) && rest[key] !== stock);
  for (const prepare of new Set(changed.map((each) => each.prepare))) if (prepare) yield* prepare(rest);
  for (const rule of new Set(changed.map((each) => each.rule))) {
    yield;
    const fault = rule?.(rest);
    if (fault === undefined) continue;
    const refused = changed.filter((each) => each.rule === rule);
    problems.push(...refused.map(({ key }) => ({ key, message: `${key} cannot be ${rest[key]}. ${fault}` })));
  }
  return problems;
}

/** Throws, naming each bad key, unless the values are acceptable together. */
export function checkValues(keys: readonly LiveKey[], values: Readonly<Record<string, unknown>>): void {
  const problems = findValueProblems(keys, values);
  if (problems.length > 0) throw new FourshipError(problems.map(({ message }) => message).join(' '));
}

/** The values that a build can use together. Give a setup these, since live values may come from another build. */
export function usableValues(keys: readonly LiveKey[], values: TunableValues): TunableValues {
  const problems = findValueProblems(keys, values);
  return problems.length === 0 ? values : usableValues(keys, without(values, problems));
}

function without(values: Readonly<Record<string, unknown>>, problems: readonly TunableProblem[]): TunableValues {
  const bad = new Set(problems.map(({ key }) => key));
  return Object.fromEntries(Object.entries(values).filter(([key]) => !bad.has(key))) as TunableValues;
}
