import type { Database } from '@fourship/core/server';
import { onTestFinished } from 'vitest';
import { openSqlite } from '../../server/serve/store/open-sqlite.ts';
import { temporaryFolder } from './temporary-folder.ts';

/** The server's own SQLite store, with no server, until the test ends. It is empty unless a data folder is given. */
export function openTestDatabase(data: string = temporaryFolder()): Database {
  const store = openSqlite(data);
  onTestFinished(() => store.kysely.destroy());
  return store;
}
