import * as z from 'zod/mini';
import { rowSchemas, type ContentRow, type ContentTable } from '../content.ts';
import { messageOf } from '../errors.ts';
import type { Host } from '../host/slots.ts';
import { parse, type Schema } from '../schema.ts';
import type { TunableValues } from '../tunables.ts';
import { boundsAt } from './bounds.ts';
import type { LiveKey } from './live-keys.ts';

/** A row with every default filled in, and all the schemas that it must fit. */
function completed(
  host: Host,
  table: ContentTable,
  given: ContentRow,
): { row: ContentRow; schemas: Schema<unknown>[] } {
  const narrower = host
    .all(rowSchemas)
    .flatMap((item) => (item.table === table.key && item.schemaOf(given, host)) || []);
  const defaults = narrower.map((schema) => z.safeParse(schema, given, { jitless: true }).data);
  return { row: Object.assign({}, given, ...defaults) as ContentRow, schemas: [table.schema, ...narrower] };
}

/** A copy of some JSON, with each number in it replaced. */
function mapNumbers(value: unknown, replace: (stock: number, path: string[]) => number, path: string[] = []): unknown {
  if (typeof value === 'number') return replace(value, path);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).map(([field, inner]) => [field, mapNumbers(inner, replace, [...path, field])]);
  return Array.isArray(value) ? fields.map(([, inner]) => inner) : Object.fromEntries(fields);
}

const keyAt = (table: ContentTable, { id }: ContentRow, path: readonly string[]): string =>
  [table.key, id, ...path].join('.');

const withValues = (table: ContentTable, row: ContentRow, values: TunableValues): ContentRow =>
  mapNumbers(row, (stock, path) => values[keyAt(table, row, path)] ?? stock) as ContentRow;

/** A row with the values of its content keys in it. One that no key names stays as it was given. */
export function rowWith(host: Host, table: ContentTable, given: ContentRow, values: TunableValues): ContentRow {
  const isNamed = Object.keys(values).some((key) => key.startsWith(`${table.key}.${given.id}.`));
  return isNamed ? withValues(table, completed(host, table, given).row, values) : given;
}

/** A key for each number in a row. They share one rule: the row must still fit its schemas. */
export function contentKeys(host: Host, table: ContentTable, given: ContentRow): LiveKey[] {
  const { row, schemas } = completed(host, table, given);
  const { id, name = id } = row as ContentRow & { readonly name?: string };

  function rule(values: TunableValues): string | undefined {
    try {
      for (const schema of schemas) parse(schema, withValues(table, row, values), `The row "${id}" of "${table.key}"`);
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  }

  const keys: LiveKey[] = [];
  mapNumbers(row, (stock, path) => {
    keys.push({
      key: keyAt(table, row, path),
      label: `${name}: ${path.join('.')}`,
      description: '',
      group: table.key,
      unit: '',
      default: stock,
      ...boundsAt(schemas, row, path, stock),
      cell: { table: table.key, row: id, path: path.join('.') },
      nextRun: true,
      rule,
    });
    return stock;
  });
  return keys;
}
