import type { HullRow, Loadout, WeaponRow } from '@fourship/plugin-survival/contract';
import type { Profile } from '../contract/index.ts';
import { amountAt, BONUSES, levelOf } from './bonuses.ts';
import { ownedOf, type Catalogue } from './catalogue.ts';

/** The hull that P1 flies: the one chosen if this build has it, and otherwise the first that is owned. */
export function hullOf(profile: Profile, { hulls }: Catalogue): HullRow | undefined {
  const owned = ownedOf(hulls, profile.hulls);
  return owned.find(({ id }) => id === profile.hull) ?? owned.at(0);
}

/** The gun that the couch starts with: the one chosen if this build has it, and otherwise the first that is owned. */
export function gunOf(profile: Profile, { weapons }: Catalogue): WeaponRow | undefined {
  const owned = ownedOf(weapons, profile.weapons).filter(({ aimed }) => aimed);
  return owned.find(({ id }) => id === profile.gun) ?? owned.at(0);
}

/** What a player brings to a run: the couch's hull, gun, unlocks and bonuses. */
export function loadoutOf(profile: Profile, catalogue: Catalogue): Loadout {
  const unlockedHulls = ownedOf(catalogue.hulls, profile.hulls).map(({ id }) => id);
  const bought = BONUSES.filter((bonus) => levelOf(profile, bonus) > 0);
  const gun = gunOf(profile, catalogue)?.id;
  return {
    hull: hullOf(profile, catalogue)?.id,
    // A run has its own first gun, so only a choice is sent.
    ...(gun !== undefined && gun === profile.gun && { gun }),
    unlockedHulls,
    unlockedWeapons: ownedOf(catalogue.weapons, profile.weapons).map(({ id }) => id),
    bonuses: Object.fromEntries(bought.map((bonus) => [bonus.stat, amountAt(bonus, levelOf(profile, bonus))])),
  };
}
