import { createSetup, definePlugin } from '@fourship/core/sim';
import survival from '@fourship/plugin-survival/sim';
import sim from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import { goals } from '../../contract/index.ts';
import { needsCrew, readContent } from '../../shared/content.ts';
import { describeGoal } from '../../shared/words.ts';
import career from '../index.ts';
import { PAINTS } from '../paints.ts';
import { GOALS } from './index.ts';

const content = readContent(sim, ['netplay']);
const alone = GOALS.filter((goal) => !needsCrew(goal));
const unlocksOf = (rows) => rows.flatMap(({ unlocks = [] }) => unlocks);

test('the full game offers every goal, and has all that they unlock', () => {
  expect(content.goals.map(({ id }) => id)).toEqual(GOALS.map(({ id }) => id));
  expect(unlocksOf(content.goals)).toEqual(unlocksOf(GOALS));
  expect(new Set(GOALS.map(({ id }) => id)).size).toBe(GOALS.length);
  expect(GOALS.length).toBeGreaterThanOrEqual(100);
  expect(GOALS.filter(({ unlocks }) => unlocks).length).toBeGreaterThan(GOALS.length * 0.75);
});

test('twenty goals need a crew, and a lone pilot can unlock all that they do', () => {
  expect(GOALS.length - alone.length).toBe(20);
  expect(unlocksOf(alone)).toEqual(expect.arrayContaining(unlocksOf(GOALS)));
});

test('no two goals for a lone pilot give the same thing, and every paint is given', () => {
  expect(new Set(unlocksOf(alone)).size).toBe(unlocksOf(alone).length);
  expect(unlocksOf(alone)).toEqual(expect.arrayContaining(PAINTS.map(({ id }) => `paint:${id}`)));
});

test('no goal asks for something that only it, or a ring of goals, unlocks', () => {
  let left = alone;
  for (let before = Infinity; left.length < before;) {
    const locked = unlocksOf(left);
    before = left.length;
    left = left.filter(({ when = [] }) => when.some((ref) => locked.includes(ref)));
  }
  expect(left).toEqual([]);
});

test('nothing that the first release had is locked', () => {
  const released = readContent([survival, career], []);
  expect([...released.openers.keys()].filter((ref) => !ref.startsWith('paint:'))).toEqual([]);
});

test('every description reads as a sentence, with its numbers filled in', () => {
  for (const goal of GOALS) expect(describeGoal(goal)).toMatch(/^[A-Z][^{}]+\.$/);
});

test('a goal that cannot be reached in a build is not offered, and what it would unlock is open', () => {
  const { goals: offered, openers } = readContent(sim, [], {
    'Switch.sectors.sectors.belt': 0,
    'Switch.career.goals.up-close': 0,
  });
  expect(offered.filter(({ id }) => ['paydirt', 'up-close', 'long-distance'].includes(id))).toEqual([]);
  expect(['hull:anvil', 'sector:derelict', 'gun:sabre', 'gun:longbow'].filter((ref) => openers.has(ref))).toEqual([
    'gun:longbow',
  ]);
});

test('another plugin adds a goal, and a bad one is refused by name', () => {
  const row = {
    id: 'mine',
    name: 'Mine',
    description: 'Do it.',
    group: 'Mine',
    measure: 'kills',
    target: 3,
    unlocks: ['hull:wisp'],
  };
  const read = (given) =>
    readContent([survival, career, definePlugin({ id: 'more', revision: 1, provides: [goals.fill(given)] })], []);
  expect(read(row).openers.get('hull:wisp')).toEqual([row]);
  expect(() => read({ ...row, target: 0 })).toThrow('The goal "mine" is not valid at target');
});

test('a setup carries no goals', () => {
  const { content: tables } = createSetup([survival, career], { seed: 1, scenario: 'mission' });
  expect(Object.keys(tables).filter((key) => key.startsWith('career.'))).toEqual([]);
});
