import type { ContentRow, ContentTable } from '../content.ts';
import type { SimPlugin } from '../plugin.ts';
import type { TunableValues } from '../tunables.ts';

/** The key of a switch. `kind` is `mode` for a scenario, `plugin`, or a content table's key for one of its rows. */
export function switchKey(kind: string, id: string): string {
  return `Switch.${kind}.${id}`;
}

/** A switch is on unless its value is 0. */
export function isSwitchedOn(values: TunableValues, kind: string, id: string): boolean {
  return values[switchKey(kind, id)] !== 0;
}

/** The keys of the switches that are off, in one order. */
export function switchesOff(values: TunableValues): string[] {
  return Object.keys(values)
    .filter((key) => key.startsWith('Switch.') && values[key] === 0)
    .sort();
}

/** The ids of the scenarios in which a run may start: those that are on, in plugins that are on. */
export function modesOn(plugins: readonly SimPlugin[], values: TunableValues): string[] {
  return plugins
    .filter(({ id }) => isSwitchedOn(values, 'plugin', id))
    .flatMap(({ scenarios = [] }) => scenarios.map(({ id }) => id))
    .filter((id) => isSwitchedOn(values, 'mode', id));
}

type Content = Readonly<Record<string, readonly ContentRow[]>>;

/** Each table's rows, less those that are switched off and those that need a row which has gone. */
export function rowsOn(tables: readonly ContentTable[], content: Content, values: TunableValues): Content {
  if (switchesOff(values).length === 0) return content;
  const isThere = ([{ key }, id]: readonly [{ key: string }, string]): boolean =>
    Object.hasOwn(content, key) && content[key].some((row) => row.id === id);
  const kept: Content = Object.fromEntries(
    tables.map((table) => [
      table.key,
      content[table.key].filter(
        (row) => isSwitchedOn(values, table.key, row.id) && (table.needs?.(row) ?? []).every(isThere),
      ),
    ]),
  );
  return tables.every(({ key }) => kept[key].length === content[key].length) ? kept : rowsOn(tables, kept, values);
}
