import { defineSlot, type Contribution, type Host, type Slot } from './host/slots.ts';
import type { Schema } from './schema.ts';

/** A row of a content table. */
export interface ContentRow {
  readonly id: string;
}

/** Some of a row's fields. Objects are merged. A list is replaced by a list, or changed by index: `{ 0: { damage: 9 } }`. */
export type Patch<T> = T extends readonly (infer Item)[]
  ? T | Readonly<Record<number, Patch<Item>>>
  : T extends object
    ? { readonly [Field in keyof T]?: Patch<T[Field]> }
    : T;

/** How a table's rows are switched off. */
export interface Switching<Row> {
  /** Its rows have no switches, since the game cannot do without any. */
  readonly fixed?: boolean;
  /** The simulation never reads its rows, so no setup copies them. They have content keys and switches as ever. */
  readonly viewOnly?: boolean;
  /** The table and id of each row that this one makes no sense without. It goes when any of them is switched off. */
  needs?(row: Row): readonly (readonly [table: { readonly key: string }, id: string])[];
}

/**
 * Rows of JSON that any plugin may add to. What the plugins give is only the default: a setup keeps its own copy,
 * and a run reads that.
 */
export interface ContentTable<Row extends ContentRow = ContentRow> extends Slot<Row>, Switching<Row> {
  readonly schema: Schema<Row>;
  /** Changes a row that any plugin gave. Two plugins may set one field only if one requires the other. */
  patch(id: string, patch: Patch<Omit<Row, 'id'>>): Contribution;
  /** Takes a row out, with any patches to it. The same plugin may give another under its id. */
  remove(id: string): Contribution;
}

/** Declares a content table. List it in the owning plugin's `content`. */
export function defineContent<Row extends ContentRow>(
  key: string,
  schema: Schema<Row>,
  switching: Switching<Row> = {},
): ContentTable<Row> {
  return {
    ...defineSlot<Row>(key),
    ...switching,
    schema,
    patch: (row, patch) => ({ kind: 'edit', key, row, patch }),
    remove: (row) => ({ kind: 'edit', key, row }),
  };
}

/** The shape of what one plugin keeps in a setup's `data`. */
export interface SetupData<T = unknown> {
  /** The plugin's id. */
  readonly plugin: string;
  /** It is given `{}` when the setup has nothing for the plugin. */
  readonly schema: Schema<T>;
}

/** More that a table's rows must fit when live values change them, such as the params of each one's behaviour. */
export interface RowSchemas {
  /** The table's key. */
  readonly table: string;
  /** For an object with some of the row's fields. It bounds their content keys, and its defaults get keys too. */
  readonly schemaOf: (row: ContentRow, host: Host) => Schema<object> | undefined;
}

/** Narrows the bounds that content keys take from their table's schema. */
export const rowSchemas: Slot<RowSchemas> = defineSlot('row-schemas');
