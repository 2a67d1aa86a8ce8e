import type { Database } from '@fourship/core/server';
import { sql } from 'kysely';
import { setTimeout } from 'node:timers/promises';

/** A store that takes longer than this over a write is of no use to a room. */
const PATIENCE_MS = 1000;

/** Anybody may ask, so an answer serves for this long. */
const FRESH_MS = 500;

/** Commits a write that changes no table. */
function writeNothing({ kysely, dialect }: Database): Promise<void> {
  return kysely.transaction().execute(async (transaction) => {
    if (dialect === 'sqlite') return void (await sql`pragma user_version = 0`.execute(transaction));
    const { rows } = await sql<{ read_only: string }>`
      select txid_current(), current_setting('transaction_read_only') as read_only`.execute(transaction);
    if (rows[0].read_only === 'on') throw new Error('The database is read-only.');
  });
}

/** Makes a function that says whether the store takes a write just now. It never has two under way. */
export function probeStore(store: Database): () => Promise<boolean> {
  let answer = Promise.resolve(false);
  let staleAt = -Infinity;
  return () => {
    if (performance.now() < staleAt) return answer;
    staleAt = Infinity;
    const written = writeNothing(store)
      .then(
        () => true,
        () => false,
      )
      .finally(() => (staleAt = performance.now() + FRESH_MS));
    return (answer = Promise.race([written, setTimeout(PATIENCE_MS, false, { ref: false })]));
  };
}
