import type { SqliteDatabase, SqliteStatement } from 'kysely';
import type Libsql from 'libsql';

/** libsql frees a statement only when it is collected, so those in use are kept rather than made again. */
const KEPT_STATEMENTS = 200;

const OUTSIDE_TRANSACTIONS = /^\s*(begin|commit|end|rollback|vacuum|attach|detach)\b/i;
const TAKES_NO_LOCK = /^\s*(select|explain|pragma)\b/i;
/** A pragma acts when it is prepared, and the columns behind a star can change. */
const SINGLE_USE = /^\s*pragma\b|(\b(select|distinct|all|returning)|[.,])\s*\*/i;

/**
 * A libsql connection, as Kysely wants one. A prepared statement that meets a lock cannot be reset in libsql, and holds
 * back every later commit. So the lock is always taken first, by `exec`, and nothing has happened when that fails.
 */
export function adaptLibsql(file: Libsql.Database): SqliteDatabase {
  const kept = new Map<string, Libsql.Statement>();

  function compile(sql: string): Libsql.Statement {
    if (kept.size >= KEPT_STATEMENTS) kept.clear();
    const statement = kept.get(sql) ?? file.prepare(sql);
    if (!SINGLE_USE.test(sql)) kept.set(sql, statement);
    return statement;
  }

  function execute<T>(sql: string, parameters: readonly unknown[], step: () => T): T {
    // libsql would end the process.
    if (parameters.some((value) => typeof value === 'boolean'))
      throw new TypeError('SQLite has no booleans: use 0 or 1.');
    if (file.inTransaction || TAKES_NO_LOCK.test(sql)) return step();
    file.exec('begin immediate');
    try {
      const result = step();
      file.exec('commit');
      return result;
    } finally {
      if (isInTransaction()) file.exec('rollback');
    }
  }

  // Asking a closed connection would end the process.
  const isInTransaction = (): boolean => file.open && file.inTransaction;

  return {
    get inTransaction() {
      return isInTransaction();
    },
    prepare(sql): SqliteStatement {
      if (!file.open) throw new Error('The database has been closed.');
      if (OUTSIDE_TRANSACTIONS.test(sql)) {
        const text = sql.replace(/^\s*begin\s*$/i, 'begin immediate');
        const run = (): { changes: number; lastInsertRowid: number } => {
          file.exec(text);
          return { changes: 0, lastInsertRowid: 0 };
        };
        return { reader: false, run, all: () => [], iterate: () => [].values() };
      }
      const statement = compile(sql);
      const all = (parameters: readonly unknown[]): unknown[] =>
        execute(sql, parameters, () => statement.all(parameters) as Record<string, unknown>[]).map(withBuffers);
      return {
        reader: statement.reader,
        run: (parameters) => execute(sql, parameters, () => statement.run(parameters)),
        all,
        iterate: (parameters) => all(parameters).values(),
      };
    },
    close() {
      try {
        // libsql closes only once its statements are collected, too late to fold the log into the file.
        file.exec('pragma wal_checkpoint(truncate)');
      } catch {
        // The log stays beside the file, and the next start reads it.
      }
      file.close();
    },
  };
}

/** Blobs are `Buffer`s, as PostgreSQL's are. */
function withBuffers(row: Record<string, unknown>): unknown {
  for (const [column, value] of Object.entries(row)) if (value instanceof ArrayBuffer) row[column] = Buffer.from(value);
  return row;
}
