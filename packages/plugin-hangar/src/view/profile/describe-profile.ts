import { t } from '@fourship/kit/sim';
import type { Profile } from '../../contract/index.ts';

/** Enough for a player to tell one profile from another. */
export function describeProfile({ credits, hulls, weapons, bonuses, runs }: Profile): string {
  const levels = Object.values(bonuses).reduce<number>((sum, level = 0) => sum + level, 0);
  return t(
    '{credits, plural, one {# credit} other {# credits}}, {purchases, plural, one {# purchase} other {# purchases}} and {runs, plural, one {# run} other {# runs}}',
    { credits, purchases: hulls.length + weapons.length + levels, runs },
  );
}
