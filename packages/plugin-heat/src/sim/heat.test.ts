import { createRun, createSetup, NEUTRAL_INPUT } from '@fourship/core/sim';
import { checkConformance } from '@fourship/core/testing';
import { bosses, field, Hazard, hazards } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import heat from './index.ts';
import { LEVELS } from './levels.ts';

const plugins = [survival, heat];

function fly(level, { scenario = 'practice', rules = {}, tunables = {} } = {}) {
  const request = { seed: 1, scenario, options: { heat: level }, data: { survival: rules }, tunables };
  const run = createRun(plugins, createSetup(plugins, request));
  const game = run.get(field);
  function step(ticks, input = {}) {
    for (let tick = 0; tick < ticks; tick++) {
      run.step({ inputs: [{ ...NEUTRAL_INPUT, ...input }], commands: [] });
      game.shots.count = 0;
    }
  }
  return { run, game, step, pilot: run.pilots.slots[0], source: game.readout(0).weapons[0] };
}

/** What `measure` gives just below a level, and at it. */
function around(id, measure, settings?) {
  const level = LEVELS.findIndex((row) => row.id === id) + 1;
  expect(level).toBeGreaterThan(0);
  return [level - 1, level].map((heat) => measure(fly(heat, settings)));
}

const factorOf = (id, name) => LEVELS.find((row) => row.id === id).handicap[name];
const healthOf =
  (kind) =>
  ({ game }) =>
    game.enemies.hp[game.spawn(kind, 900, 0)];

function flownIn(flight) {
  flight.game.spawn('mote', 1000, 0);
  flight.step(60);
  return 1000 - flight.game.enemies.x[0];
}

function repaired({ game, pilot }) {
  game.ships[0].hp = 10;
  game.heal(pilot, 40);
  return game.ships[0].hp - 10;
}

test.each([
  ['hot-pursuit', 'speed', flownIn],
  ['short-rations', 'healing', repaired],
  ['thick-hides', 'health', healthOf('brood')],
  ['sharp-teeth', 'damage', ({ game }) => game.touchOf(game.spawn('eclipse', 900, 0))],
  ['tyrants', 'bossHealth', healthOf('warden')],
])('%s multiplies %s', (id, name, measure) => {
  // Damage is in whole points, so it must be large to show a ratio.
  const [below, at] = around(id, measure, { tunables: { 'Enemy.DAMAGE': 4 } });
  expect(Math.abs(at / below - factorOf(id, name))).toBeLessThan(0.025);
});

test('crowded-skies keeps more of the horde on the field', () => {
  const crowd = ({ game, step }) => (step(700), game.enemies.count);
  const [below, at] = around('crowded-skies', crowd, { scenario: 'mission', tunables: { 'Pilot.DAMAGE_TAKEN': 0 } });
  expect(at / below).toBeCloseTo(factorOf('crowded-skies', 'crowd'), 1);
});

test('bad-blood leaves acid where some of the horde die', () => {
  const [below, at] = around('bad-blood', ({ run, game, step, source }) => {
    for (let kill = 0; kill < 100; kill++) {
      game.damage(game.spawn('mote', 900, 300), 1000, source);
      step(1);
    }
    const { count, effect, y } = run.state(hazards);
    return Array.from({ length: count }, (_, row) => [effect[row], y[row]]);
  });
  expect([below, at[0], at.length < 25]).toEqual([[], [Hazard.acid, 300], true]);
});

test('ambush rings the crew with the horde when a boss changes phase', () => {
  const counts = around('ambush', ({ run, game, step, source }) => {
    for (let mote = 0; mote < 200; mote++) game.spawn('mote', -1400, mote * 5);
    const boss = game.spawn('warden', 1400, 0);
    game.damage(boss, run.state(bosses).maxHp[0] * 0.4, source);
    step(1);
    return game.within(0, 0, 560).count;
  });
  expect([counts[0], counts[1] > 40]).toEqual([0, true]);
});

test('barrage hits a pilot who holds a course, and misses one who turns', () => {
  const lost =
    (turn) =>
    ({ game, step }) => {
      step(360);
      step(70, { moveX: 127 });
      step(70, turn ? { moveY: 127 } : { moveX: 127 });
      return game.readout(0).maxHp - game.readout(0).hp > 0;
    };
  expect([around('barrage', lost(false)), around('barrage', lost(true))]).toEqual([
    [false, true],
    [false, false],
  ]);
});

test('second-wind mends a wounded enemy', () => {
  const [below, at] = around('second-wind', ({ game, step, source }) => {
    const enemy = game.spawn('brood', 1400, 1000);
    game.damage(enemy, game.enemies.hp[enemy] / 2, source);
    const wounded = game.enemies.hp[enemy];
    step(60);
    return game.enemies.hp[enemy] - wounded;
  });
  expect([below, at > 0]).toEqual([0, true]);
});

test.each([11, -1, 2.5, 'hot'])('heat %s is refused by name', (level) => {
  expect(() => fly(level)).toThrow(`Heat is a whole number from 0 to 10, and ${JSON.stringify(level)} is not.`);
});

test('the plugin is deterministic, and declares all of its state', () => {
  const request = { plugin: 'heat', scenario: 'mission', options: { heat: 10 }, ticks: 900 };
  expect(checkConformance(plugins, request)).toEqual([]);
});
