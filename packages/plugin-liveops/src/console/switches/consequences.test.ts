import { keysOf } from '@fourship/core/sim';
import sim from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import { carriedOff, refusalOf, rowsOff } from './consequences.ts';

const keys = keysOf(sim);
const GUNS = ['scattergun', 'repeater', 'longbow', 'sabre'];
const without = (ids: string[]) => Object.fromEntries(ids.map((id) => [`Switch.survival.weapons.${id}`, 0]));

test('the console marks what goes with a switch', () => {
  const values = { 'Switch.survival.weapons.rail': 0, 'Switch.plugin.hotseat': 0, 'Switch.mode.gone': 0 };
  expect([...carriedOff(sim, keys, values)]).toEqual(['Switch.mode.sortie', 'Switch.survival.weapons.crossfire']);
  expect(refusalOf(keys, values)).toBeUndefined();
});

test('and gives the cause of a refusal once', () => {
  expect(refusalOf(keys, without(GUNS))).toBe('Practice could not be played. A run needs a hull and an aimed gun.');
});

test('a row is off by its own switch or with another, but not by a switch that is refused', () => {
  const off = (ids: string[]) =>
    ['rail', 'crossfire', 'arc', 'scattergun'].filter((row) =>
      rowsOff(sim, keys, without(ids))({ table: 'survival.weapons', row }),
    );
  expect([off(['rail']), off(GUNS)]).toEqual([['rail', 'crossfire'], []]);
});
