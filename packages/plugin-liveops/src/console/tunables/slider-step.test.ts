import { expect, test } from 'vitest';
import { speed } from '../../shared/toy.fixture.ts';
import { sliderStep } from './slider-step.ts';

test.each([
  [{ min: 0.15, max: 0.8, default: 0.35 }, 0.01],
  [{ min: 160, max: 340, default: 300 }, 1],
  [{ min: 0.25, max: 8, default: 1 }, 0.01],
  [{ min: 0, max: 5000, default: 0 }, 100],
  [{ min: 0, max: 1, default: 1 / 3 }, 0.01],
  [{ min: 0, max: 3, default: 1, integer: true }, 1],
])('a slider over %j steps by %d', (bounds, step) => {
  expect(sliderStep({ ...speed, ...bounds })).toBe(step);
});
