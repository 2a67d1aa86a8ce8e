import { createRun, createSetup } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { enemyKinds, hulls, mechanics, passives, reactions, schedules, waves, weapons } from '../contract/index.ts';
import survival from './index.ts';

// A setup comes from a replay or a save, which anybody may have edited.

const usual = createSetup([survival], { seed: 1, scenario: 'mission' });
const withRows = ({ key }, rows) => createRun([survival], { ...usual, content: { ...usual.content, [key]: rows } });
const evolving = (weapon) => ({ evolves: { weapon, passive: 'lens' } });

test.each([
  [weapons, 0, { behaviour: 'missing' }, '"scattergun" needs "missing" from "survival.weapon-behaviours"'],
  [weapons, 2, evolving('tempest'), '"blades" cannot evolve from "tempest", which is an evolution itself'],
  [weapons, 3, evolving('scattergun'), '"glacier-halo" evolves from "scattergun", so both must be aimed'],
  [enemyKinds, 0, { spawns: 'ghost' }, 'There is no enemy "ghost"'],
  [enemyKinds, 0, { radius: -1 }, 'The row "mote" of "survival.enemies" is not valid at radius'],
  [waves, 0, { enemy: 'ghost' }, 'There is no enemy "ghost"'],
  [weapons, 0, { params: { gap: 90 } }, 'The row "scattergun" is not valid at params.gap: it must be at most 7'],
  [enemyKinds, 0, { params: { gap: 1 } }, 'The row "mote" is not valid at params: it has no place for "gap"'],
  [mechanics, 0, { id: 'gravity' }, 'The game has no mechanic "gravity"'],
  [schedules, 0, { ferocity: [0, 5e-324].map((second, at) => [second, at]) }, 'at least a second after the last'],
])('content that makes no sense is refused by name, before the first tick (%#)', (table, at, change, reason) => {
  const rows = usual.content[table.key].map((row, index) => (index === at ? { ...row, ...change } : row));
  expect(() => withRows(table, rows)).toThrow(reason);
});

test.each([
  [hulls, 255],
  [weapons, 255],
  [passives, 255],
  [reactions, 255],
  [enemyKinds, 255],
  [waves, 1024],
])('$key takes its most rows, and not one more', (table, most) => {
  const rows = usual.content[table.key];
  const grown = (length) => Array.from({ length }, (_, at) => rows[at] ?? { ...rows[0], id: `copy-${at}` });
  expect(withRows(table, grown(most)).outcome).toBe('running');
  expect(() => withRows(table, grown(most + 1))).toThrow(`has ${most + 1} rows; the most is ${most}.`);
});
