import { expect, test } from 'vitest';
import { readTypedNumber } from './typed-number.ts';

test.each([
  ['0,5', 0.5],
  [' 300 ', 300],
  ['3e2', 300],
  ['.5', 0.5],
  ['5.', 5],
  ['+2', 2],
  ['−0,25', -0.25],
  ['0,125', 0.125],
  ['1 000', 1000],
  ['1\u202f000,5', 1000.5],
  ['\u00a0300\t', 300],
  ['３００', 300],
  ['1,5E-1', 0.15],
  ['1.250', 1.25],
])('%j is read as %d', (text, value) => {
  expect(readTypedNumber(text, 'Speed')).toBe(value);
});

test.each(['', ' ', 'abc', '0x10', '1.2.3', '1,2,3', '3 4', 'Infinity', 'NaN', '5 units', '1e', '10²', '½'])(
  '%j is refused',
  (text) => {
    expect(() => readTypedNumber(text, 'Speed')).toThrow('Speed must be a number');
  },
);

test('a comma that could mean thousands is not guessed at', () => {
  expect(() => readTypedNumber('1,500', 'Speed')).toThrow('write 1500 or 1.5');
});

test('a number as long as a whole file is refused in a short sentence', () => {
  expect(() => readTypedNumber(`${'1'.repeat(256_000)}x`, 'Speed')).toThrow(/^Speed must be a number, not "1{40}…"\.$/);
});
