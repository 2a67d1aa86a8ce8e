import type { SimPlugin } from '@fourship/core/sim';
import type { HeadlessHangar, Profile } from '../contract/index.ts';
import { BONUSES, levelOf } from '../shared/bonuses.ts';
import { readCatalogue, type Catalogue } from '../shared/catalogue.ts';
import { blankLog, followFlight } from '../shared/follow-flight.ts';
import { loadoutOf } from '../shared/loadout.ts';
import { NEW_PROFILE } from '../shared/profile.ts';
import { buyBonus, buyWeapon, takeHull } from '../shared/purchases.ts';

interface Offer {
  readonly price: number;
  readonly buy: () => Profile;
}

function offersFor(profile: Profile, { hulls, weapons }: Catalogue): Offer[] {
  return [
    ...hulls
      .filter(({ id }) => !profile.hulls.includes(id))
      .map((hull) => ({ price: hull.price ?? 0, buy: () => takeHull(profile, hull) })),
    ...weapons
      .filter(({ id }) => !profile.weapons.includes(id))
      .map((weapon) => ({ price: weapon.price ?? 0, buy: () => buyWeapon(profile, weapon) })),
    ...BONUSES.map((bonus) => {
      const level = levelOf(profile, bonus);
      return { price: bonus.prices.at(level) ?? 0, buy: () => buyBonus(profile, bonus, level) };
    }),
  ];
}

function goShopping(profile: Profile, onSale: Catalogue): Profile {
  const cheapest = offersFor(profile, onSale)
    .filter(({ price }) => price > 0 && price <= profile.credits)
    .sort((a, b) => a.price - b.price)
    .at(0);
  return cheapest ? goShopping(cheapest.buy(), onSale) : profile;
}

/** The hangar of a build, at its default prices. */
export default function openHangar(sim: readonly SimPlugin[]): HeadlessHangar {
  const catalogue = readCatalogue(sim);
  return {
    newProfile: NEW_PROFILE,
    loadoutOf: (profile) => loadoutOf(profile, catalogue),
    goShopping: (profile, isWithheld) =>
      goShopping(profile, {
        hulls: catalogue.hulls.filter(({ id }) => !isWithheld('hull', id)),
        weapons: catalogue.weapons.filter(({ id, aimed }) => !isWithheld(aimed ? 'gun' : 'weapon', id)),
      }),
    follow(id, run, keepers) {
      const flight = followFlight({ id, run, log: blankLog(), isTurn: false }, (slot) => slot === 0, keepers);
      return { frame: flight.frame, settle: (profile) => flight.settle(profile, 'bot').profile };
    },
  };
}
