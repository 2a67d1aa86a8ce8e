import { refusal, t } from '@fourship/kit/sim';
import type { HullRow, WeaponRow } from '@fourship/plugin-survival/contract';
import type { Profile } from '../contract/index.ts';
import { levelOf, type Bonus } from './bonuses.ts';

// Each of these is checked against the stored profile, which another tab may have changed since the shop was drawn.

function pay(profile: Profile, receipt: string, name: string, price: number): Profile {
  const short = price - profile.credits;
  if (short > 0)
    throw refusal(
      'too-dear',
      '{name} costs {price, plural, one {# credit} other {# credits}}: earn {short, number} more.',
      { name: t(name), price, short },
    );
  return { ...profile, credits: profile.credits - price, spent: { ...profile.spent, [receipt]: price } };
}

function unlock(profile: Profile, list: 'hulls' | 'weapons', { id, name, price }: HullRow | WeaponRow): Profile {
  if (!price || profile[list].includes(id)) return profile;
  return { ...pay(profile, `${list}/${id}`, name, price), [list]: [...profile[list], id] };
}

/** Makes a hull P1's, buying it first if need be. */
export function takeHull(profile: Profile, hull: HullRow): Profile {
  return { ...unlock(profile, 'hulls', hull), hull: hull.id };
}

/** Makes a gun the one that the couch starts with, buying it first if need be. */
export function takeGun(profile: Profile, gun: WeaponRow): Profile {
  return { ...unlock(profile, 'weapons', gun), gun: gun.id };
}

/** Adds a weapon to the cards that level-ups may offer. One that is owned costs nothing. */
export function buyWeapon(profile: Profile, weapon: WeaponRow): Profile {
  return unlock(profile, 'weapons', weapon);
}

/** Buys the level after `shownLevel`. If that is owned by now, nothing is spent on a dearer one. */
export function buyBonus(profile: Profile, bonus: Bonus, shownLevel: number): Profile {
  const level = levelOf(profile, bonus);
  if (level > shownLevel || level === bonus.prices.length) return profile;
  const paid = pay(profile, `${bonus.stat}/${level + 1}`, bonus.name, bonus.prices[level]);
  return { ...paid, bonuses: { ...profile.bonuses, [bonus.stat]: level + 1 } };
}
