import type { Database, Stop } from '@fourship/core/server';
import { FourshipError, messageOf } from '@fourship/core/sim';
import { Kysely, PostgresDialect } from 'kysely';
import { resolve } from 'node:path';
import type { Logger } from 'pino';
import type { ServeFlags } from '../flags.ts';

/** What PostgreSQL calls a server's connections. */
export const SERVER_APPLICATION = 'fourship serve';

/** Opens PostgreSQL when `--database` names one, and otherwise SQLite in the data folder. `onStop` is given what closes it. */
export async function openDatabase(flags: ServeFlags, log: Logger, onStop: (stop: Stop) => void): Promise<Database> {
  let store: Database;
  if (flags.database === undefined) {
    const { markFolderInUse, openSqlite } = await loadSqlite();
    const { wasInUse, release } = markFolderInUse(flags.data);
    onStop(release);
    if (wasInUse && flags.redis === undefined) {
      log.warn(
        `Another Fourship server is using the data folder ${resolve(flags.data)}, and neither can seat anybody in the other's rooms: stop one, change --data, or give both the same --redis.`,
      );
    }
    store = openSqlite(flags.data);
  } else store = await openPostgres(flags.database, log, SERVER_APPLICATION);
  onStop(() => store.kysely.destroy());
  return store;
}

/** Loads the SQLite driver, which a server on PostgreSQL need not have. */
export async function loadSqlite(): Promise<typeof import('./folder-lock.ts') & typeof import('./open-sqlite.ts')> {
  try {
    return { ...(await import('./folder-lock.ts')), ...(await import('./open-sqlite.ts')) };
  } catch (error) {
    const reason = messageOf(error).split('\n')[0];
    throw new FourshipError(
      `The SQLite driver, libsql, cannot be loaded (${reason}): install it with its optional packages, or use --database.`,
    );
  }
}

/** Connects to PostgreSQL, which lists the connections under `application`. */
export async function openPostgres(connectionString: string, log: Logger, application: string): Promise<Database> {
  const { default: pg } = await import('pg');
  const pool = new pg.Pool({ connectionString, application_name: application, connectionTimeoutMillis: 10_000 });
  // Unheard, a connection that drops would end the process, whether idle or lent out.
  pool.on('error', (error) => log.warn({ reason: error.message }, 'lost a database connection'));
  pool.on('connect', (client) => client.on('error', () => undefined));
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    const reason = messageOf(error instanceof AggregateError ? error.errors[0] : error);
    throw new FourshipError(`Cannot use the PostgreSQL server that --database names: ${reason}.`);
  }
  return { dialect: 'postgres', kysely: new Kysely({ dialect: new PostgresDialect({ pool }) }) };
}
