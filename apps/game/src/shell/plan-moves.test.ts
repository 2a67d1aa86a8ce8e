import fc from 'fast-check';
import { expect, it } from 'vitest';
import { planMoves, type Stop } from './plan-moves.ts';

const at = (left: number, top: number, width = 200) => ({ left, top, right: left + width, bottom: top + 40 });

it('reads down through fieldsets that stand side by side, and out to the buttons under them', () => {
  const [tall, short] = [{}, {}];
  const stops: Stop[] = [
    ...[0, 50, 100, 150].map((top) => ({ box: at(0, top), group: tall })),
    ...[0, 50].map((top) => ({ box: at(210, top), group: short })),
    { box: at(100, 220) },
  ];
  expect(planMoves(stops).map(({ down }) => down)).toEqual([1, 2, 3, 4, 5, 6, 0]);
});

it('keeps to the columns of a grid, and goes round at its edges', () => {
  const stops = [at(0, 0), at(210, 0), at(0, 50), at(210, 50)].map((box) => ({ box }));
  expect(planMoves(stops)[1]).toEqual({ up: 3, down: 3, left: 0, right: 0 });
});

it('leads from every control to every other, however they lie', () => {
  const place = fc.integer({ min: 0, max: 600 });
  const stop = fc.record({
    box: fc.tuple(place, place, place).map((numbers) => at(...numbers)),
    keepsSideways: fc.boolean(),
    group: fc.constantFrom(undefined, {}, {}),
  });
  const reachesAll = (stops: Stop[]) => {
    const plan = planMoves(stops);
    return stops.every(({ keepsSideways }, start) => {
      const seen = new Set([start]);
      for (const from of seen) for (const to of Object.values(plan[from])) seen.add(to);
      return seen.size === stops.length && !(keepsSideways && ('left' in plan[start] || 'right' in plan[start]));
    });
  };
  fc.assert(fc.property(fc.array(stop, { minLength: 1, maxLength: 25 }), reachesAll), { seed: 1, numRuns: 300 });
});

it('goes from a field in the header to the first group, though the second is beneath it', () => {
  const stops: Stop[] = [
    { box: at(210, 0), keepsSideways: true },
    { box: at(0, 50), group: {} },
    { box: at(210, 50), group: {} },
  ];
  expect(planMoves(stops)[0].down).toBe(1);
});

it('keeps to a row of pages, though a control has scrolled up behind it', () => {
  const nav = {};
  const stops: Stop[] = [{ box: at(0, 0), nav }, { box: at(210, 0), nav }, { box: at(150, 10) }];
  expect(planMoves(stops)[0].right).toBe(1);
});

it('comes into a row of pages at the open one, whichever is nearest', () => {
  const nav = {};
  const stops: Stop[] = [{ box: at(0, 0), nav }, { box: at(210, 0), nav, isOpenPage: true }, { box: at(0, 50) }];
  const plan = planMoves(stops);
  expect([plan[2].up, plan[2].down, plan[1].left]).toEqual([1, 1, 0]);
});
