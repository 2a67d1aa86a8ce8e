import { expect, test } from 'vitest';
import { clockTime, createPacer } from './time.ts';

test.each([30, 60, 120, 144])('a %i Hz display gets 60 ticks a second', (rate) => {
  const pacer = createPacer(8);
  const ticks = Array.from({ length: rate * 10 }, () => pacer.ticksDue(1 / rate));
  expect(ticks.reduce((sum, count) => sum + count)).toBe(600);
});

test('a stall is dropped and not caught up', () => {
  const pacer = createPacer(8);
  expect(pacer.ticksDue(60)).toBe(8);
  expect(pacer.ticksDue(1.5 / 60)).toBe(1);
  expect(pacer.fraction).toBeCloseTo(0.5);
});

test('a clock shows whole seconds, and hours once there are any', () => {
  expect([0, 59, 14_820, 230_820].map(clockTime)).toEqual(['0:00', '0:00', '4:07', '1:04:07']);
});
