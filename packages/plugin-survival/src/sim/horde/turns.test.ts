import { createRandom, definePlugin } from '@fourship/core/sim';
import { arena, withRoundSolids } from '@fourship/kit/sim';
import { expect, test } from 'vitest';
import { enemies, enemyBehaviours, enemyKinds, isBeat, Mode } from '../../contract/index.ts';
import { distance, fly } from '../flight.fixture.ts';

const HARMLESS = { 'Pilot.DAMAGE_TAKEN': 0 };

/** A run with one more kind, the walker, which goes 1 unit in a tick. */
function withWalkers(behaviour, ...provides) {
  const row = { id: 'walker', name: 'Walker', description: '', hp: 1e6, speed: 60, radius: 10, damage: 0, xp: 0 };
  const walkers = definePlugin({
    id: 'walkers',
    revision: 1,
    requires: ['survival'],
    provides: [
      enemyBehaviours.fill({ id: 'walk', ...behaviour }),
      enemyKinds.fill({ ...row, behaviour: 'walk' }),
      ...provides,
    ],
  });
  return fly({ plugins: [walkers], tunables: HARMLESS });
}

test.each([
  [false, 120],
  [true, 31],
])('a behaviour whose `coasts` is %s is asked up to %i times in 120 ticks, and moves in every one', (coasts, most) => {
  let calls = 0;
  const { spawn, step } = withWalkers({ coasts, steer: () => void calls++ });
  const walker = spawn('walker', 900, 0);
  const steps = Array.from({ length: 120 }, () => (step(), walker.prevX - walker.x));
  expect(new Set(steps.map((length) => length.toFixed(1)))).toEqual(new Set(['1.0']));
  expect([most - 1, most]).toContain(calls);
});

test.each([5, 7, 30])('one that coasts keeps a beat of %i ticks, to within a turn', (period) => {
  const beatsOf = (coasts) => {
    const beats = [];
    const { spawn, step } = withWalkers({
      coasts,
      steer: ({ context }, actor) => void (isBeat(actor, period) && beats.push([actor.id, context.time])),
    });
    for (let at = 0; at < 4; at++) spawn('walker', 900, at * 100);
    step(period * 12);
    return beats;
  };
  const [exact, coasting] = [beatsOf(false), beatsOf(true)];
  expect(exact).toHaveLength(4 * 12);
  const matches = exact.map(([id, time]) =>
    coasting.filter(([other, at]) => other === id && at <= time && at > time - 4),
  );
  expect(matches.map(({ length }) => length)).toEqual(exact.map(() => 1));
  // The last turn may already have had a beat that is yet to come.
  expect(coasting.length - exact.length).toBeLessThanOrEqual(4);
});

test('one that has stopped roaming is asked on every tick, with a timer that starts from 0', () => {
  const timers = [];
  const { spawn, step } = withWalkers({
    coasts: true,
    steer(_field, actor) {
      if (actor.mode === Mode.recovering) timers.push(actor.timer);
      else if (actor.timer >= 10) actor.mode = Mode.recovering;
    },
  });
  spawn('walker', 900, 0);
  step(30);
  expect(timers.slice(0, 12)).toEqual([...Array(12).keys()]);
});

test('a freeze stops an enemy at once, whenever in its turn it comes', () => {
  const { spawn, step, field } = withWalkers({});
  const walkers = [0, 1, 2, 3].map((at) => spawn('walker', 900, at * 100));
  step(8);
  const places = walkers.map(({ row, x }) => (field.chill(row, 1, true), x));
  step(8);
  expect(walkers.map(({ x }) => x)).toEqual(places);
});

test("each of an enemy's clocks runs down by one in a tick, and stops at 0 without touching its neighbours'", () => {
  const { spawn, step, run } = fly();
  const starts = [0, 1, 255, 0, 128, 127, 2, 129, 3];
  starts.forEach((_, at) => spawn('dummy', 900, at * 100));
  const { flash, markLeft, chill } = run.state(enemies);
  for (const column of [flash, markLeft, chill]) column.set(starts);
  step(2);
  const left = starts.map((start) => Math.max(0, start - 2));
  expect([flash, markLeft, chill].map((column) => [...column.subarray(0, starts.length)])).toEqual([left, left, left]);
});

test('a crowd that presses on a rock, and is knocked about, only ever brushes it', () => {
  const rock = { x: 120, y: 0, radius: 50 };
  const { spawn, step, field, rows } = withWalkers(
    {},
    arena.wrap((stock) => withRoundSolids(stock, [rock])),
  );
  const random = createRandom(1, 'crowd');
  for (let at = 0; at < 200; at++) spawn('walker', random.between(190, 420), random.between(-120, 120));
  let nearest = Infinity;
  for (let tick = 0; tick < 300; tick++) {
    for (let knocks = 0; knocks < 10; knocks++) field.push(random.below(200), 600, 0, 8);
    step();
    nearest = Math.min(nearest, ...rows(enemies).map((enemy) => distance(enemy, rock)));
  }
  expect(nearest).toBeGreaterThan(rock.radius + 10 - 2);
  expect(nearest).toBeLessThan(rock.radius + 10 + 1);
});
