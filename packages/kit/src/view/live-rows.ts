import { build, isSwitchedOn, tablesOf, type ContentRow, type ContentTable, type Host } from '@fourship/core/sim';
import { liveValues } from './live-values.ts';

const known = new WeakMap<object, ReturnType<typeof tablesOf>>();

/** The rows that an ordinary run would have if it started now. A screen that reads them follows each change. */
export function liveRows<Row extends ContentRow>(host: Pick<Host, 'get'>, table: ContentTable<Row>): Row[] {
  const { values } = liveValues(host);
  const isOn = (kind: string, id: string): boolean => isSwitchedOn(values, kind, id);
  const plugins = host.get(build).sim.filter(({ id, ownScenariosOnly }) => !ownScenariosOnly && isOn('plugin', id));
  const tables = known.get(values) ?? tablesOf(plugins, values);
  known.set(values, tables);
  return ((tables.get(table.key) ?? []) as Row[]).filter(({ id }) => isOn(table.key, id));
}
