import type { TrialResult } from '@fourship/core/console';
import { expect, test } from 'vitest';
import { drift, glow, lives, speed, toy } from '../../shared/toy.fixture.ts';
import { marginOfMean } from '../parts/statistics.ts';
import { chooseTrials } from './choose-trials.ts';
import { compare, sampleTicks } from './compare.ts';
import { measuresOf } from './measures.ts';

const enemies = { id: 'enemies', label: 'Enemy count', of: 'run', gauge: true, read: () => 0 } as const;
const measure = (name: string) => measuresOf([enemies]).find(({ title }) => title === name)!;
const pilot = { slot: 0, x: 0, y: 0, hp: 1, level: 1, kills: 0, hull: '', weapons: [], stats: [] };

/** A solo run with this many enemies at each tick. */
function runWith(counts: number[], lost = false): TrialResult {
  const samples = counts.map((enemies, tick) => {
    const outcome = lost && tick === counts.length - 1 ? ('lost' as const) : ('running' as const);
    return { tick, figures: { enemies }, pilotFigures: [{}], pilots: [pilot], live: [0], outcome };
  });
  return { samples, failures: [] };
}

function enemiesOf(live: number[], draft: number[]) {
  const pairs = live.map((count, seed) => ({ seed, live: runWith([count]), draft: runWith([draft[seed]]) }));
  return compare(measure('Enemy count'), pairs, [0])!;
}

test('a difference that the seeds disagree on is noise, however large its mean', () => {
  expect(enemiesOf([10, 20, 30, 40], [60, 10, 20, 50])).toMatchObject({ change: 10, verdict: 'Within noise' });
});

test('a small difference that every seed shows is an effect, however much the seeds vary', () => {
  const { verdict, live } = enemiesOf([10, 200, 30, 400], [8, 197, 28, 397]);
  expect([verdict, live.figure]).toEqual(['Lower', { mean: 160, low: 10, high: 400 }]);
  expect(enemiesOf([1, 2], [1, 2]).verdict).toBe('No change');
  expect(enemiesOf([1], [9]).verdict).toBe('Within noise');
});

test("the margin is Student's", () => {
  expect(marginOfMean([2, 4, 4, 4, 5, 5, 7, 9])).toBeCloseTo((2.365 * Math.sqrt(32 / 7)) / Math.sqrt(8));
});

test('a lost run stays lost in the survival plot, and drops out of the enemy count', () => {
  const pairs = [{ seed: 1, live: runWith([5, 5, 5]), draft: runWith([5, 9], true) }];
  const curve = (name: string) => compare(measure(name), pairs, [0, 1, 2])?.draft.curve.map((point) => point?.mean);
  expect([curve('Survival'), curve('Enemy count'), curve('Spread')]).toEqual([
    [100, 0, 0],
    [5, 9, undefined],
    undefined,
  ]);
});

test('a run that is lost sooner is compared only for as long as it lasted', () => {
  const pairs = [1, 2].map((seed) => ({ seed, live: runWith([5, 9, 40]), draft: runWith([5, 9], true) }));
  expect(compare(measure('Enemy count'), pairs, [0, 1, 2])?.verdict).toBe('No change');
});

test('samples run from the first tick to the last', () => {
  expect(sampleTicks(3)).toEqual({ every: 1, ticks: [0, 1, 2, 3] });
  expect(sampleTicks(331).ticks.slice(-3)).toEqual([327, 330, 331]);
});

test('each changed tunable is flown in its own trial, or else in a whole run', () => {
  const untried = { ...lives, trial: undefined };
  expect(chooseTrials([toy], [speed, lives, glow])).toMatchObject([
    { trial: drift, exercises: [speed, lives] },
    { exercises: [] },
  ]);
  expect(chooseTrials([toy], [untried])).toMatchObject([{ trial: { scenario: 'toy' }, exercises: [untried] }]);
  expect(chooseTrials([toy], [glow])).toEqual([]);
});
