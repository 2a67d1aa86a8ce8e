import { expect, test } from 'vitest';
import { Glare } from './glare.ts';

test('a pile of light is dimmed where it lands, and nowhere else, until it has faded', () => {
  const glare = new Glare();
  const shown = Array.from({ length: 40 }, () => glare.admit(-300, 50, 1));
  expect(shown.slice(0, 3)).toEqual([1, 1, 1]);
  expect(shown.reduce((sum, share) => sum + share)).toBeLessThan(10);
  expect(glare.admit(300, 50, 1)).toBe(1);
  glare.fade(1);
  expect(glare.admit(-300, 50, 1)).toBe(1);
});
