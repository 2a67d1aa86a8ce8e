import type { HullRow, Loadout } from '@fourship/plugin-survival/contract';
import type { Profile } from '../profile/profile.ts';
import { amountAt, BONUSES, levelOf } from './bonuses.ts';
import { ownedOf, type Catalogue } from './catalogue.ts';

/** The hull that P1 flies: the one chosen if this build has it, and otherwise the first that is owned. */
export function hullOf(profile: Profile, { hulls }: Catalogue): HullRow | undefined {
  const owned = ownedOf(hulls, profile.hulls);
  return owned.find(({ id }) => id === profile.hull) ?? owned.at(0);
}

/** What a player brings to a run: P1's hull unless they have a `pick`, and the couch's unlocks and bonuses. */
export function loadoutOf(profile: Profile, catalogue: Catalogue, pick?: string): Loadout {
  const unlockedHulls = ownedOf(catalogue.hulls, profile.hulls).map(({ id }) => id);
  const bought = BONUSES.filter((bonus) => levelOf(profile, bonus) > 0);
  return {
    hull: unlockedHulls.find((id) => id === pick) ?? hullOf(profile, catalogue)?.id,
    unlockedHulls,
    unlockedWeapons: ownedOf(catalogue.weapons, profile.weapons).map(({ id }) => id),
    bonuses: Object.fromEntries(bought.map((bonus) => [bonus.stat, amountAt(bonus, levelOf(profile, bonus))])),
  };
}
