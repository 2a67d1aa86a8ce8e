import type { Tuned } from '../sim/sector.ts';
import { extraCards, tailwind } from '../sim/start-sortie.ts';

/** What last place is given, in words. It is empty when that is nothing. */
export function describeHandicap(tuned: Tuned): string {
  const [cards, speed] = [tuned(extraCards), Math.round(100 * tuned(tailwind))];
  return [cards > 0 && (cards === 1 ? 'an extra card' : `${cards} extra cards`), speed > 0 && `${speed}% more speed`]
    .filter(Boolean)
    .join(' and ');
}
