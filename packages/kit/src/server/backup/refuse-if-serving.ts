import { FourshipError } from '@fourship/core/sim';
import { sql } from 'kysely';
import { setTimeout } from 'node:timers/promises';
import { loadSqlite, SERVER_APPLICATION } from '../serve/store/open-database.ts';
import { withStore, type Store, type StoreFlags } from './open-store.ts';

/** PostgreSQL lists the connections of a server that has just stopped for a moment longer. */
const LOOKS = 10;
const LOOK_MS = 100;

/** A server would go on from what it remembers, over the restored tables. */
export async function refuseIfServing(flags: StoreFlags): Promise<void> {
  const isServing = await (flags.database === undefined ? holdsFolder(flags.data) : withStore(flags, isConnected));
  if (!isServing) return;
  const store = flags.database === undefined ? 'data folder' : 'database';
  throw new FourshipError(`A server is using that ${store}: stop every one, and then restore.`, { code: 'in-use' });
}

async function holdsFolder(data: string): Promise<boolean> {
  const { wasInUse, release } = (await loadSqlite()).markFolderInUse(data);
  await release();
  return wasInUse;
}

async function isConnected({ kysely }: Store): Promise<boolean> {
  const servers = sql`select 1 from pg_stat_activity where datname = current_database() and application_name = ${SERVER_APPLICATION}`;
  for (let look = 0; look < LOOKS; look++) {
    if ((await servers.execute(kysely)).rows.length === 0) return false;
    await setTimeout(LOOK_MS);
  }
  return true;
}
