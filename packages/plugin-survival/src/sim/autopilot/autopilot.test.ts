import { autopilot, autopilotFrames, definePlugin, sight } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { hurt, revived } from '../../contract/index.ts';
import { armed, distance, fly } from '../flight.fixture.ts';

function onAutopilot(flight, ticks) {
  const next = autopilotFrames(flight.run);
  for (let tick = 0; tick < ticks; tick++) flight.take(next());
}

test.each(['ram', 'sniper', 'spitter', 'bomber'])('it dodges a %s that hits a pilot who sits still', (kind) => {
  const hitsTaken = (go) => {
    const flight = fly({ tunables: { 'Enemy.HEALTH': 10, 'Weapon.DAMAGE': 0.1 } });
    const hits = flight.watch(hurt);
    flight.spawn(kind, 350, 0);
    go(flight);
    return hits.length;
  };
  expect(hitsTaken(({ step }) => step(600))).toBeGreaterThan(0);
  expect(hitsTaken((flight) => onAutopilot(flight, 600))).toBe(0);
});

test('it fetches gems, but only those that it can see', () => {
  const fog = definePlugin({
    id: 'fog',
    revision: 1,
    provides: [sight.provide(() => ({ total: false, sees: (x) => x < 0 }))],
  });
  const flight = fly({ plugins: [fog] });
  flight.field.dropGem(250, 0, 4);
  flight.field.dropGem(-400, 0, 1);
  onAutopilot(flight, 400);
  expect(flight.ships[0].xp).toBe(1);
});

test('it flies to a downed teammate and revives them', () => {
  const flight = fly({ crew: [{}, {}] });
  const revivals = flight.watch(revived);
  flight.pilots[1].x = 600;
  flight.field.harm(flight.pilots[1], 1000);
  onAutopilot(flight, 420);
  expect(revivals).toMatchObject([{ pilot: 1, by: 0 }]);
});

test('it heads for a goal, and a wingman keeps up with a person', () => {
  const { run, take, pilots } = fly({ crew: [{}, { bot: true }] });
  const [leader, wingman] = [0, 1].map(run.get(autopilot));
  const goal = { x: -900, y: 500 };
  for (let tick = 0; tick < 360; tick++) take({ inputs: [leader.fly(goal), wingman.fly()], commands: [] });
  expect(distance(pilots[0], goal)).toBeLessThan(30);
  expect(distance(pilots[0], pilots[1])).toBeLessThan(320);
});

test('it takes an evolution, or the first card when asked, and thinking changes nothing', () => {
  const { run, field, pilots, step, send } = fly({ crew: [armed(['arc:5'], ['capacitor'])], scenario: 'mission' });
  const bot = run.get(autopilot)(0);
  expect(bot.choose()).toBeUndefined();
  field.grantCard(pilots[0]);
  step(1);
  const hash = run.hash();
  bot.fly();
  expect([bot.choose('first').data.card, run.hash()]).toEqual([0, hash]);
  send(bot.choose());
  expect(field.readout(0).weapons[1].row.id).toBe('tempest');
});

test('bots with the same errands seldom fly on top of each other', () => {
  const { run, take, pilots } = fly({ scenario: 'mission', crew: [{}, {}, {}, {}] });
  const isStacked = (one) => pilots.some((other) => other !== one && distance(one, other) < 32);
  const next = autopilotFrames(run);
  const stacked = Array.from({ length: 1800 }, () => (take(next()), pilots.some(isStacked)));
  expect(stacked.filter(Boolean).length / stacked.length).toBeLessThan(0.05);
});
