import { expect, test } from 'vitest';
import { provisionalAccounts, settledAccounts } from './accounts.ts';
import { openedMatch, withRound } from './match.fixture.ts';
import { reportsOf } from './match.ts';
import { historyOf } from './standings.ts';

// The first sites of a sector are a wreck's, so they are stocked in every round.
const opened = openedMatch({ order: [0, 1], tunables: { ROUNDS: 3, WRECK_CARGO: 40, AMBUSH_TAKE: 0.25 } });
const take = (time: number, subject: number) => ({ deed: 'take' as const, time, subject });
const at = (time: number, deed: 'bank' | 'down' | 'ambushed', subject = 0) => ({ deed, time, subject });
const hidden = { x: 0, y: 0, time: 1 };

// Ada carries 40 into round 2, where Bo beats her to one cache and each springs the other's ambush.
const match = withRound(
  withRound(opened, { ledger: [take(1, 0)], hidden }, { hidden }),
  { ledger: [take(10, 0), take(11, 1), at(12, 'ambushed', 1), at(13, 'down'), at(14, 'bank'), take(15, 2)] },
  { ledger: [take(5, 0), at(6, 'ambushed', 0)] },
);
const history = historyOf(match, 2);

test('a debrief accounts for all the cargo that its pilot saw, and gives away nothing of a rival’s', () => {
  const accounts = provisionalAccounts(match, { round: 2, seat: 0 }, reportsOf(match, 2)[0]);
  expect(accounts).toEqual({
    carried: 40,
    found: 120,
    robbed: 30,
    spilled: 45,
    cargo: 40,
    banked: 45,
    beaten: 0,
    plunder: 0,
  });
});

test('a settled round’s accounts lead from the same caches to what the scoreboard added', () => {
  const accounts = settledAccounts(history.slice(1), 0);
  expect(accounts).toEqual({
    carried: 40,
    found: 120,
    beaten: 40,
    robbed: 20,
    spilled: 30,
    cargo: 40,
    plunder: 10,
    banked: 40,
  });
  expect(history[2].seats[0].banked - history[1].seats[0].banked).toBe(40);
});

test('a match’s accounts lead from every cache to the score', () => {
  expect(settledAccounts(history, 0)).toMatchObject({
    carried: 0,
    found: 160,
    cargo: 40,
    banked: history[2].seats[0].banked,
  });
});
