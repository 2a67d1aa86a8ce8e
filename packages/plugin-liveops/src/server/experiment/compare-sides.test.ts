import { createRandom, type Random } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import type { RunReport } from '../../shared/run-report.ts';
import { compareSides } from './compare-sides.ts';
import { estimateDifference, estimateMean, sampleOf } from './intervals.ts';

const FIGURES = ['level', 'kills', 'gems', 'bosses', 'revives'].map((id) => ({ id, label: id }));

function compare(share: number, runs: RunReport[]) {
  const comparison = compareSides({ name: 'trial', values: {}, share }, FIGURES);
  for (const run of runs) comparison.add(run);
  return comparison.result();
}

/** Eight measures, with long tails and rare events. They are independent, which gives the most false alarms. */
function simulate(random: Random, side: 'on' | 'off', stretch = 1): RunReport {
  const tail = () => -Math.log(1 - random.next());
  const fate = random.next();
  return {
    mode: 'toy',
    pilots: [],
    revision: 1,
    sides: { trial: side },
    outcome: fate < 0.05 ? 'quit' : fate < 0.35 ? 'won' : 'lost',
    ticks: Math.round(18_000 * tail() * stretch),
    figures: {
      level: 1 + random.below(30),
      kills: 900 * tail() ** 2,
      gems: 300 * (tail() + tail()),
      bosses: Math.floor(tail() / 2),
      revives: random.below(3),
    },
  };
}

const draw = (random: Random, runs: number, share: number, stretch = 1) =>
  Array.from({ length: runs }, () =>
    random.next() < share ? simulate(random, 'on', stretch) : simulate(random, 'off'),
  );

function rateOf(times: number, happens: (random: Random) => boolean) {
  const random = createRandom(1, 'experiments');
  return Array.from({ length: times }).filter(() => happens(random)).length / times;
}

test.each([
  [100, 0.5, 0.032],
  [500, 0.5, 0.03],
  [500, 0.1, 0.007],
])(
  'of %i runs split at %d, identical sides are called different at most one time in twenty',
  (runs, share, documented) => {
    const verdicts: string[] = [];
    const rate = rateOf(600, (random) => {
      const { verdict, measures } = compare(share, draw(random, runs, share));
      verdicts.push(verdict);
      expect(measures).toHaveLength(8);
      return verdict === 'different';
    });
    expect(verdicts.filter((verdict) => verdict === 'too-early').length).toBeLessThan(6);
    expect(rate).toBeLessThanOrEqual(0.05);
    expect(rate).toBeCloseTo(documented, 3);
  },
);

test('runs that are half as long again are found nine times in ten, from 500', () => {
  const found = (random: Random) => compare(0.5, draw(random, 500, 0.5, 1.5)).measures[2].verdict;
  expect(rateOf(200, (random) => found(random) === 'different')).toBeGreaterThan(0.9);
});

test('it is too early until both sides have thirty runs, however far apart they are', () => {
  const random = createRandom(1, 'early');
  const side = (name: 'on' | 'off', runs: number, ticks: number) =>
    Array.from({ length: runs }, () => ({ ...simulate(random, name), ticks }));
  const verdictWith = (runs: number) => compare(0.5, [...side('on', runs, 1), ...side('off', 40, 9)]).verdict;
  expect([verdictWith(0), verdictWith(29), verdictWith(30)]).toEqual(['too-early', 'too-early', 'different']);
});

test('sides whose every run is the same are not different, whatever their sizes', () => {
  const run = { ...simulate(createRandom(1, 'same'), 'on'), ticks: 1001, figures: { gems: 0.1 } };
  const runs = [...Array(37).fill(run), ...Array(211).fill({ ...run, sides: { trial: 'off' } })];
  expect(compare(0.15, runs).verdict).toBe('unclear');
});

test('a split is called lopsided when it strays from the share, and hardly ever when it does not', () => {
  const warned = (real: number) => rateOf(200, (random) => compare(0.1, draw(random, 300, real)).lopsided);
  expect(warned(0.1)).toBeLessThanOrEqual(0.01);
  expect(warned(0.25)).toBeGreaterThan(0.95);
});

test('intervals agree with the tables', () => {
  // Wilson's interval for 0 of 30, and t = 2.045 at 29 degrees of freedom.
  expect(estimateMean(sampleOf(Array(30).fill(0), true)).high).toBeCloseTo(0.1135, 4);
  const unit = { count: 30, mean: 0, variance: 15, isRate: false };
  expect(estimateDifference(unit, unit, 1).high).toBeCloseTo(2.045, 3);
  expect(estimateDifference(unit, unit, 5).high).toBeCloseTo(2.756, 2);
});
