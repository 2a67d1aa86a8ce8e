import { createRun, createSetup, definePlugin, summariser, type Contribution } from '@fourship/core/sim';
import { figures, pilotDetails } from '@fourship/kit/sim';
import { expect, test } from 'vitest';
import { standingOf } from './pilot-standing.ts';

function standingWith(...provides: Contribution[]) {
  const sim = [definePlugin({ id: 'toy', revision: 1, scenarios: [{ id: 'toy', label: 'Toy' }], provides })];
  return standingOf(createRun(sim, createSetup(sim, { seed: 1, scenario: 'toy', crew: [{}, {}] })), 1);
}

const goals = figures.fill(
  { id: 'goals', label: 'Goals', of: 'pilot', read: (_, slot) => slot + 2 },
  { id: 'speed', label: 'Speed', of: 'pilot', shownIn: ['console'], read: () => 9 },
);
const stats = [{ label: 'Luck', value: 'High' }];
const released = summariser.wrap((stock) => (context) => {
  const summary = stock(context);
  const weapons = [{ id: 'bow', name: 'Bow', level: 2, damage: 7.2 }];
  return { ...summary, pilots: summary.pilots.map((pilot) => ({ ...pilot, level: 3, kills: 1, weapons, stats })) };
});

test('a card has what the game declares, and nothing else', () => {
  expect(standingWith()).toEqual({ slot: 1, figures: [], breakdowns: [], lines: [] });
  expect(
    standingWith(
      goals,
      pilotDetails.fill(() => ({ lines: stats })),
    ),
  ).toEqual({ slot: 1, figures: ['Goals: 3'], breakdowns: [], lines: stats });
});

test("what a plugin says through core's released summariser is still shown, once", () => {
  expect(standingWith(released)).toMatchObject({
    figures: ['Level 3', '1 kill'],
    breakdowns: [{ rows: [{ label: 'Bow', note: '2', value: 7 }] }],
    lines: stats,
  });
  expect(standingWith(goals, released)).toMatchObject({ figures: ['Goals: 3'], breakdowns: [], lines: stats });
  expect(
    standingWith(
      goals,
      released,
      pilotDetails.fill(() => ({ lines: stats })),
    ).lines,
  ).toEqual(stats);
});
