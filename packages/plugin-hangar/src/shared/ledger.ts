import type { LedgerEntry } from '../contract/index.ts';

/** Of runs that have ended, and as many again of those that may yet go on. */
const MOST_ENTRIES = 30;
/** Logs are large, and only a run that was flown lately is reloaded. */
const MOST_LOGS = 2;

/** Puts an entry first, in place of any with its id, and forgets the oldest. */
export function withEntry(ledger: readonly LedgerEntry[], entry: LedgerEntry): LedgerEntry[] {
  const all = [entry, ...ledger.filter(({ id }) => id !== entry.id)];
  const open = all.filter(({ closed }) => !closed).slice(0, MOST_ENTRIES);
  const ended = all.filter(({ closed }) => closed).slice(0, MOST_ENTRIES);
  return [
    ...open.map(({ log, ...rest }, age) => (log && age < MOST_LOGS ? { ...rest, log } : rest)),
    ...ended.map(({ log, ...rest }, age) => (age === 0 ? rest : { ...rest, booked: {} })),
  ];
}
