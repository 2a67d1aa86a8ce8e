import { expect, it } from 'vitest';
import { nearestBox } from './nearest-box.ts';

const box = (left: number, top: number, width: number) => ({ left, top, right: left + width, bottom: top + 40 });

// One wide button, over two rows of two, over a short row.
const [wide, a, b, c, d, last] = [
  box(0, 0, 410),
  box(0, 50, 200),
  box(210, 50, 200),
  box(0, 100, 200),
  box(210, 100, 200),
  box(0, 150, 100),
];
const all = [wide, a, b, c, d, last];
const move = (from: typeof wide, ...how: [Parameters<typeof nearestBox>[2], boolean?]) =>
  all[nearestBox(from, all, ...how)];

it('keeps to its row and column', () => {
  expect([move(wide, 'down'), move(b, 'down'), move(c, 'right'), move(d, 'left'), move(b, 'up')]).toEqual([
    a,
    d,
    d,
    c,
    wide,
  ]);
});

it('reaches a row that is off to one side', () => {
  expect(move(d, 'down')).toBe(last);
});

it('finds nothing past the edge, unless it wraps', () => {
  expect([move(last, 'down'), move(last, 'down', true), move(b, 'right', true)]).toEqual([undefined, wide, a]);
});
