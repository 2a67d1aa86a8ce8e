import type { Database } from '@fourship/core/server';
import { resolve } from 'node:path';
import { pino } from 'pino';
import { loadSqlite, openPostgres } from '../serve/store/open-database.ts';
import type { Catalog } from './catalog.ts';
import { postgresCatalog } from './postgres-catalog.ts';
import { sqliteCatalog } from './sqlite-catalog.ts';

/** Which store a command works on: PostgreSQL if there is a `database`, and otherwise SQLite in `data`. */
export interface StoreFlags {
  readonly data: string;
  readonly database?: string;
}

/** A store that is open, with no server around it. */
export interface Store extends Database {
  readonly catalog: Catalog;
  /** Says which it is, without any password. */
  readonly name: string;
}

/** Opens a store for as long as `use` takes. */
export async function withStore<T>({ data, database }: StoreFlags, use: (store: Store) => Promise<T>): Promise<T> {
  const store: Store =
    database === undefined
      ? { ...(await loadSqlite()).openSqlite(data), catalog: sqliteCatalog, name: `the data folder ${resolve(data)}` }
      : {
          ...(await openPostgres(database, pino({ enabled: false }), 'fourship backup')),
          catalog: postgresCatalog,
          name: 'the PostgreSQL database',
        };
  try {
    return await use(store);
  } finally {
    await store.kysely.destroy();
  }
}
