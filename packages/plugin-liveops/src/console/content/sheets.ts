import type { ContentRow, LiveKey } from '@fourship/core/sim';
import { holdsWords } from '../parts/search.ts';

/** A key that is a number in a content row. */
export type ContentKey = LiveKey & Required<Pick<LiveKey, 'cell'>>;

/** A row or a column of a sheet. Pasted text may call it by either name. */
export interface Line {
  readonly id: string;
  readonly label: string;
}

/** Content keys laid out in a grid. */
export interface Sheet {
  readonly title: string;
  readonly rows: readonly Line[];
  readonly columns: readonly Line[];
  /** Undefined where that row has no such number. */
  readonly keyAt: (row: Line, column: Line) => ContentKey | undefined;
}

/** A field with more parts than this, such as every weapon's params, would make a table too wide and too empty. */
const MOST_PARTS = 13;

const unique = (items: readonly string[]): string[] => [...new Set(items)];
const fieldOf = (path: string): string => path.split('.')[0];
const isIndex = (part: string): boolean => /^\d+$/.test(part);

/** The content keys among a build's keys. */
export function contentKeysIn(keys: readonly LiveKey[]): ContentKey[] {
  return keys.filter((key): key is ContentKey => key.cell !== undefined);
}

/** What a row is called. */
function lineOf(row: ContentRow & { readonly name?: unknown }): Line {
  return { id: row.id, label: typeof row.name === 'string' ? row.name : row.id };
}

/** A whole table, with a column for every path that any of its rows has. Its own numbers come before its params. */
export function tableSheet(table: string, rows: readonly ContentRow[], keys: readonly ContentKey[]): Sheet {
  const own = keys.filter(({ cell }) => cell.table === table);
  const byKey = new Map(own.map((key) => [key.key, key]));
  const paths = unique(own.map(({ cell }) => cell.path));
  const fields = unique(paths.map(fieldOf)).sort((a, b) => Number(a === 'params') - Number(b === 'params'));
  return {
    title: table,
    rows: rows.map(lineOf),
    columns: fields
      .flatMap((field) => paths.filter((path) => fieldOf(path) === field))
      .map((id) => ({ id, label: id })),
    keyAt: (row, column) => byKey.get(`${table}.${row.id}.${column.id}`),
  };
}

/** The columns that compare well from row to row. Lists and widely differing fields are shown a row at a time. */
export function sharedColumns({ columns }: Sheet): Line[] {
  return columns.filter(({ id }) => {
    const parts = columns.filter((other) => fieldOf(other.id) === fieldOf(id));
    return parts.length <= MOST_PARTS && !parts.some((part) => part.id.split('.').some(isIndex));
  });
}

/** A small sheet for each field of one row that `sharedColumns` leaves out: `levels.0.damage` is in row `levels.0`. */
export function fieldSheets(whole: Sheet, row: Line, headings: Readonly<Partial<Record<string, string>>>): Sheet[] {
  const shared = sharedColumns(whole);
  const paths = whole.columns
    .filter((column) => !shared.includes(column) && whole.keyAt(row, column))
    .map(({ id }) => id);
  const inOrder = (ids: string[]): string[] => {
    const place = (id: string): number => Number(id.split('.').at(-1));
    return unique(ids).sort((a, b) => place(a) - place(b) || 0);
  };
  return unique(paths.map(fieldOf)).map((field) => {
    const parts = paths.filter((path) => fieldOf(path) === field).map((path) => path.split('.'));
    const nameOf = (part: string, pattern: string): string =>
      headings[pattern] ?? (isIndex(part) ? `item ${part}` : part);
    const rests = inOrder(parts.map((part) => part.slice(2).join('.')));
    // A lone number shares its column with the first item of its neighbours' lists.
    const columns = rests.includes('0') ? rests.filter((rest) => rest !== '') : rests;
    const at = (path: string): ContentKey | undefined => whole.keyAt(row, { id: path, label: path });
    return {
      title: `${row.label}: ${field}`,
      rows: inOrder(parts.map((part) => part.slice(0, 2).join('.'))).map((id) => ({
        id,
        label: nameOf(id.slice(field.length + 1) || field, id),
      })),
      columns: columns.map((id) => ({
        id,
        label: nameOf(id === '' || (id === '0' && rests.includes('')) ? 'value' : id, `${field}.*.${id}`),
      })),
      keyAt: (line, { id }) => at(`${line.id}.${id}`) ?? (id === '' || id === '0' ? at(line.id) : undefined),
    };
  });
}

/** The rows that a search finds, by their names or the keys of their numbers. */
export function rowsFound({ title, rows, columns, keyAt }: Sheet, search: string): Line[] {
  return rows.filter((row) =>
    [`${title}.${row.id}`, ...columns.flatMap((column) => keyAt(row, column)?.key ?? [])].some((key) =>
      holdsWords(`${key} ${row.label}`, search),
    ),
  );
}
