import type { Stop } from '@fourship/core/server';
import Libsql from 'libsql/promise';
import { stat } from 'node:fs/promises';

/** The write-ahead log is folded into the database once it is larger than this, and is then cut back to it. */
export const LOG_BYTES: number = 16 * 1024 * 1024;

const LOOK_MS = 250;

/** Starting the log afresh keeps writers waiting on the disk. It is put off while that is slower than this, up to a size. */
const SLOW = { ms: 100, upToBytes: 4 * LOG_BYTES };

/** The first write to a folded log waits for the disk too, so that is made here. */
const RESTART = `pragma journal_size_limit = ${LOG_BYTES}; pragma wal_checkpoint(restart); pragma user_version = 0`;

/** Keeps a SQLite file's log short, from another thread. A commit that did so itself would stall every room. */
export function keepLogFolded(path: string): Stop {
  const file = new Libsql(path, {});
  let folding: Promise<void> | undefined;

  async function foldIfLong(): Promise<void> {
    const { size } = await stat(`${path}-wal`);
    if (size <= LOG_BYTES) return;
    const began = performance.now();
    // Writers go on meanwhile.
    await file.exec('pragma wal_checkpoint(passive)');
    if (performance.now() - began < SLOW.ms || size > SLOW.upToBytes) await file.exec(RESTART);
  }

  const timer = setInterval(() => {
    // It may meet a writer's lock, and tries again. Any other fault is met by the next write too.
    folding ??= foldIfLong()
      .catch(() => undefined)
      .finally(() => (folding = undefined));
  }, LOOK_MS).unref();

  return async () => {
    clearInterval(timer);
    await folding;
    file.close();
  };
}
