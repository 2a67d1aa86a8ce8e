import { FourshipError } from '@fourship/core/sim';
import { sql } from 'kysely';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { blame } from '../blame.ts';
import { SQLITE_FILE } from '../serve/data-folder.ts';
import { writeBackup, type BackupRow } from './backup-file.ts';
import { withStore, type Store, type StoreFlags } from './open-store.ts';

/** What was backed up or restored. */
export interface BackupSummary {
  readonly file: string;
  /** The store, in words. */
  readonly store: string;
  /** When the backup was made. */
  readonly at: string;
  /** How many rows each table has. */
  readonly tables: Readonly<Record<string, number>>;
}

/** `fourship backup`. */
export async function backUp(file: string, flags: StoreFlags): Promise<BackupSummary> {
  const sqliteFile = resolve(flags.data, SQLITE_FILE);
  if (flags.database === undefined && !existsSync(sqliteFile)) {
    throw new FourshipError(`There is no ${sqliteFile}: give the server's --data or --database.`, { code: 'no-store' });
  }
  return withStore(flags, async (store) => {
    if ((await store.catalog.tables(store.kysely)).length > 0) return saveStore(store, file);
    throw new FourshipError(`There is nothing to back up: ${store.name} has no tables.`, { code: 'no-store' });
  }).catch(blame('Cannot back up'));
}

/** Writes every table as it is at one moment, whatever servers write meanwhile. */
export function saveStore({ kysely, catalog, dialect, name }: Store, file: string): Promise<BackupSummary> {
  return kysely.connection().execute(async (db) => {
    await sql.raw(catalog.beginSnapshot).execute(db);
    try {
      const [at, tables] = [new Date().toISOString(), await catalog.tables(db)];
      const counts = Object.fromEntries(tables.map((table) => [table.name, 0]));
      async function* pages(): AsyncGenerator<BackupRow[]> {
        for (const [index, table] of tables.entries()) {
          for await (const page of catalog.rows(db, table)) {
            counts[table.name] += page.length;
            yield page.map((cells) => ({ table: index, cells }));
          }
        }
      }
      await writeBackup(file, { at, dialect, tables }, pages());
      return { file, store: name, at, tables: counts };
    } finally {
      await sql`rollback`.execute(db);
    }
  });
}
