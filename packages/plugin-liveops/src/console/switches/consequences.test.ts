import { keysOf } from '@fourship/core/sim';
import sim from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import { carriedOff, refusalOf, rowsOff } from './consequences.ts';

const keys = keysOf(sim);

test('the console marks what goes with a switch', () => {
  const values = { 'Switch.survival.weapons.rail': 0, 'Switch.plugin.hotseat': 0, 'Switch.mode.gone': 0 };
  expect([...carriedOff(sim, keys, values)]).toEqual(['Switch.mode.sortie', 'Switch.survival.weapons.crossfire']);
  expect(refusalOf(keys, values)).toBeUndefined();
});

test('and gives the cause of a refusal once', () => {
  expect(refusalOf(keys, { 'Switch.survival.weapons.scattergun': 0 })).toBe(
    'Practice could not be played. A run needs a hull and an aimed gun.',
  );
});

test('a row is off by its own switch or with another, but not by a switch that is refused', () => {
  const off = (id: string) =>
    ['rail', 'crossfire', 'arc', 'scattergun'].filter((row) =>
      rowsOff(sim, keys, { [`Switch.survival.weapons.${id}`]: 0 })({ table: 'survival.weapons', row }),
    );
  expect([off('rail'), off('scattergun')]).toEqual([['rail', 'crossfire'], []]);
});
