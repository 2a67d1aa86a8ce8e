import { terminal } from '@fourship/core/server';
import { build, FourshipError, keysOf, tablesOf, type Host } from '@fourship/core/sim';
import { inColumns } from './in-columns.ts';

/** `fourship content tables`. */
export function tables(host: Host, json: boolean | undefined): void {
  const ids = [...tablesOf(host.get(build).sim)].map(([table, rows]) => [table, rows.map(({ id }) => id)] as const);
  const text = inColumns([['TABLE', 'ROWS'], ...ids.map(([table, rows]) => [table, rows.join(', ')])]);
  host.get(terminal).result(json, Object.fromEntries(ids), text);
}

/** `fourship content list`. Each of `within` is a key, or the part of some keys before a dot. */
export function list(host: Host, within: readonly string[], json: boolean | undefined): void {
  const all = keysOf(host.get(build).sim).filter(({ cell }) => cell);
  const isIn = (key: string, start: string): boolean => `${key}.`.startsWith(start.replace(/\.?$/, '.'));
  const unknown = within.find((start) => !all.some(({ key }) => isIn(key, start)));
  if (unknown !== undefined) {
    throw new FourshipError(
      `No content key starts with ${unknown}: "fourship content tables" lists the tables and rows.`,
    );
  }
  const listed = all
    .filter(({ key }) => within.length === 0 || within.some((start) => isIn(key, start)))
    .map(({ key, default: stock, min, max, integer, cell }) => ({ key, default: stock, min, max, integer, ...cell }));
  const rows = listed.map(({ key, default: stock, min, max, integer }) => [
    key,
    `${stock}`,
    `${min} to ${max}${integer ? ', whole' : ''}`,
  ]);
  host.get(terminal).result(json, listed, inColumns([['KEY', 'DEFAULT', 'BOUNDS'], ...rows]));
}
