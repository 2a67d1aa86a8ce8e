import type { Kysely } from 'kysely';

/** One value, in a form that either store takes back. */
export type Cell = string | number | Buffer | null;

/** Rows are read and written in pages that hold about this much in blobs, and never less than one row. */
export const PAGE_BYTES: number = 8 * 1024 * 1024;

/** A table of the store. */
export interface Table {
  readonly name: string;
  /** Those that hold values of their own. */
  readonly columns: readonly string[];
  /** Statements that make it again in the same kind of store. The first makes the table itself. */
  readonly definition: readonly string[];
}

/** What backing up and restoring do differently in each kind of store. */
export interface Catalog {
  /** Begins a transaction that sees one moment, and holds no writer up. */
  readonly beginSnapshot: string;
  /** Goes between an insert's columns and its values, so that generated keys can be given. */
  readonly insertClause: string;
  tables(db: Kysely<object>): Promise<Table[]>;
  /** Every row, a page at a time. It needs a transaction. */
  rows(db: Kysely<object>, table: Table): AsyncIterable<Cell[][]>;
  drop(db: Kysely<object>, names: readonly string[]): Promise<void>;
  /** Runs `fill` with no triggers and in any order of tables, and leaves the store ready to number new rows. */
  whileFilling(db: Kysely<object>, tables: readonly Table[], fill: () => Promise<void>): Promise<void>;
}
