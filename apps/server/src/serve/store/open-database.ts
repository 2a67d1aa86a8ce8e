import type { Database } from '@fourship/core/server';
import { FourshipError, messageOf } from '@fourship/core/sim';
import { Kysely, PostgresDialect, SqliteDialect } from 'kysely';
import { statSync } from 'node:fs';
import type { Logger } from 'pino';
import { inDataFolder } from '../data-folder.ts';
import type { ServeFlags } from '../flags.ts';

const SECTOR_BYTES = 512;

/** Opens PostgreSQL when `--database` names one, and otherwise SQLite in the data folder. */
export function openDatabase({ database, data }: ServeFlags, log: Logger): Promise<Database> {
  return database === undefined ? openSqlite(data) : openPostgres(database, log);
}

async function openSqlite(folder: string): Promise<Database> {
  const { default: Sqlite } = await import('better-sqlite3');
  const connection = inDataFolder(folder, 'fourship.sqlite', (file) => {
    // SQLite would read the missing end of a last page as zeros. Even a power cut leaves whole sectors.
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isFile() && stats.size % SECTOR_BYTES !== 0) throw damaged(file);
    const opened = new Sqlite(file);
    try {
      // SQLite finds damage only in the pages that it reads, which might be in the middle of somebody's run.
      if (opened.pragma('quick_check(1)', { simple: true }) !== 'ok') throw damaged(file);
      opened.pragma('journal_mode = WAL');
    } catch (error) {
      opened.close();
      throw error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code) ? damaged(file) : error;
    }
    return opened;
  });
  // A commit outlives the process without waiting for the disk, which would stall every room.
  connection.pragma('synchronous = NORMAL');
  return { dialect: 'sqlite', kysely: new Kysely({ dialect: new SqliteDialect({ database: connection }) }) };
}

function damaged(file: string): FourshipError {
  return new FourshipError(
    `${file} is damaged, or is not a database: restore a backup, or move it away to start afresh.`,
  );
}

async function openPostgres(connectionString: string, log: Logger): Promise<Database> {
  const { default: pg } = await import('pg');
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 10_000 });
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
