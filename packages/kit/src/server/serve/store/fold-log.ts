import type { Stop } from '@fourship/core/server';
import Libsql from 'libsql/promise';
import { stat } from 'node:fs/promises';

/** The write-ahead log is folded into the database once it is larger than this, and is then cut back to it. */
export const LOG_BYTES: number = 16 * 1024 * 1024;

const LOOK_MS = 250;

/** Each step waits for the disk. Writers go on during the first, which leaves little for the rest to do. */
const FOLD = [
  `pragma journal_size_limit = ${LOG_BYTES}`,
  'pragma wal_checkpoint(passive)',
  'pragma wal_checkpoint(restart)',
  // Whoever writes first to a folded log waits for the disk again.
  'pragma user_version = 0',
].join('; ');

/** Keeps a SQLite file's log short, from another thread. A commit that did so itself would stall every room. */
export function keepLogFolded(path: string): Stop {
  const file = new Libsql(path, {});
  let folding: Promise<void> | undefined;

  async function foldIfLong(): Promise<void> {
    if ((await stat(`${path}-wal`)).size > LOG_BYTES) await file.exec(FOLD);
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
