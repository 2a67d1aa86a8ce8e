import { expect, test } from 'vitest';
import { BONUSES } from './bonuses.ts';
import { claim, earn } from './earnings.ts';
import { mergeProfiles } from './merge-profiles.ts';
import { NEW_PROFILE, profileDocument } from './profile.ts';
import { buyBonus, takeHull } from './purchases.ts';

const hull = (id, price) => ({ id, name: id, price });
const laptop = takeHull(earn(NEW_PROFILE, '@laptop', 1000), hull('wisp', 300));
const phone = buyBonus(takeHull(earn(NEW_PROFILE, '@phone', 700), hull('mirage', 500)), BONUSES[0], 0);

test('two profiles merge to all that either owns, with both balances, and each keeps its own hull', () => {
  const both = { credits: 700 + 140, hulls: expect.arrayContaining(['wisp', 'mirage']), bonuses: { damage: 1 } };
  expect(mergeProfiles(laptop, phone)).toMatchObject({ ...both, hull: 'wisp' });
  expect(mergeProfiles(phone, laptop)).toMatchObject({ ...both, hull: 'mirage' });
  expect(mergeProfiles(NEW_PROFILE, phone)).toEqual(phone);
});

test('merging again, or merging an old copy of oneself, pays nothing', () => {
  const merged = mergeProfiles(laptop, phone);
  expect(mergeProfiles(merged, phone)).toEqual(merged);
  const spent = takeHull(merged, hull('halcyon', 800));
  expect(mergeProfiles(spent, merged)).toEqual(spent);
});

test('a profile that goes there and back brings only what it earned and spent while away', () => {
  const away = takeHull(earn(mergeProfiles(NEW_PROFILE, laptop), '@phone', 50), hull('mirage', 500));
  expect(mergeProfiles(earn(laptop, '@laptop', 20), away).credits).toBe(700 + 20 + 50 - 500);
});

test('a prize that both have won is paid once, and a hull that both have bought is charged once', () => {
  const [one, other] = ['@laptop', '@phone'].map((home) =>
    takeHull(claim(earn(NEW_PROFILE, home, 300), { id: 'goal/duet', credits: 100 }), hull('wisp', 300)),
  );
  expect(mergeProfiles(one, other).credits).toBe(400);
});

test('credits that were spent in both places leave no debt, and no purchase is lost', () => {
  const [here, there] = ['halcyon', 'mirage'].map((id) => takeHull(laptop, hull(id, 700)));
  expect(mergeProfiles(here, there)).toMatchObject({ credits: 0, hulls: ['wisp', 'halcyon', 'mirage'] });
});

test('two copies of a profile from the first release are not added together', () => {
  const { earned, spent, ledger, parts, extras, ...first } = { ...NEW_PROFILE, version: 1 };
  const [older, newer] = [500, 800].map((credits) => profileDocument.read({ ...first, credits }, 'It'));
  expect([mergeProfiles(older, newer).credits, mergeProfiles(newer, older).credits]).toEqual([800, 800]);
});

test('the parts of plugins, known or not, lose nothing', () => {
  const ours = { reached: ['a'], totals: { kills: 9, gems: 1 }, paint: 'red', runs: [{ id: 1, kills: 2 }] };
  const theirs = { reached: ['b', 'a'], totals: { kills: 3, warps: 4 }, paint: 'blue', runs: [{ id: 1 }, { id: 2 }] };
  expect(
    mergeProfiles({ ...laptop, parts: { some: ours } }, { ...phone, parts: { some: theirs, other: [1] } }).parts,
  ).toEqual({
    some: {
      reached: ['a', 'b'],
      totals: { kills: 9, gems: 1, warps: 4 },
      paint: 'red',
      runs: [{ id: 1, kills: 2 }, { id: 2 }],
    },
    other: [1],
  });
});
