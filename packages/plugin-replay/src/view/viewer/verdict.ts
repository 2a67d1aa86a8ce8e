import { clockTime } from '@fourship/core/sim';
import { t } from '@fourship/kit/sim';
import type { Viewer } from './viewer.ts';

/** What the viewer can say of a replay's hashes. */
export interface Verdict {
  readonly state: 'checking' | 'verified' | 'differs' | 'cut-short' | 'classic';
  readonly text: string;
}

/** How the indexer's pass through the replay stands. */
export function verdictOf({ index, replay }: Pick<Viewer, 'index' | 'replay'>): Verdict {
  const { start, end } = replay;
  if (index.mismatch)
    return {
      state: 'differs',
      text: t('Differs from its recording at {time}', { time: clockTime(index.mismatch.time) }),
    };
  if (replay.cutShort) return { state: 'cut-short', text: t('Cut short at {time}', { time: clockTime(end.time) }) };
  if (!index.done) {
    const percent = Math.floor((100 * (index.time - start.time)) / Math.max(1, end.time - start.time));
    return {
      state: 'checking',
      text: replay.form === 'classic' ? t('Indexing {percent}%', { percent }) : t('Checking {percent}%', { percent }),
    };
  }
  return replay.form === 'classic'
    ? { state: 'classic', text: t('Classic: no hash to check') }
    : { state: 'verified', text: t('Verified') };
}
