import { expect, test } from 'vitest';
import { MAX_COUNT, NEW_PROFILE } from '../profile/profile.ts';
import { BONUSES } from '../shop/bonuses.ts';
import { afterRun, afterTutorial, earningsOf } from './earnings.ts';

const loss = { seconds: 240, kills: 400, won: false, difficulty: 'normal' };
const win = { seconds: 900, kills: 6400, won: true, difficulty: 'normal' };

test('time, kills, a win and the difficulty all pay', () => {
  expect([loss, win, { ...win, difficulty: 'hard' }, { ...win, difficulty: 'easy' }].map(earningsOf)).toEqual([
    88, 490, 735, 367,
  ]);
  expect([loss, win].reduce(afterRun, NEW_PROFILE)).toEqual({ ...NEW_PROFILE, credits: 578, runs: 2, wins: 1 });
});

test('credits stop at the most that a profile can hold', () => {
  expect(afterRun({ ...NEW_PROFILE, credits: MAX_COUNT - 1 }, win).credits).toBe(MAX_COUNT);
});

test('the tutorial pays once, and enough for a first bonus', () => {
  const taught = afterTutorial(NEW_PROFILE);
  expect(taught.credits).toBeGreaterThanOrEqual(BONUSES[0].prices[0]);
  expect(afterTutorial(taught)).toBe(taught);
});

test('the daily record keeps the best run of the latest day', () => {
  const best = (...runs) => runs.map((run) => ({ day: '2026-03-14', ...run })).reduce(afterRun, NEW_PROFILE).daily;
  expect(best(loss, { ...loss, seconds: 300 }, loss).seconds).toBe(300);
  expect(best({ ...win, seconds: 950 }, win, { ...loss, seconds: 999 }).seconds).toBe(900);
  expect(best(win, { ...loss, day: '2026-03-15' }, win)).toMatchObject({ day: '2026-03-15', won: false });
  expect(best({ ...win, day: '2027-03-14' }, loss)).toMatchObject({ day: '2026-03-14', won: false });
});
