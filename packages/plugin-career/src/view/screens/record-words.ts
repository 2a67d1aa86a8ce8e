import { clockTime, ticksIn } from '@fourship/core/sim';
import { t } from '@fourship/kit/sim';
import type { RECORDS } from '../../shared/keep-career.ts';

/** One of a run's figures, in words. */
export function describeRecord(figure: (typeof RECORDS)[number], count: number): string {
  if (figure === 'score') return t('Score {count, number}', { count });
  if (figure === 'level') return t('Level {count}', { count });
  return figure === 'seconds'
    ? clockTime(ticksIn(count))
    : t('{count, plural, one {# kill} other {# kills}}', { count });
}
