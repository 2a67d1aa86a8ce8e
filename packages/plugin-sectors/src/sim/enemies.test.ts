import { Act, enemyActed, Hazard, hazards, hostileShots, Mode, struck } from '@fourship/plugin-survival/contract';
import { describe, expect, test } from 'vitest';
import { distance, fly } from './flight.fixture.ts';

const RIGHT = { moveX: 127 };

describe('enemies', () => {
  /** One of a kind, this far to the right of a pilot in the open. */
  function meet(kind, x, y = 0) {
    const flight = fly();
    return { ...flight, enemy: flight.spawn(kind, x, y) };
  }

  const stepsOf = ({ enemy, step }, ticks) =>
    Array.from({ length: ticks }, () => (step(), { x: enemy.x - enemy.prevX, y: enemy.y - enemy.prevY }));

  test('grit comes in hops', () => {
    const paces = stepsOf(meet('grit', 600), 60).map((move) => distance(move));
    expect(Math.max(...paces) / Math.min(...paces)).toBeGreaterThan(5);
  });

  test('a pillbug shrugs off hits while it rolls, and not once it stops', () => {
    const { enemy, strike, until } = meet('pillbug', 900);
    const lossTo = (hit, before = enemy.hp) => (strike(enemy, hit), before - enemy.hp);
    expect(lossTo(8)).toBe(2);
    until(() => enemy.mode === Mode.recovering);
    expect(lossTo(8)).toBe(8);
  });

  test('a slinger lobs a stone at a pilot behind a wall', () => {
    const { ground, pilot, spawn, until, rows, field } = fly('derelict');
    const wall = ground.plan.walls.find(({ y, y2 }) => y2 - y > 150);
    Object.assign(pilot, { x: wall.x - 60, y: wall.y + 75 });
    const slinger = spawn('slinger', wall.x + 60, pilot.y);
    until(
      () => (
        (field.enemies.x[slinger.row] = wall.x + 60),
        (field.enemies.y[slinger.row] = pilot.y),
        rows(hazards).length > 0
      ),
      {},
      300,
    );
    expect(distance(rows(hazards)[0], pilot)).toBeLessThan(1);
  });

  test('a geode bursts into splinters that fly every way', () => {
    const { enemy, strike, step, rows } = meet('geode', 400);
    strike(enemy, 999);
    step();
    const shots = rows(hostileShots);
    expect(shots).toHaveLength(5);
    expect(shots.reduce((sum, { vx }) => sum + vx, 0)).toBeCloseTo(0, 2);
  });

  test('a rivet closes in along one axis at a time', () => {
    const moves = stepsOf(meet('rivet', 500, 400), 112).map(({ x, y }) =>
      [x, y].map((part) => Math.round(part / 1.5) + 0).join(),
    );
    expect(new Set(moves)).toEqual(new Set(['-1,0', '0,-1']));
  });

  test('a sentry digs in and fires bursts of three', () => {
    const { enemy, step, watch } = meet('sentry', 370);
    const acts = watch(enemyActed);
    step(200);
    expect([Math.round(enemy.x), acts.length]).toEqual([370, 3]);
  });

  test('a welder circles, and leaves slag where it has been', () => {
    const { step, rows } = meet('welder', 250);
    step(150);
    expect(rows(hazards).filter(({ effect, y }) => effect === Hazard.acid && Math.abs(y) > 10).length).toBeGreaterThan(
      2,
    );
  });

  test('a breacher marks a spot and comes through the wall', () => {
    const { ground, pilot, spawn, until, watch } = fly('derelict');
    const wall = ground.plan.walls.find(({ y, y2 }) => y2 - y > 240);
    Object.assign(pilot, { x: wall.x - 150, y: wall.y + 120 });
    const [breacher, acts, blows] = [spawn('breacher', wall.x + 50, pilot.y), watch(enemyActed), watch(struck)];
    until(() => acts.some(({ act }) => act === Act.blink), {}, 120);
    expect(breacher.x).toBeLessThan(wall.x);
    until(() => blows.length > 0, {}, 3);
    expect(distance(blows[0], breacher)).toBeLessThan(8);
  });

  test('krill sway the same way at the same time, whenever each came', () => {
    const flight = meet('krill', 900);
    flight.step(37);
    const late = flight.spawn('krill', 1400, 0);
    const sways = [0, 100].map(
      (wait) => (flight.step(wait + 50), [flight.enemy, late].map(({ y, prevY }) => Math.sign(y - prevY))),
    );
    expect(sways).toEqual([
      [1, 1],
      [-1, -1],
    ]);
  });

  test('a medusa stings all round itself, and lives', () => {
    const { enemy, until, watch, step } = meet('medusa', 260);
    const blows = watch(struck);
    until(() => blows.length > 0);
    expect([distance(blows[0], enemy) < 3, blows[0].radius]).toEqual([true, 120]);
    step(5);
    expect(enemy.hp).toBeGreaterThan(0);
  });

  test('an angler lies still until a pilot comes near, then lunges', () => {
    const { enemy, step, until } = meet('angler', 370);
    step(200);
    expect(enemy.x).toBeGreaterThan(360);
    expect(until(() => enemy.mode === Mode.attacking, RIGHT)).toBeLessThan(80);
  });

  test('an eel walks its bolts up to the pilot and past', () => {
    const { until, watch, pilot } = meet('eel', 320);
    const blows = watch(struck);
    until(() => blows.length === 4);
    expect(blows.map((blow) => Math.round(distance(blow, pilot) / 105))).toEqual([2, 1, 0, 1]);
  });

  test('a cinder speeds up as it nears', () => {
    const [far, near] = [500, 60].map((x) => distance(stepsOf(meet('cinder', x), 1)[0]));
    expect(near / far).toBeGreaterThan(1.5);
  });

  test('a prism fires three ways, and one hits the pilot', () => {
    const { until, watch, ship } = meet('prism', 300);
    const [blows, health] = [watch(struck), ship.hp];
    until(() => blows.length > 0);
    expect([new Set(blows.map(({ x2 }) => x2)).size, ship.hp < health]).toEqual([3, true]);
  });

  test('a graviton hauls a ship towards it', () => {
    const { step, pilot } = meet('graviton', 250);
    step(240);
    expect(distance(pilot)).toBeGreaterThan(60);
  });

  test('a dwarf goes nova over a second after it dies', () => {
    const { enemy, strike, until, ship } = meet('dwarf', 80);
    const health = ship.hp;
    ship.immuneLeft = 0;
    strike(enemy, 999);
    expect(until(() => ship.hp < health)).toBeGreaterThan(70);
  });
});
