import { ticksIn, type Run } from '@fourship/core/sim';

/** The most that one replay's snapshots take, however long or crowded the run. */
export const KEYFRAME_BUDGET_BYTES: number = 128 * 1024 * 1024;

/** Closer than this, snapshots would not make a seek feel any quicker. */
const MIN_GAP_TICKS = ticksIn(1.5);

/** A snapshot to seek from. */
export interface Keyframe {
  readonly time: number;
  readonly snapshot: Uint8Array;
}

/** Snapshots along a run, within a budget. */
export interface Keyframes {
  readonly bytes: number;
  /** Keeps the run's state if a keyframe is due. Call it after each frame. */
  offer(): void;
  /** The last one at or before this game time. */
  before(time: number): Keyframe;
}

/** Spreads what is left of the budget over what is left of the run, so the gaps widen as the horde grows. */
export function createKeyframes(run: Run, endTime: number, budget: number = KEYFRAME_BUDGET_BYTES): Keyframes {
  const kept: Keyframe[] = [];
  let due = run.time;
  function take(): void {
    const snapshot = run.snapshot();
    const left = budget - keyframes.bytes;
    if (snapshot.length <= left || kept.length === 0) {
      kept.push({ time: run.time, snapshot });
      keyframes.bytes += snapshot.length;
    }
    const affordable = Math.max(1, left / snapshot.length);
    due = run.time + Math.max(MIN_GAP_TICKS, (endTime - run.time) / affordable);
  }
  const keyframes = {
    bytes: 0,
    offer(): void {
      if (run.time >= due && !run.held) take();
    },
    before(time: number): Keyframe {
      const after = kept.findIndex((keyframe) => keyframe.time > time);
      return kept[after < 0 ? kept.length - 1 : Math.max(0, after - 1)];
    },
  };
  take();
  return keyframes;
}
