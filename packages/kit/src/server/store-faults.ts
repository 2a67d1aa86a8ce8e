import type { FourshipError } from '@fourship/core/sim';
import { refusal } from '../sim/refusals.ts';

/**
 * Words, for a player, an error from the store that is the server's own trouble: `server-disk-full`, `server-store-busy`
 * or `server-store-unwritable`. It is undefined for any other error. A route that throws one is answered so already.
 */
export function storeRefusal(error: unknown): FourshipError | undefined {
  // SQLite's codes are names, and PostgreSQL's are numbers.
  const code = String((error as { code?: unknown } | undefined)?.code);
  if (/^(SQLITE_FULL|53100)$/.test(code)) {
    return refusal('server-disk-full', "The server's disk is full, so it can save nothing. Tell whoever runs it.");
  }
  if (/^(SQLITE_BUSY|55P03)/.test(code)) {
    return refusal('server-store-busy', "Another program has locked the server's database. Try again in a moment.");
  }
  if (/^(SQLITE_IOERR|SQLITE_READONLY|25006)/.test(code)) {
    return refusal('server-store-unwritable', 'The server cannot write to its database. Tell whoever runs it.');
  }
  return undefined;
}
