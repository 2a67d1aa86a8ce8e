import { keysOf, tablesOf } from '@fourship/core/sim';
import { checkConformance } from '@fourship/core/testing';
import { hulls, weapons } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import arsenal from './index.ts';

const plugins = [survival, arsenal];
const added = (table) =>
  tablesOf(plugins)
    .get(table.key)
    .slice(tablesOf([survival]).get(table.key).length);

test('the game has twelve hulls and 24 weapons, four of them guns, and each weapon evolves', () => {
  const rows = tablesOf(plugins).get(weapons.key);
  const roots = rows.filter(({ evolves }) => !evolves);
  expect([tablesOf(plugins).get(hulls.key).length, roots.length, roots.filter(({ aimed }) => aimed).length]).toEqual([
    12, 24, 4,
  ]);
  expect(rows.flatMap(({ evolves }) => evolves?.weapon ?? [])).toEqual(roots.map(({ id }) => id));
});

test.each([false, true])('every hull and weapon flies alike twice and from a snapshot, evolved: %s', (evolved) => {
  const rows = added(weapons).filter(({ evolves }) => Boolean(evolves) === evolved);
  const [guns, others] = [rows.filter(({ aimed }) => aimed), rows.filter(({ aimed }) => !aimed)];
  const crew = guns.map((gun, slot) => ({
    bot: true,
    loadout: {
      hull: added(hulls)[slot + (evolved ? 3 : 0)].id,
      build: {
        level: 10,
        passives: [],
        weapons: [gun, ...others.slice(slot * 3, slot * 3 + 3)].map(({ id }) => ({ id, level: 1 })),
      },
    },
  }));
  const data = { survival: { carriedBuilds: true, startSecond: 420 } };
  expect(checkConformance(plugins, { plugin: 'arsenal', scenario: 'mission', crew, data, ticks: 900 })).toEqual([]);
});

test('the params of traits and weapons are content keys, with their own bounds', () => {
  const keys = new Map(keysOf(plugins).map((key) => [key.key, key]));
  expect(keys.get('survival.hulls.revenant.params.undone')).toMatchObject({ default: 0.7, min: 0, max: 1 });
  expect(keys.get('survival.weapons.multiball.params.splits')).toMatchObject({ default: 2, min: 0, max: 6 });
});
