import { autopilotFrames, createHost, createRun, createSetup, NEUTRAL_INPUT, toAxis } from '@fourship/core/sim';
import { checkConformance } from '@fourship/core/testing';
import { arena, roomModes } from '@fourship/kit/sim';
import { field, traced, weapons } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import { belt, HILL_RADIUS, layOutBelt } from './belt.ts';
import { currentHill, HILLS_TO_WIN, reigns, score } from './hold-hill.ts';
import hill from './index.ts';

const plugins = [survival, hill];
const calm = { data: { survival: { schedule: 'none' } } };
const start = (request = {}) => createRun(plugins, createSetup(plugins, { seed: 1, scenario: 'hill', ...request }));

function step(run, ticks, input = {}) {
  for (let tick = 0; tick < ticks; tick++) run.step({ inputs: [{ ...NEUTRAL_INPUT, ...input }], commands: [] });
}

/** A pilot with this weapon, just left of the smallest rock. */
function byRock(firstWeapon?: string) {
  const run = start({
    ...calm,
    crew: [{ loadout: { firstWeapon } }],
    tunables: { 'Enemy.SPEED': 0.25, 'Weapon.DRONES': 0 },
  });
  const [rock] = [...run.get(belt).rocks].sort((a, b) => a.radius - b.radius);
  const pilot = Object.assign(run.pilots.slots[0], { x: rock.x - rock.radius - 60, y: rock.y });
  return { run, rock, pilot };
}

test('the plugin is deterministic, and declares all of its state', () => {
  expect(checkConformance(plugins, { plugin: 'hill', scenario: 'hill', crew: [{}, {}], ticks: 300 })).toEqual([]);
});

test('a rock stops a ship', () => {
  const { run, rock, pilot } = byRock();
  step(run, 60, { moveX: toAxis(1) });
  expect(rock.x - pilot.x).toBeCloseTo(rock.radius + 16, 1);
});

test.each([
  ['bolts', undefined, { aimX: toAxis(1) }],
  ['a beam', 'beam', {}],
  ['chain lightning', 'arc', {}],
])('a rock stops %s', (_what, weapon, input) => {
  const hurt = [-1, 1].map((side) => {
    const { run, rock } = byRock(weapon);
    const { enemies, spawn } = run.get(field);
    const row = spawn('aegis', rock.x + side * (rock.radius + 20), rock.y);
    const health = enemies.hp[row];
    step(run, 24, input);
    return enemies.hp[row] < health;
  });
  expect(hurt).toEqual([true, false]);
});

test('a beam is drawn only as far as the rock', () => {
  const { run, rock } = byRock('beam');
  run.get(field).spawn('aegis', rock.x - rock.radius - 25, rock.y);
  step(run, 1);
  expect(run.events(traced).at(0).x2).toBeCloseTo(rock.x - rock.radius, -0.5);
});

test('every seed has rocks, and none is on a hill or on the start', () => {
  for (let seed = 0; seed < 50; seed++) {
    const { hills, rocks } = layOutBelt(seed);
    const gaps = [...hills, { x: 0, y: 0 }].flatMap(({ x, y }) =>
      rocks.map((rock) => Math.hypot(rock.x - x, rock.y - y) - rock.radius),
    );
    expect(rocks.length).toBeGreaterThan(15);
    expect(Math.min(...gaps)).toBeGreaterThan(HILL_RADIUS);
  }
});

test('bots fly from hill to hill among the rocks, and win', () => {
  const run = start({ ...calm, crew: [{}, {}], tunables: { 'Hill.HOLD_TIME': 1 } });
  const nextFrame = autopilotFrames(run);
  while (run.outcome === 'running' && run.time < 4000) run.step(nextFrame());
  expect([run.outcome, run.state(score).taken]).toEqual(['won', HILLS_TO_WIN]);
});

test('only time on the hill counts, and taking it gives its holder a card and moves it', () => {
  const run = start({ ...calm, crew: [{}, {}], tunables: { 'Hill.HOLD_TIME': 2 } });
  const { x, y } = currentHill(run);
  step(run, 200);
  Object.assign(run.pilots.slots[1], { x, y });
  step(run, 119);
  expect(run.state(score)).toEqual({ taken: 0, held: 119 });
  step(run, 1);
  expect([run.state(score).taken, currentHill(run).holders]).toEqual([1, []]);
  expect(run.state(reigns).slice(0, 2)).toEqual([{ seconds: 0 }, { seconds: expect.closeTo(2) }]);
  expect([0, 1].map((slot) => Boolean(run.get(field).offer(slot)))).toEqual([false, true]);
});

test('the railgun is weaker on the hill, and other modes are untouched', () => {
  const [onHill, mission] = [start(), start({ scenario: 'mission' })];
  const railOf = (run) => run.content(weapons).find(({ id }) => id === 'rail').stats;
  expect(railOf(onHill)).toEqual({ ...railOf(mission), damage: 22 });
  expect(railOf(mission).damage).toBeGreaterThan(22);
  expect([mission.get(arena).open, mission.setup]).toEqual([
    true,
    createSetup([survival], { seed: 1, scenario: 'mission' }),
  ]);
});

test('rooms are offered the mode', () => {
  expect(createHost(plugins).all(roomModes)).toContainEqual({ scenario: 'hill' });
});
