import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, exp, log, pow, sin } from './maths.ts';

const settings = { seed: 1, numRuns: 2000 };
const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const evenly = (limit: number) => fc.noBias(fc.integer({ min: -1e6, max: 1e6 })).map((n) => (n / 1e6) * limit);

test('sine and cosine are within 1e-9 of the true values', () => {
  fc.assert(
    fc.property(evenly(1000), (angle) => {
      expect(Math.abs(sin(angle) - Math.sin(angle))).toBeLessThan(1e-9);
      expect(Math.abs(cos(angle) - Math.cos(angle))).toBeLessThan(1e-9);
    }),
    settings,
  );
});

test('atan2 is within 1e-9 in every quadrant, and 0 for the zero vector', () => {
  fc.assert(
    fc.property(evenly(100), evenly(100), (y, x) => {
      expect(Math.abs(atan2(y, x) - Math.atan2(y, x))).toBeLessThan(1e-9);
    }),
    settings,
  );
  expect(atan2(0, 0)).toBe(0);
  expect(Math.abs(atan2(1, 1) - Math.PI / 4)).toBeLessThan(1e-9);
});

test('exp, log and pow agree with the true values to 11 digits', () => {
  fc.assert(
    fc.property(evenly(50), between(1e-6, 1e6), (x, base) => {
      expect(exp(x) / Math.exp(x)).toBeCloseTo(1, 11);
      expect(log(base)).toBeCloseTo(Math.log(base), 11);
      expect(pow(base, x / 10) / base ** (x / 10)).toBeCloseTo(1, 11);
    }),
    settings,
  );
});

test('exp, log and pow end on the edges of their range', () => {
  expect([exp(1e9), exp(-Infinity), exp(NaN)]).toEqual([Infinity, 0, NaN]);
  expect([log(0), log(-1), log(Infinity)]).toEqual([-Infinity, NaN, Infinity]);
  expect([pow(0, 2), pow(0, 0)]).toEqual([0, 1]);
});
