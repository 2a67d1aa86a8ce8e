import { createRun, createSetup, definePlugin, EMPTY_FRAME } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { damp, radius } from './damp-outward-steps.ts';
import tether from './index.ts';
import worked from './tether.cases.json';

/** Steps one tick in which each pilot moves from `from` to `to`, and says where the tether leaves them. */
function stepOnce(flights, tunables = {}) {
  const script = definePlugin({
    id: 'script',
    revision: 1,
    scenarios: [
      {
        id: 'script',
        label: 'Script',
        start: ({ pilots }) =>
          flights.forEach(({ from: [x, y], down = false, parked = false }, slot) =>
            Object.assign(pilots.slots[slot], { x, y, down, parked }),
          ),
      },
    ],
    systems: [
      {
        id: 'move',
        phase: 'move',
        run: ({ pilots }) => flights.forEach(({ to: [x, y] }, slot) => Object.assign(pilots.slots[slot], { x, y })),
      },
    ],
  });
  const crew = flights.map(({ screen }) => ({ screen }));
  const run = createRun(
    [script, tether],
    createSetup([script, tether], { seed: 1, scenario: 'script', crew, tunables }),
  );
  run.step(EMPTY_FRAME);
  return run.pilots.present.map(({ x, y }) => [x, y]);
}

test('the defaults are those of the worked cases', () => {
  expect([radius.default, damp.default]).toEqual([worked.radius, worked.damp]);
});

test.each(worked.cases)('$name', ({ pilots, expect: expected }) => {
  const errors = stepOnce(pilots).flatMap(([x, y], slot) => [x - expected[slot][0], y - expected[slot][1]]);
  expect(errors).toHaveLength(expected.length * 2);
  expect(Math.max(...errors.map(Math.abs))).toBeLessThanOrEqual(worked.tolerance);
});

const still = { from: [0, 0], to: [0, 0] };
const leaving = { from: [700, 0], to: [710, 0] };

test('pilots on different screens are not tied together', () => {
  expect(stepOnce([still, { ...leaving, screen: 1 }])[1]).toEqual([710, 0]);
});

test('each screen has its own centre', () => {
  const elsewhere = { from: [5000, 0], to: [5010, 0], screen: 1 };
  const [, second, third] = stepOnce([still, leaving, elsewhere, elsewhere]);
  expect([second[0], third[0]]).toEqual([703.5, 5010]);
});

test('a parked pilot holds nobody back', () => {
  expect(stepOnce([{ ...still, parked: true }, leaving])[1]).toEqual([710, 0]);
});

test('the tether never drags a pilot who is not moving', () => {
  expect(stepOnce([still, { from: [2000, 0], to: [2010, 0] }])[0]).toEqual([0, 0]);
});
