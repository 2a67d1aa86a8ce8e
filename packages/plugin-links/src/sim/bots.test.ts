import { autopilotFrames } from '@fourship/core/sim';
import { bosses } from '@fourship/plugin-survival/contract';
import { expect, test } from 'vitest';
import { fly } from './flight.fixture.ts';
import { isNear } from './geometry.ts';
import { lengthOf } from './line.ts';

const HUDDLE = [0, 1, 2, 3].map((slot) => [(slot % 2) * 120, (slot >> 1) * 120]);

/** For each tick that bots fly, what `look` sees after it. */
function watchBots({ run }, ticks, look) {
  const nextFrame = autopilotFrames(run);
  return Array.from({ length: ticks }, () => (run.step(nextFrame()), look()));
}

test.each([2, 3, 4])('%i bots open out until their armed lines are nearly taut', (crew) => {
  const shortestLine = (ids) => {
    const flight = fly(ids, HUDDLE.slice(0, crew));
    const [holder, ...others] = flight.run.pilots.present;
    return watchBots(flight, 240, () => Math.min(...others.map((other) => lengthOf(holder, other)))).at(-1);
  };
  expect(shortestLine([])).toBeLessThan(180);
  expect(shortestLine(['cutting-line'])).toBeGreaterThan(220);
});

test('two bots flank a boss, so that their line lies over it', () => {
  const ticksOverBoss = (ids) => {
    const flight = fly(ids, HUDDLE.slice(0, 2), { tunables: { 'Weapon.DAMAGE': 0.1, 'Pilot.DAMAGE_TAKEN': 0 } });
    flight.game.spawn('warden', 60, -300);
    const { x, y } = flight.run.state(bosses);
    const [one, other] = flight.pilots;
    return watchBots(flight, 600, () => isNear(one, other, x[0], y[0], 60)).filter(Boolean).length;
  };
  expect(ticksOverBoss([])).toBeLessThan(60);
  expect(ticksOverBoss(['trawl'])).toBeGreaterThan(200);
});
