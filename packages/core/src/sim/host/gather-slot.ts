import { FourshipError } from '../errors.ts';
import { orderByNeeds } from './order.ts';
import type { PluginEntry } from './plugins.ts';
import type { Contribution, Owned } from './slots.ts';

/** A contribution of one kind, and who gave it. */
export type Given<Kind extends Contribution['kind']> = Owned<Contribution & { readonly kind: Kind }>;

/** A slot's items: in the order that their plugins asked for, and with every patch and removal made. */
export function gatherSlot(
  key: string,
  fills: readonly Given<'slot'>[],
  edits: readonly Given<'edit'>[],
  plugins: readonly PluginEntry[],
): Owned<unknown>[] {
  const items = orderByNeeds(
    fills.map(({ plugin, value }) => ({ id: plugin, ...value })),
    (fill, other) => Boolean(fill.place?.after?.includes(other.id)) || Boolean(other.place?.before?.includes(fill.id)),
    (path) => `Plugins wait for each other in the slot "${key}" (${path}): remove a "before" or an "after".`,
  ).flatMap(({ id, values }) => values.map((value) => ({ plugin: id, value })));
  // A table that nobody fills belongs to a plugin that this build lacks.
  if (edits.length === 0 || items.length === 0) return items;

  const idOf = ({ value }: Owned<unknown>): string => (value as { id: string }).id;
  const stray = edits.find(({ value }) => !items.some((item) => idOf(item) === value.row));
  if (stray) {
    throw new FourshipError(
      `Plugin "${stray.plugin}" changes the row "${stray.value.row}" of "${key}", which has: ${items.map(idOf).join(', ')}.`,
      { code: 'missing-row' },
    );
  }
  refuseClashes(key, edits, plugins);
  return items.flatMap((item) => {
    const id = idOf(item);
    const hasNamesake = items.some((other) => other.plugin !== item.plugin && idOf(other) === id);
    const changes = edits.filter(({ value }) => value.row === id);
    // A plugin that removes another's row, and gives one under the same id, keeps its own.
    if (changes.some(({ plugin, value }) => !value.patch && !(hasNamesake && plugin === item.plugin))) return [];
    let row = item.value;
    for (const { plugin, value } of changes) if (value.patch) row = patched(row, value.patch, plugin, `${key}.${id}`);
    return { ...item, value: row };
  });
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function patched(stock: unknown, patch: unknown, plugin: string, path: string): unknown {
  if (!isRecord(patch) || typeof stock !== 'object' || stock === null) return patch;
  const copy = (Array.isArray(stock) ? [...(stock as unknown[])] : { ...stock }) as Record<string, unknown>;
  for (const [field, value] of Object.entries(patch)) {
    if (Array.isArray(copy) && !(field in copy) && field !== String(copy.length)) {
      throw new FourshipError(
        `Plugin "${plugin}" changes item ${field} of "${path}", which has ${copy.length}: count from 0, or give the whole list.`,
        { code: 'missing-item' },
      );
    }
    copy[field] = patched(copy[field], value, plugin, `${path}.${field}`);
  }
  return copy;
}

/** The path of a field that both patches set, and not alike. */
function clashOf(first: unknown, second: unknown, path: string): string | undefined {
  if (!isRecord(first) || !isRecord(second)) return JSON.stringify(first) === JSON.stringify(second) ? undefined : path;
  return Object.keys(first)
    .filter((field) => field in second)
    .map((field) => clashOf(first[field], second[field], `${path}.${field}`))
    .find(Boolean);
}

function refuseClashes(key: string, edits: readonly Given<'edit'>[], plugins: readonly PluginEntry[]): void {
  const follows = (plugin: string, other: string): boolean =>
    plugin === other || (plugins.find(({ id }) => id === plugin)?.requires ?? []).some((id) => follows(id, other));
  for (const [index, second] of edits.entries()) {
    const { row, patch } = second.value;
    for (const first of edits.slice(0, index)) {
      if (first.value.row !== row || !first.value.patch || !patch || follows(second.plugin, first.plugin)) continue;
      const path = clashOf(first.value.patch, patch, `${key}.${row}`);
      if (path === undefined) continue;
      throw new FourshipError(
        `"${path}" is set by "${first.plugin}" and by "${second.plugin}": remove one, or have the one that should win require the other.`,
        { code: 'conflict' },
      );
    }
  }
}
