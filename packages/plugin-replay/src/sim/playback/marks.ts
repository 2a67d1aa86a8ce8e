import type { Run } from '@fourship/core/sim';
import { figures } from '@fourship/kit/sim';

/** Something worth finding on the timeline. */
export interface Mark {
  readonly kind: 'join' | 'down' | 'figure';
  readonly time: number;
  /** The pilot who joined or went down, or whose figure rose. */
  readonly slot?: number;
  /** The `mark` of the figure that rose. */
  readonly words?: string;
}

/** More than a timeline has pixels for. */
const MAX_MARKS = 500;

/** Returns what to call after each frame, which adds to `marks` whatever that frame brought. */
export function watchForMarks(run: Run, marks: Mark[]): () => void {
  const seen = run.pilots.slots.map(({ present, down, joinOrder }) => ({ present, down, joinOrder }));
  const watched = run.all(figures).flatMap(({ mark: words, of, read }) => {
    if (words === undefined) return [];
    return (of === 'run' ? [undefined] : run.pilots.slots).map((pilot) => {
      const now = (): number | undefined => (pilot?.present === false ? undefined : read(run, pilot?.slot ?? 0));
      return { words, slot: pilot?.slot, now, last: now() };
    });
  });
  return () => {
    if (marks.length >= MAX_MARKS) return;
    const { time } = run;
    for (const { slot, present, down, joinOrder } of run.pilots.slots) {
      const before = seen[slot];
      if (present && (!before.present || before.joinOrder !== joinOrder)) marks.push({ kind: 'join', time, slot });
      if (present && down && !before.down) marks.push({ kind: 'down', time, slot });
      Object.assign(before, { present, down, joinOrder });
    }
    for (const figure of watched) {
      const { words, slot, last = Infinity } = figure;
      figure.last = figure.now();
      if (figure.last !== undefined && figure.last > last) marks.push({ kind: 'figure', time, slot, words });
    }
  };
}
