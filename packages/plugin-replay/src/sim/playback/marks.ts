import { summarise, type Run } from '@fourship/core/sim';

/** Something worth finding on the timeline. */
export interface Mark {
  readonly kind: 'join' | 'down' | 'boss';
  readonly time: number;
  /** The pilot who joined or went down. */
  readonly slot?: number;
}

/** A summary costs more than the roster does, and no boss comes and goes in a quarter of a second. */
const TICKS_BETWEEN_SUMMARIES = 15;

/** More than a timeline has pixels for. */
const MAX_MARKS = 500;

/** Returns what to call after each frame, which adds to `marks` whatever that frame brought. */
export function watchForMarks(run: Run, marks: Mark[]): () => void {
  const seen = run.pilots.slots.map(({ present, down, joinOrder }) => ({ present, down, joinOrder }));
  let bosses = summarise(run).bosses;
  return () => {
    if (marks.length >= MAX_MARKS) return;
    const { time } = run;
    for (const { slot, present, down, joinOrder } of run.pilots.slots) {
      const before = seen[slot];
      if (present && (!before.present || before.joinOrder !== joinOrder)) marks.push({ kind: 'join', time, slot });
      if (present && down && !before.down) marks.push({ kind: 'down', time, slot });
      Object.assign(before, { present, down, joinOrder });
    }
    if (run.tick % TICKS_BETWEEN_SUMMARIES !== 0) return;
    const now = summarise(run).bosses;
    if (now > bosses) marks.push({ kind: 'boss', time });
    bosses = now;
  };
}
