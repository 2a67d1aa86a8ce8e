import { createRandom } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { createThinner } from './thin-out.ts';

const random = createRandom(1, 'horde');
const scatter = (count, spread) => Float32Array.from({ length: count }, () => random.between(-spread, spread));
const centre = { x: -33, y: 71 };

function pick(table, wanted = () => true) {
  const thinner = createThinner(20);
  return [...thinner.rows.subarray(0, thinner.pick(table, centre, 200, wanted))];
}

test('10,000 enemies come down to one a cell, and each one in reach has a stand-in close by', () => {
  const horde = { count: 10_000, x: scatter(10_000, 400), y: scatter(10_000, 400) };
  const away = (row, x, y) => Math.hypot(horde.x[row] - x, horde.y[row] - y);
  const picked = pick(horde);
  expect(picked.length).toBeLessThan(21 * 21);
  expect(picked.filter((row) => away(row, centre.x, centre.y) > 200)).toEqual([]);
  const inReach = [...horde.x.keys()].filter((row) => away(row, centre.x, centre.y) <= 200);
  const lost = inReach.filter(
    (row) => !picked.some((kept) => away(kept, horde.x[row], horde.y[row]) < 20 * Math.SQRT2),
  );
  expect(lost).toEqual([]);
});

test('an enemy that is out of sight neither shows nor hides the one beside it', () => {
  expect(pick({ count: 2, x: [1, 2], y: [1, 2] }, (row) => row === 1)).toEqual([1]);
});
