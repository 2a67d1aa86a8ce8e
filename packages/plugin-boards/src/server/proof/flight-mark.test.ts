import { ticksIn, type Run } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { markFlight } from './flight-mark.ts';

/** The mark of a ship that is at `xAt` each second. With `held`, the run waits that many ticks at every second. */
function markOf(xAt: (seconds: number) => number, { score = 1, held = 0 } = {}) {
  const pilot = { x: 0, y: 0 };
  const run = { time: 0, pilots: { present: [pilot] } };
  const mark = markFlight(run as unknown as Run);
  while (run.time < ticksIn(120)) {
    pilot.x = xAt(++run.time / 60);
    for (let tick = 0; tick <= (run.time % 60 === 0 ? held : 0); tick++) mark.frame();
  }
  return mark.finish(score);
}

const original = markOf((seconds) => seconds);

test('waiting longer on each level-up makes no new flight, and nor does a new ending', () => {
  expect(markOf((seconds) => seconds, { held: 7 })).toBe(original);
  expect(markOf((seconds) => Math.min(seconds, 61), { score: 2 })).toBe(original);
  expect(markOf((seconds) => Math.min(seconds, 58))).not.toBe(original);
});

test('two pilots who both sit still for the first minute have not flown the same flight', () => {
  const [right, left] = [1, -1].map((way) => markOf((seconds) => way * Math.max(0, seconds - 70)));
  expect(right).not.toBe(left);
  expect(markOf(() => 0, { score: 2 })).not.toBe(markOf(() => 0));
});
