import { expect, test } from 'vitest';
import { groupRuns } from './group-runs.ts';

function run(revision: number, minutes: number, outcome: 'won' | 'lost', ...levels: number[]) {
  const pilots = levels.map((level) => ({ hull: '', level, weapons: [] }));
  return { mode: 'toy', revision, ticks: minutes * 3600, outcome, pilots, pilotCount: pilots.length, at: '' };
}

test('runs are grouped in rising order, with their quartiles and wins', () => {
  const runs = [run(10, 9, 'won', 4, 6), run(2, 10, 'won', 1), run(2, 2, 'lost', 3)];
  expect(groupRuns(runs, 'revision')).toEqual([
    { value: 2, runs: 2, won: 1, minutes: [4, 6, 8], level: [1.5, 2, 2.5] },
    { value: 10, runs: 1, won: 1, minutes: [9, 9, 9], level: [5, 5, 5] },
  ]);
  expect(groupRuns(runs, 'pilotCount')).toMatchObject([
    { value: 1, runs: 2 },
    { value: 2, runs: 1 },
  ]);
});
