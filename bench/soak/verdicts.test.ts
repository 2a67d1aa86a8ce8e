import { expect, test } from 'vitest';
import { findGrowth, findLost } from './verdicts.ts';

const samples = (live: (at: number) => number, data = (_at: number) => 70) =>
  Array.from({ length: 30 }, (_, at) => ({ live: live(at), data: data(at), resident: 300 }));

test('a write that is missing or doubled fails the soak, and one that was never acknowledged does not', () => {
  expect(findLost('publish', ['a', 'b', 'c'], ['a', 'c', 'c', 'd'])).toEqual([
    'The publish b was acknowledged, and is stored 0 times.',
    'The publish c was acknowledged, and is stored 2 times.',
  ]);
});

test('a slow leak fails the soak, and so does having no samples, but a busy moment does not', () => {
  expect(findGrowth(samples((at) => 90 + at))).toEqual([expect.stringContaining('live memory grew by 20 MB')]);
  expect(findGrowth([])).toHaveLength(3);
  expect(findGrowth(samples((at) => (at > 25 ? 200 : 90)))).toEqual([]);
});

test('growth that would pass as compiled code fails the soak as data', () => {
  const rising = (at: number) => 90 + at / 2;
  expect(findGrowth(samples(rising))).toEqual([]);
  expect(findGrowth(samples(rising, rising))).toEqual([expect.stringContaining('data memory grew by 10 MB')]);
});
