import { expect, it } from 'vitest';
import { createGovernor, QUALITY_LEVELS } from './quality.ts';

/** The level after each second on a machine whose frames take this long at each level. */
function levelsOver(seconds: number, frameMs: (level: number, second: number, frame: number) => number) {
  const governor = createGovernor();
  return Array.from({ length: seconds }, (_, second) => {
    for (let elapsed = 0, frame = 0; elapsed < 1000; frame++) {
      const milliseconds = frameMs(governor.level, second, frame);
      governor.note(milliseconds);
      elapsed += milliseconds;
    }
    return governor.level;
  });
}

it('keeps the best quality at 60 and 144 Hz, through a hitch in every second', () => {
  for (const hertz of [60, 144]) {
    expect(Math.max(...levelsOver(20, (_level, _second, frame) => (frame === 3 ? 200 : 1000 / hertz)))).toBe(0);
  }
});

it('steps down until frames are smooth, and no further', () => {
  expect(levelsOver(8, (level) => (level < 3 ? 40 : 16.7)).at(-1)).toBe(3);
});

it('stops at the cheapest level when nothing is enough', () => {
  expect(levelsOver(30, () => 100).at(-1)).toBe(QUALITY_LEVELS.length - 1);
});

it('climbs back when the load has passed', () => {
  expect(levelsOver(60, (_level, second) => (second < 3 ? 40 : 16.7)).at(-1)).toBe(0);
});

it('tries a level that keeps failing less and less often', () => {
  const levels = levelsOver(300, (level) => (level < 1 ? 40 : 16.7));
  expect(levels.filter((level) => level === 0).length).toBeLessThan(7);
});

it('gives a 30 Hz display its quality back', () => {
  expect(levelsOver(30, () => 1000 / 30).slice(-15)).toEqual(Array(15).fill(0));
});
