import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlap, placeAtEdge, squareAround } from './edge-places.ts';

const field = { left: 0, top: 100, right: 1000, bottom: 600 };

test.each([
  ['left', { x: -200, y: 300 }, { x: 50, y: 300 }],
  ['right', { x: 1200, y: 400 }, { x: 950, y: 400 }],
  ['top', { x: 300, y: -50 }, { x: 300, y: 150 }],
  ['bottom', { x: 700, y: 900 }, { x: 700, y: 550 }],
  ['corner', { x: -900, y: 900 }, { x: 50, y: 550 }],
])('a pilot beyond the %s is shown at the nearest place on the edge', (_, pilot, place) => {
  expect(placeAtEdge(pilot, [100], field, [])).toEqual({ ...place, size: 100 });
});

test('an inset shrinks before it covers another, and is still shown when there is no room at all', () => {
  const upright = { left: 0, top: 0, right: 370, bottom: 180 };
  const [pilot, sizes] = [{ x: -300, y: -300 }, [170, 130, 94]] as const;
  const first = squareAround({ x: 185, y: 85 }, 170);
  expect(placeAtEdge(pilot, sizes, upright, [])).toEqual({ x: 85, y: 85, size: 170 });
  expect(placeAtEdge(pilot, sizes, upright, [first])).toEqual({ x: 47, y: 47, size: 94 });
  expect(placeAtEdge(pilot, sizes, upright, [upright])).toEqual({ x: 47, y: 47, size: 94 });
});

test('three insets on a phone cover neither each other nor the touch sticks', () => {
  const phone = { left: 51, top: 86, right: 793, bottom: 304 };
  const sticks = [0, 540].map((left) => ({ left, top: 175, right: left + 304, bottom: 390 }));
  const offScreen = fc
    .double({ min: 0, max: 7, noNaN: true })
    .map((angle) => ({ x: 422 + 600 * Math.cos(angle), y: 195 + 600 * Math.sin(angle) }));
  const check = fc.property(fc.array(offScreen, { minLength: 3, maxLength: 3 }), (pilots) => {
    const taken = [...sticks];
    for (const pilot of pilots) {
      const inset = squareAround(placeAtEdge(pilot, [86], phone, taken), 86);
      expect(taken.filter((box) => overlap(box, inset))).toEqual([]);
      expect(Math.min(inset.left - 51, inset.top - 86, 793 - inset.right, 304 - inset.bottom)).toBeCloseTo(0, 6);
      taken.push(inset);
    }
  });
  fc.assert(check, { seed: 1, numRuns: 60 });
});
