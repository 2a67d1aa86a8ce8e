import type { Board } from './documents.ts';

/** How long after it closes a board still takes entries, since a run may have been finished offline. */
const LATE_MS = 48 * 3_600_000;

/** Whether a run of this board can still be entered. */
export function takesEntries({ closesAt }: Board, now: number): boolean {
  return closesAt === null || now <= Date.parse(closesAt) + LATE_MS;
}
