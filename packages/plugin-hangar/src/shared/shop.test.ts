import { createRun, createSetup, definePlugin } from '@fourship/core/sim';
import { BONUS_CAPS, field, hulls, weapons } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import { BONUSES } from './bonuses.ts';
import { readCatalogue } from './catalogue.ts';
import { earn } from './earnings.ts';
import { loadoutOf } from './loadout.ts';
import { NEW_PROFILE, profileDocument } from './profile.ts';
import { buyBonus, buyWeapon, takeGun, takeHull } from './purchases.ts';

const barge = { id: 'barge', name: 'Barge', description: 'Large.', stats: {}, price: 250 };
const extraHulls = definePlugin({
  id: 'extra-hulls',
  revision: 1,
  requires: ['survival'],
  provides: [hulls.fill(barge)],
});

const stats = { damage: 1, cooldown: 1, magazine: 3 };
const musket = { ...barge, id: 'musket', behaviour: 'scatter', element: 'none', aimed: true, stats, levels: [] };
const extraGuns = definePlugin({ id: 'guns', revision: 1, requires: ['survival'], provides: [weapons.fill(musket)] });

const catalogue = readCatalogue([survival]);
const rich = { ...NEW_PROFILE, credits: 100_000 };

function fly(profile, sim = [survival]) {
  const crew = [{ loadout: loadoutOf(profile, readCatalogue(sim)) }];
  return createRun(sim, createSetup(sim, { seed: 1, scenario: 'mission', crew })).get(field);
}

test('a new couch has a choice of hulls, and hulls and weapons left to buy', () => {
  const { unlockedHulls, unlockedWeapons } = loadoutOf(NEW_PROFILE, catalogue);
  expect(unlockedHulls.length).toBeGreaterThan(1);
  expect(unlockedHulls.length).toBeLessThan(catalogue.hulls.length);
  expect(unlockedWeapons.length).toBeLessThan(catalogue.weapons.length);
});

test('a hull from any plugin is paid for once, and is then the one flown', () => {
  const bought = takeHull(takeHull({ ...NEW_PROFILE, credits: 250 }, barge), barge);
  expect(bought).toMatchObject({ credits: 0, hulls: ['barge'] });
  expect(fly(bought, [survival, extraHulls]).readout(0).hull.id).toBe('barge');
});

test('a hull that is named in a profile but not owned is not flown', () => {
  expect(fly({ ...NEW_PROFILE, hull: 'barge' }, [survival, extraHulls]).readout(0).hull.id).toBe(catalogue.hulls[0].id);
});

test('a gun from any plugin is paid for once, and is then the one that a run starts with', () => {
  const gunFlown = (profile, sim = [survival, extraGuns]) => fly(profile, sim).readout(0).weapons[0].row.id;
  const bought = takeGun(takeGun({ ...NEW_PROFILE, credits: 250 }, musket), musket);
  expect(bought).toMatchObject({ credits: 0, weapons: ['musket'] });
  expect(gunFlown(profileDocument.read(bought, 'The profile'))).toBe('musket');
  expect(gunFlown(bought, [survival])).toBe('scattergun');
  for (const gun of ['musket', 'arc', { stray: 1 }]) {
    const stored = profileDocument.read({ ...NEW_PROFILE, gun }, 'The profile');
    expect([stored.gun, gunFlown(stored)]).toEqual([gun, 'scattergun']);
  }
});

test('a bought weapon is unlocked for the run', () => {
  const weapon = catalogue.weapons.find(({ price }) => price);
  expect(loadoutOf(rich, catalogue).unlockedWeapons).not.toContain(weapon.id);
  expect(loadoutOf(buyWeapon(rich, weapon), catalogue).unlockedWeapons).toContain(weapon.id);
});

test('with everything bought, the game admits the pilot, and each bonus is at its cap', () => {
  let profile = catalogue.weapons.reduce(buyWeapon, catalogue.hulls.toReversed().reduce(takeHull, rich));
  for (const bonus of BONUSES) for (let level = 0; level < 9; level++) profile = buyBonus(profile, bonus, level);
  const [plain, full] = [fly(NEW_PROFILE).stats(0), fly(profile).stats(0)];
  for (const { stat } of BONUSES) expect(full[stat] - plain[stat]).toBeCloseTo(BONUS_CAPS[stat]);
});

test('a second press on a bonus, before the first is shown, buys no dearer level', () => {
  const once = buyBonus(rich, BONUSES[0], 0);
  expect(once.credits).toBe(rich.credits - BONUSES[0].prices[0]);
  expect(buyBonus(once, BONUSES[0], 0)).toBe(once);
});

test('a build without some content flies without it, and keeps its entries whole', () => {
  const foreign = {
    hull: 'barge',
    hulls: ['barge'],
    weapons: ['harpoon'],
    bonuses: { luck: 2, speed: 9 },
    paint: 'red',
  };
  const stored = profileDocument.read({ ...rich, ...foreign }, 'The profile');
  expect(fly(stored).readout(0).hull.id).toBe(catalogue.hulls[0].id);

  const played = earn(buyBonus(stored, BONUSES[0], 0), 'here', 24);
  expect(played).toMatchObject(foreign);
  expect(fly(played, [survival, extraHulls]).readout(0).hull.id).toBe('barge');
});
