import { expect, test } from 'vitest';
import { isPastStart } from './is-past-start.ts';

test.each([
  [0, undefined, false],
  [59, undefined, false],
  [60, undefined, true],
  [600, 600, false],
  [630, 600, false],
  [660, 600, true],
])('tick %i of a replay that starts at %s is offered beside the start: %s', (time, start, offered) => {
  expect(isPastStart({ moment: { time }, start: start === undefined ? undefined : { time: start } })).toBe(offered);
});
