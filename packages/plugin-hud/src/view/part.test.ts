import type { Moment } from '@fourship/core/view';
import { expect, test } from 'vitest';
import { atMost } from './part.ts';

function framesDrawn(frames: number[]) {
  const drawn: number[] = [];
  let frame = 0;
  const part = atMost(20, { element: {} as HTMLElement, draw: () => drawn.push(frame) });
  for (; frame < frames.length; frame++) part.draw({ seconds: frames[frame] } as Moment);
  return drawn;
}

test('a slowed part is drawn at once, and then at its own rate on any display', () => {
  expect(framesDrawn(Array(8).fill(0.0166))).toEqual([0, 3, 6]);
  expect(framesDrawn(Array(13).fill(1 / 120))).toEqual([0, 6, 12]);
  expect(framesDrawn(Array(3).fill(0.1))).toEqual([0, 1, 2]);
});

test('a pause never leaves a slowed part out of date', () => {
  expect(framesDrawn([1 / 60, 1 / 60, 0])).toEqual([0, 2]);
});
