import { hashText } from '@fourship/core/sim';

/** Local storage, because a page that is closing can write to no other. */
const KEY = 'fourship.liveops.reported-run';

/** Whether a run that can outlive its page, as a room's does, is still to be reported by this browser. It is so once. */
export function claimRun(runId: string): boolean {
  const mark = `${hashText(runId)}`;
  try {
    if (localStorage.getItem(KEY) === mark) return false;
    localStorage.setItem(KEY, mark);
  } catch {
    // With storage blocked, each page counts for itself.
  }
  return true;
}
