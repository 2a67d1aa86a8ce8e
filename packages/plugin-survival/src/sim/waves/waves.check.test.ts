import { autopilotFrames, joinCommand, tuneCommand } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { bosses, enemies, enemyKinds, hazards, killed, picked, struck, threatArrived } from '../../contract/index.ts';
import { distance, fly, LEFT, RIGHT } from '../flight.fixture.ts';

const SAFE = { 'Pilot.DAMAGE_TAKEN': 0 };
const at = (startSecond, more = {}) => fly({ scenario: 'mission', rules: { startSecond }, tunables: SAFE, ...more });
const crewOf = (size) => new Array(size).fill({});

/** The crowd that builds up when nobody shoots, and the health of a new mote. */
function pressure(flight) {
  flight.step(720);
  return { crowd: flight.field.enemies.count, health: flight.spawn('mote', 0, 0).hp };
}

test('practice stays empty', () => {
  const { step, field } = fly();
  step(600);
  expect(field.enemies.count).toBe(0);
});

test.each([1, 4])('with %i flying, the first kill comes within 5 s, a card within 20 s and three by 60 s', (size) => {
  const { run, take, watch } = fly({ scenario: 'mission', crew: crewOf(size), tunables: { 'Weapon.DRONES': 1 } });
  const [kills, picks] = [watch(killed), watch(picked)];
  const next = autopilotFrames(run);
  while (run.time < 3600) take(next());
  expect(kills[0].time).toBeLessThan(300);
  for (let slot = 0; slot < size; slot++) {
    const own = picks.filter(({ pilot }) => pilot === slot);
    expect([own[0].time < 1200, own.length >= 3]).toEqual([true, true]);
  }
});

test('a mission brings a new threat every minute, and a boss every five', () => {
  const arrivals = Array.from({ length: 15 }, (_, minute) => {
    const { step, watch, rows } = at((minute + 1) * 60 - 1);
    const threats = watch(threatArrived);
    step(120);
    return { threats: threats.map(({ kind }) => kind), bosses: rows(bosses).map(({ kind }) => kind) };
  });
  expect(arrivals.slice(0, 14).map(({ threats }) => threats.length)).toEqual(new Array(14).fill(1));
  expect(arrivals.flatMap((arrival, minute) => (arrival.bosses.length > 0 ? minute + 1 : []))).toEqual([5, 10, 15]);
  expect(new Set(arrivals.flatMap((arrival) => [...arrival.threats, ...arrival.bosses])).size).toBe(17);
});

test('waves grow with time, with the crew and with the difficulty', () => {
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((difficulty) =>
    pressure(at(190, { options: { difficulty } })),
  );
  const late = pressure(at(570));
  for (const [less, more] of [
    [easy, normal],
    [normal, hard],
    [normal, late],
    [normal, pressure(at(190, { crew: crewOf(4) }))],
  ]) {
    expect([more.crowd > less.crowd, more.health > less.health]).toEqual([true, true]);
  }
  expect(late.crowd).toBeGreaterThan(500);
});

test('enemies enter out of reach, even with the pilot in a corner', () => {
  const { step, pilots, rows } = at(10);
  Object.assign(pilots[0], { x: 1580, y: 1180 });
  step(60);
  expect(rows(enemies).length).toBeGreaterThan(2);
  expect(Math.min(...rows(enemies).map((enemy) => distance(enemy, pilots[0])))).toBeGreaterThan(250);
});

test('a mission is won by killing the last boss, and endless goes on without one', () => {
  const outcomes = ['mission', 'endless'].map((scenario) => {
    const { step, run, field, strike } = at(899, { scenario });
    step(120);
    expect(run.outcome).toBe('running');
    strike({ row: field.enemies.id.indexOf(run.state(bosses).id[0]) }, 1e8);
    step(1);
    return run.outcome;
  });
  expect(outcomes).toEqual(['won', 'running']);
});

test('endless goes on into the thousands', () => {
  const { step, field } = at(1805, { scenario: 'endless' });
  step(420);
  expect(field.enemies.count).toBeGreaterThan(2000);
});

test('a swarm has 10,000 enemies at three minutes, and is won by lasting', () => {
  const { run, take, field } = at(177, { scenario: 'swarm' });
  const next = autopilotFrames(run);
  expect(field.readout(0).weapons.length).toBeGreaterThan(3);
  while (run.time < 180) take(next());
  expect(field.enemies.count).toBeGreaterThan(9900);

  const ending = at(field.rules.seconds - 0.1, { scenario: 'swarm' });
  ending.step(10);
  expect(ending.run.outcome).toBe('won');
});

test('a held count is kept, by rule or by tunable, with a mix of kinds', () => {
  const { step, field, rows, run, send } = fly({ rules: { steadyEnemies: 200 }, tunables: SAFE });
  step(1);
  expect(field.enemies.count).toBe(200);
  send(tuneCommand.create({ 'Waves.HELD_COUNT': 2000 }));
  expect(field.enemies.count).toBe(2000);
  expect(new Set(rows(enemies).map(({ kind }) => run.content(enemyKinds)[kind].id)).size).toBeGreaterThan(10);
});

test('a pilot who keeps to one spot is shelled, and one who flies about is not', () => {
  const shellsOn = (inputAt) => {
    const { step, watch } = at(61);
    const strikes = watch(struck);
    for (let second = 0; second < 15; second++) step(60, inputAt(second));
    return strikes.length;
  };
  expect(shellsOn(() => ({}))).toBeGreaterThan(0);
  expect(shellsOn((second) => (second % 2 ? LEFT : RIGHT))).toBe(0);
});

test('a pilot who joins a swarm late is armed like the first', () => {
  const { step, send, field } = at(0, { scenario: 'swarm' });
  step(30);
  send(joinCommand.create({}));
  expect([0, 1].map((slot) => field.readout(slot).weapons.length > 3)).toEqual([true, true]);
});

test('a pilot who joins during a boss is safe for a moment, and the boss keeps the health that it has', () => {
  const { step, send, rows, field } = at(299);
  step(120);
  const [{ hp, maxHp }] = rows(bosses);
  send(joinCommand.create({}));
  expect([rows(bosses), field.readout(1).immune]).toMatchObject([[{ hp, maxHp }], true]);
});

test('the first shell is marked after eight seconds on one spot', () => {
  const { until, rows } = at(61);
  expect(until(() => rows(hazards).some(({ owner }) => owner === 0))).toBe(480);
});
