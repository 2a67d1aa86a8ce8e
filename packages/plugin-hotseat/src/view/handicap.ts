import { t } from '@fourship/kit/sim';
import { extraCards, tailwind } from '../sim/start-sortie.ts';
import type { Tuned } from '../sim/tuned.ts';

/** What last place is given, as a sentence, unless that is nothing. */
export function describeHandicap(tuned: Tuned): string | undefined {
  const values = { cards: tuned(extraCards), speed: Math.round(100 * tuned(tailwind)) };
  if (values.cards === 0) return values.speed === 0 ? undefined : t('Last place gets {speed}% more speed.', values);
  return values.speed === 0
    ? t('Last place gets {cards, plural, one {an extra card} other {# extra cards}}.', values)
    : t('Last place gets {cards, plural, one {an extra card} other {# extra cards}} and {speed}% more speed.', values);
}
