import { ticksIn } from '@fourship/core/sim';
import plugins from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import { record } from '../sim/flights.fixture.ts';
import { framesFrom, keysAndMouse, sticks } from './hands.fixture.ts';

test.each([
  { who: 'four pilots on analogue sticks', crew: [{}, {}, {}, {}], hands: sticks, limit: 1_000_000 },
  { who: 'one pilot on keyboard and mouse', crew: [{}], hands: keysAndMouse, limit: 150_000 },
])('15 minutes of $who take at most $limit bytes', ({ crew, hands, limit }) => {
  const ticks = ticksIn(15 * 60);
  const tunables = { 'Pilot.DAMAGE_TAKEN': 0 };
  const { run, file } = record({ plugins, scenario: 'endless', crew, ticks, tunables, frames: framesFrom(hands) });
  expect(run.tick).toBe(ticks);
  expect(file.length).toBeLessThanOrEqual(limit);
});
