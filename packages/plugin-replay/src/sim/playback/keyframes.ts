import { ticksIn, type Run } from '@fourship/core/sim';
import type { Bookmark } from '../../contract/index.ts';

/** The most that one replay's snapshots take, however long or crowded the run. */
export const KEYFRAME_BUDGET_BYTES: number = 128 * 1024 * 1024;

/** Closer than this, snapshots would not make a seek feel any quicker. */
const MIN_GAP_TICKS = ticksIn(1.5);

/**
 * Returns what to call after each frame, which adds a snapshot to `keyframes` when one is due. It spreads what is left of
 * the budget over what is left of the run, so the gaps widen as the horde grows.
 */
export function takeKeyframes(
  run: Run,
  endTime: number,
  keyframes: Bookmark[],
  budget: number = KEYFRAME_BUDGET_BYTES,
): () => void {
  let left = budget;
  let due = run.time + MIN_GAP_TICKS;
  return () => {
    if (run.time < due || run.held) return;
    const snapshot = run.snapshot();
    const affordable = Math.max(1, left / snapshot.length);
    due = run.time + Math.max(MIN_GAP_TICKS, (endTime - run.time) / affordable);
    if (snapshot.length > left) return;
    keyframes.push({ time: run.time, snapshot });
    left -= snapshot.length;
  };
}
