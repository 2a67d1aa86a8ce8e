import type { Database } from '@fourship/core/server';
import { FourshipError } from '@fourship/core/sim';
import { Kysely, SqliteDialect } from 'kysely';
import Libsql from 'libsql';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dataFolderFault, inDataFolder, SQLITE_FILE, SQLITE_FILES } from '../data-folder.ts';
import { keepLogFolded, LOG_BYTES } from './fold-log.ts';
import { LibsqlDriver } from './sqlite-driver.ts';

const SECTOR_BYTES = 512;

/** A log of about this many pages is not being folded, and a commit does so itself. */
const MAX_LOG_PAGES = (8 * LOG_BYTES) / 4096;

/** Opens the data folder's SQLite file, or says what is wrong with it. */
export function openSqlite(folder: string): Database {
  const path = inDataFolder(folder, SQLITE_FILE, (file) => file);
  for (const name of SQLITE_FILES) inDataFolder(folder, name, requireWritable);
  // SQLite would read the missing end of a last page as zeros. Even a power cut leaves whole sectors.
  if (existsSync(path) && statSync(path).size % SECTOR_BYTES !== 0) throw damaged(path);
  const file = inDataFolder(folder, SQLITE_FILE, () => new Libsql(path));
  try {
    // Nothing is being served yet, so SQLite may do its own waiting.
    file.exec('pragma busy_timeout = 5000');
    // SQLite finds damage only in the pages that it reads, which might be in the middle of somebody's run.
    if (file.prepare('pragma quick_check(1)').pluck().all()[0] !== 'ok') throw damaged(path);
    // A commit outlives the process without waiting for the disk, which would stall every room.
    file.exec('pragma journal_mode = WAL; pragma synchronous = NORMAL; pragma busy_timeout = 0');
    file.exec(`pragma wal_autocheckpoint = ${MAX_LOG_PAGES}; pragma journal_size_limit = ${LOG_BYTES}`);
  } catch (error) {
    file.close();
    if (/^SQLITE_(CORRUPT|NOTADB)/.test((error as { code?: string }).code ?? '')) throw damaged(path);
    throw dataFolderFault(folder, SQLITE_FILE, error);
  }
  const dialect = new SqliteDialect({ database: file });
  dialect.createDriver = () => new LibsqlDriver(file, keepLogFolded(path));
  return { dialect: 'sqlite', kysely: new Kysely({ dialect }) };
}

/** SQLite would open such a file for reading alone, and fail at the first write. */
function requireWritable(file: string): void {
  if (!existsSync(file)) return;
  if (statSync(file).isDirectory()) throw Object.assign(new Error('It is a folder.'), { code: 'EISDIR' });
  accessSync(file, constants.R_OK | constants.W_OK);
}

function damaged(file: string): FourshipError {
  const advice = 'restore a backup, or move it away to start afresh';
  return new FourshipError(`${file} is damaged, or is not a database: ${advice}.`, { code: 'damaged' });
}
