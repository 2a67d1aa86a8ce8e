import { autopilotFrames, definePlugin, findViolations } from '@fourship/core/sim';
import { checkConformance } from '@fourship/core/testing';
import { arena, autopilotGoals, withRoundSolids } from '@fourship/kit/sim';
import { expect, test } from 'vitest';
import {
  Button,
  droneBays,
  drops,
  gems,
  Hazard,
  hazards,
  hostileShots,
  SHIP_RADIUS,
  shots,
  traced,
  warped,
} from '../contract/index.ts';
import { armed, distance, fly, RIGHT } from './flight.fixture.ts';
import survival from './index.ts';

const ROCK = { x: 120, y: 0, radius: 50 };

const terrain = (rocks, ...more) =>
  definePlugin({
    id: 'terrain',
    revision: 1,
    requires: ['survival'],
    provides: [arena.wrap((stock) => withRoundSolids(stock, rocks)), ...more],
  });

const byRock = (options = {}) => fly({ plugins: [terrain([ROCK])], ...options });

/** Overlapping rocks across the way, which nothing gets round by sliding. */
const WALL = Array.from({ length: 9 }, (_, at) => ({ x: 300 + Math.abs(at - 4) * -15, y: (at - 4) * 70, radius: 50 }));

test.each([0, Button.warp])('a ship stops at a rock (buttons %i)', (buttons) => {
  const { pilots, step, watch } = byRock({ tunables: { 'Pilot.WARP_DISTANCE': 400 } });
  const warps = watch(warped);
  step(60, { ...RIGHT, buttons });
  expect(pilots[0].x).toBeCloseTo(ROCK.x - ROCK.radius - SHIP_RADIUS, 1);
  expect(warps.map(({ x2 }) => Math.round(x2))).toEqual(buttons ? [70] : []);
});

test.each(['scattergun', 'arc', 'beam', 'rail', 'glaive', 'swarm', 'nova:5', 'flak-cannon', 'sunspear'])(
  '%s hurts an enemy in the open, and not one behind a rock',
  (weapon) => {
    const lost = [[], [{ x: 80, y: 0, radius: 50 }]].map((rocks) => {
      const { spawn, step } = fly({ crew: [armed([weapon])], plugins: [terrain(rocks)] });
      const enemy = spawn('dummy', 145, 0);
      step(1, RIGHT);
      step(150, { aimX: 127 });
      return enemy.lost;
    });
    expect(lost[0]).toBeGreaterThan(0);
    expect(lost[1]).toBe(0);
  },
);

test('a beam and a rail that pass through one enemy end at the rock behind it, and are drawn no farther', () => {
  const { spawn, step, watch } = byRock({ crew: [armed(['beam', 'rail'])] });
  const [lines, near, far] = [watch(traced), spawn('dummy', 50, 0), spawn('dummy', 200, 0)];
  step(1, RIGHT);
  step(200);
  const ends = new Set(lines.filter(({ time }) => time > 1).map(({ style, x2 }) => `${style} ${Math.round(x2 / 10)}`));
  expect([[...ends].sort(), near.lost > 0, far.lost]).toEqual([['1 7', '2 7'], true, 0]);
});

test('lightning jumps round a rock, but not through it', () => {
  const struck = (...places) => {
    const { spawn, step } = byRock({ crew: [armed(['arc'])] });
    const enemies = places.map(([x, y]) => spawn('dummy', x, y));
    step(10);
    return enemies.map(({ lost }) => lost > 0);
  };
  expect(struck([58, 0], [182, 0])).toEqual([true, false]);
  expect(struck([58, 0], [65, 65], [175, 65], [182, 0])).toEqual([true, true, true, true]);
});

test('blades pass a rock whole, and drones keep out of it', () => {
  const { run, step, pilots, field } = byRock({ crew: [armed(['blades'])], tunables: { 'Weapon.DRONES': 4 } });
  const bay = run.state(droneBays)[0];
  step(100, RIGHT);
  for (let tick = 0; tick < 100; tick++) {
    step();
    expect(field.arena.isSolid(bay.x[0], bay.y[0], 0)).toBe(false);
  }
  expect([run.state(shots).count, distance(pilots[0], ROCK) < 70]).toEqual([2, true]);
});

test("a rock stops a hostile shot and a sniper's line", () => {
  const { field, spawn, run, step, ships } = byRock();
  const enemy = spawn('spitter', 900, 0);
  const actor = { row: enemy.row, id: enemy.id, x: 300, y: 0, kind: { radius: 10 } };
  field.spit(actor, Math.PI, 600);
  field.threaten(actor, { effect: Hazard.strike, x: 300, y: 0, x2: -300, y2: 0, radius: 10, warning: 0.6, power: 1 });
  expect(run.state(hazards).x2[0]).toBeCloseTo(170);
  step(45);
  expect([run.state(hostileShots).count, ships[0].hp]).toEqual([0, 100]);
});

test('enemies, gems and drops that fall in a rock come out where a ship can reach them', () => {
  const { field, spawn, strike, step, rows } = byRock();
  field.dropGem(ROCK.x, ROCK.y, 1);
  const boss = spawn('warden', ROCK.x - 1, ROCK.y + 20);
  expect(distance(boss, ROCK)).toBeGreaterThan(ROCK.radius + 51);
  strike(boss, 1e6);
  step();
  const loot = [...rows(gems), ...rows(drops)];
  expect(loot.map((item) => distance(item, ROCK) >= ROCK.radius + SHIP_RADIUS - 1)).toEqual(Array(5).fill(true));
});

test.each(['mote', 'dart', 'spitter', 'aegis', 'warden'])('a %s finds its way round a wall', (kind) => {
  const { spawn, until, field, pilots } = fly({ plugins: [terrain(WALL)], tunables: { 'Pilot.DAMAGE_TAKEN': 0 } });
  const enemy = spawn(kind, 480, 0);
  const ticks = until(() => field.arena.reach(enemy.x, enemy.y, pilots[0].x, pilots[0].y) === 1);
  expect(ticks).toBeGreaterThan(60);
});

test("a bot takes a plugin's goal over its own, and flies round a wall to it", () => {
  const beacon = { x: 600, y: 0, urge: 0.6, slack: 30 };
  const goal = autopilotGoals.fill({ id: 'beacon', priority: 15, errandFor: () => beacon });
  const { run, take, pilots } = fly({ plugins: [terrain(WALL, goal)] });
  const next = autopilotFrames(run);
  for (let tick = 0; tick < 420; tick++) take(next());
  expect(distance(pilots[0], beacon)).toBeLessThan(60);
  expect(findViolations(run)).toEqual([]);
});

test('a fight among rocks goes on from any snapshot as if unbroken', () => {
  const trial = { scenario: 'mission', crew: [{}, {}], ticks: 360, plugin: 'terrain' };
  expect(checkConformance([survival, terrain([ROCK, ...WALL])], trial)).toEqual([]);
});
