import type { Stop } from '@fourship/core/server';
import { SqliteDriver, type CompiledQuery, type DatabaseConnection, type QueryResult } from 'kysely';
import type Libsql from 'libsql';
import { setTimeout } from 'node:timers/promises';
import { adaptLibsql } from './adapt-libsql.ts';

/** How long a write waits for another program's lock, and how often it looks. */
const LOCK_WAIT_MS = 5000;
const LOCK_POLL_MS = 20;

/** Whether SQLite refused because another connection holds the lock. */
export function isLocked(error: unknown): boolean {
  return /^SQLITE_BUSY/.test((error as { code?: string } | undefined)?.code ?? '');
}

/** Kysely's SQLite driver on libsql. SQLite itself would wait for a lock on the event loop, so this one waits instead. */
export class LibsqlDriver extends SqliteDriver {
  readonly #stopFolding: Stop;

  constructor(file: Libsql.Database, stopFolding: Stop) {
    super({ database: adaptLibsql(file) });
    this.#stopFolding = stopFolding;
  }

  override async destroy(): Promise<void> {
    await this.#stopFolding();
    await super.destroy();
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    return {
      executeQuery: (query) => this.#whenUnlocked(connection, query),
      streamQuery: (query, chunkSize) => connection.streamQuery(query, chunkSize),
    };
  }

  async #whenUnlocked<Row>(connection: DatabaseConnection, query: CompiledQuery): Promise<QueryResult<Row>> {
    const deadline = performance.now() + LOCK_WAIT_MS;
    for (;;) {
      try {
        return await connection.executeQuery<Row>(query);
      } catch (error) {
        if (!isLocked(error) || performance.now() > deadline) throw error;
      }
      // Reads need no lock, and have the connection meanwhile.
      await super.releaseConnection();
      await setTimeout(LOCK_POLL_MS);
      await super.acquireConnection();
    }
  }
}
