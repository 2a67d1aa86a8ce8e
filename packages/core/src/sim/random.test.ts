import { expect, test } from 'vitest';
import { createRandom } from './random.ts';

const draw = (seed: number, name: string) => {
  const random = createRandom(seed, name);
  return Array.from({ length: 4 }, () => random.next());
};

test('a stream is fixed by its seed and its name', () => {
  expect(draw(7, 'a')).toEqual(draw(7, 'a'));
  expect(draw(7, 'a')).not.toEqual(draw(8, 'a'));
  expect(draw(7, 'a')).not.toEqual(draw(7, 'b'));
});

test('the first shuffle from consecutive seeds favours no order', () => {
  const counts = new Map<string, number>();
  for (let seed = 0; seed < 12_000; seed++) {
    const order = createRandom(seed, 'order').shuffled([0, 1, 2, 3]).join();
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
  expect(counts.size).toBe(24);
  // The 99.9th percentile for 23 degrees of freedom.
  expect(chiSquared).toBeLessThan(49.7);
});
