import { definePlugin } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { figures, figuresOf, headlines } from '../../sim/index.ts';
import { runTestCommand } from '../../testing/server/index.ts';

const goals = figures.fill({
  id: 'goals',
  label: 'Goals',
  phrase: '{count, plural, one {# goal} other {# goals}}',
  of: 'pilot',
  read: ({ time }, slot) => Math.floor((time * slot) / 10),
});

const hockey = definePlugin({
  id: 'hockey',
  revision: 1,
  scenarios: [{ id: 'match', label: 'Match' }],
  systems: [{ id: 'whistle', phase: 'settle', run: ({ time, end }) => void (time === 10 && end('won')) }],
  provides: [
    goals,
    figures.fill({ id: 'rally', label: 'Longest rally', of: 'run', read: () => 12.345 }),
    headlines.fill(() => ({ text: '{winners} won by {lead}', values: { lead: 2 }, winners: [1, 2] })),
  ],
});

const sim = (...flags: string[]) => runTestCommand(['sim', '--pilots', '3', ...flags], { sim: [hockey] });

test("a game's first mode is flown, and told in its own words", async () => {
  const lines = (await sim()).stdout.trim().split('\n').slice(1);
  expect(lines.map((line) => line.replace(/ {2}at .*/, ''))).toEqual([
    'P2 and P3 won by 2',
    'Longest rally: 12.3',
    'P1  0 goals',
    'P2  1 goal',
    'P3  2 goals',
  ]);
});

test('its JSON has its figures beside the released fields, and a headline only once it has ended', async () => {
  expect((await sim('--json')).json).toMatchObject({
    headline: 'P2 and P3 won by 2',
    winners: [1, 2],
    figures: { rally: 12.345 },
    enemies: 0,
    peakEnemies: 0,
    pilots: [0, 1, 2].map((slot) => ({ slot, kills: 0, weapons: [], figures: { goals: slot } })),
  });
  expect((await sim('--json', '--ticks', '5')).json).toMatchObject({ headline: null, winners: [] });
});

test('two figures with one id are refused with both names', () => {
  expect(() => figuresOf([hockey, { id: 'soccer', revision: 1, provides: [goals] }])).toThrow(
    'The figure "goals" is declared by "hockey" and by "soccer"',
  );
});
