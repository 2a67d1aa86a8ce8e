import { expect, test } from 'vitest';
import { BONUSES } from './bonuses.ts';
import { afterDaily, afterTutorial, earn, itemsOf, sumOf } from './earnings.ts';
import { MAX_COUNT, NEW_PROFILE } from './profile.ts';

const loss = { seconds: 240, kills: 400, won: false, difficulty: 'normal' };
const win = { seconds: 900, kills: 6400, won: true, difficulty: 'normal' };

test('time, kills, a win, the difficulty and heat all pay', () => {
  const results = [loss, win, { ...win, difficulty: 'hard' }, { ...win, difficulty: 'easy' }, { ...win, heat: 5 }];
  expect(results.map((result) => sumOf(itemsOf(result)))).toEqual([88, 490, 735, 367, 735]);
});

test('the items are whole credits, and easy takes some away', () => {
  expect(itemsOf({ ...win, difficulty: 'easy', heat: 2 })).toEqual([
    { id: 'time', credits: 180 },
    { id: 'kills', credits: 160 },
    { id: 'win', credits: 150 },
    { id: 'difficulty', credits: -123 },
    { id: 'heat', credits: 74 },
  ]);
});

test('credits stop at the most that a profile can hold', () => {
  expect(earn({ ...NEW_PROFILE, credits: MAX_COUNT - 1 }, 'here', 490).credits).toBe(MAX_COUNT);
});

test('the tutorial pays once, and enough for a first bonus', () => {
  const taught = afterTutorial(NEW_PROFILE);
  expect(taught.credits).toBeGreaterThanOrEqual(BONUSES[0].prices[0]);
  expect(afterTutorial(taught)).toBe(taught);
});

test('the daily record keeps the best run of the latest day', () => {
  const best = (...runs) => runs.map((run) => ({ day: '2026-03-14', ...run })).reduce(afterDaily, NEW_PROFILE).daily;
  expect(best(loss, { ...loss, seconds: 300 }, loss).seconds).toBe(300);
  expect(best({ ...win, seconds: 950 }, win, { ...loss, seconds: 999 }).seconds).toBe(900);
  expect(best(win, { ...loss, day: '2026-03-15' }, win)).toMatchObject({ day: '2026-03-15', won: false });
  expect(best({ ...win, day: '2027-03-14' }, loss)).toMatchObject({ day: '2026-03-14', won: false });
});
