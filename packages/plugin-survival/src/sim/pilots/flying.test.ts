import { definePlugin, NEUTRAL_INPUT } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import {
  Button,
  decoys,
  droneBays,
  droneLost,
  hurt,
  SHIP_RADIUS,
  switchGunCommand,
  switchHullCommand,
  warped,
  weapons,
} from '../../contract/index.ts';
import { armed, distance, fly, RIGHT } from '../flight.fixture.ts';
import { PilotTuning } from './tuning.ts';

const speed = PilotTuning.speed.default;
const hull = (id, more = {}) => ({ loadout: { hull: id, ...more } });

test('a ship moves at stick × speed, and stops dead', () => {
  const { step, pilots } = fly();
  step(60, RIGHT);
  expect(pilots[0].x).toBeCloseTo(speed);
  step(30);
  step(60, { moveY: 64 });
  expect(pilots[0].x).toBeCloseTo(speed);
  expect(pilots[0].y).toBeCloseTo((speed * 64) / 127);
});

test('a diagonal is no faster', () => {
  const { step, pilots } = fly();
  step(60, { moveX: 127, moveY: -127 });
  expect(distance(pilots[0])).toBeCloseTo(speed);
});

test('neither flying nor warping leaves the arena', () => {
  const { step, pilots } = fly({ rules: { width: 800 } });
  for (let tick = 0; tick < 400; tick++) {
    step(1, { ...RIGHT, buttons: Button.warp });
    expect(pilots[0].x).toBeLessThanOrEqual(400 - SHIP_RADIUS);
  }
  expect(pilots[0].x).toBe(400 - SHIP_RADIUS);
});

test('a warp dashes through an enemy unhurt, and then has to recharge', () => {
  const { step, pilots, spawn, watch, field, until } = fly();
  const [hits, warps] = [watch(hurt), watch(warped)];
  spawn('splitter', 90, 0);
  step(1, { ...RIGHT, buttons: Button.warp });
  step(9, { buttons: Button.warp });
  expect(pilots[0].x).toBeCloseTo(PilotTuning.warpDistance.default + speed / 60);
  expect([hits.length, warps.length]).toEqual([0, 1]);
  expect(field.readout(0).warp).toBeLessThan(0.1);
  until(() => warps.length === 2, { buttons: Button.warp });
  expect(warps[1].time - warps[0].time).toBe(PilotTuning.warpCooldown.default * 60);
});

test('predicting a warp gives what then happens, and changes nothing', () => {
  const { run, take, pilots } = fly({ scenario: 'mission' });
  const frames = new Array(20).fill({ inputs: [{ ...NEUTRAL_INPUT, ...RIGHT, buttons: Button.warp }], commands: [] });
  const before = run.hash();
  const predicted = run.predict(frames, () => pilots[0].x);
  expect(run.hash()).toBe(before);
  frames.forEach(take);
  expect(pilots[0].x).toBe(predicted);
});

test('a decoy draws enemies until it runs out, but not bosses', () => {
  const { step, spawn, rows, until } = fly();
  step(1, { buttons: Button.decoy });
  step(60, RIGHT);
  const [mote, boss] = [spawn('mote', 120, 0), spawn('warden', 60, 0)];
  step(30);
  expect(mote.x).toBeLessThan(100);
  expect(boss.x).toBeGreaterThan(70);
  until(() => rows(decoys).length === 0);
  const { x } = mote;
  step(20);
  expect(mote.x).toBeGreaterThan(x);
});

test('a drone shoots for its pilot, is lost when it stops a shot, and is replaced', () => {
  const { run, step, spawn, watch, until, field } = fly({
    crew: [armed([], ['drone-bay:4'])],
    tunables: { 'Pilot.DAMAGE_TAKEN': 0 },
  });
  const losses = watch(droneLost);
  const dummy = spawn('dummy', 150, 0);
  step(180);
  expect(field.readout(0)).toMatchObject({ dronesOut: 4, droneBay: 4 });
  expect(dummy.lost).toBeGreaterThan(0);
  const boss = spawn('warden', -300, 0);
  until(() => losses.length > 0);
  expect(run.state(droneBays)[0].out).toBe(4 - losses.length);
  field.dismiss(boss.row);
  expect(until(() => field.readout(0).dronesOut === 4)).toBeGreaterThan(120);
});

test("a kestrel's warp refills its magazine", () => {
  const { step, field } = fly({ crew: [hull('kestrel')] });
  step(60, { aimX: 127 });
  expect(field.readout(0).ammo).toBeLessThan(field.readout(0).magazine);
  step(1, { buttons: Button.warp });
  expect(field.readout(0).ammo).toBe(field.readout(0).magazine);
});

test('a bastion answers a hit with a shockwave', () => {
  const { step, spawn } = fly({ crew: [hull('bastion')] });
  const dummy = spawn('dummy', 90, 0);
  step(10);
  expect(dummy.lost).toBe(0);
  spawn('mote', -20, 0);
  step(1);
  expect(dummy.lost).toBeGreaterThan(0);
  expect(dummy.x).toBeGreaterThan(110);
});

test("a wisp's warp cuts what it passes", () => {
  const { step, spawn } = fly({ crew: [hull('wisp')] });
  const [ahead, behind] = [spawn('dummy', 120, 20), spawn('dummy', -120, 0)];
  step(10, { ...RIGHT, buttons: Button.warp });
  expect([ahead.lost > 0, behind.lost > 0]).toEqual([true, false]);
});

test('a matriarch replaces a lost drone within a second', () => {
  const { spawn, watch, until, field } = fly({
    crew: [hull('matriarch')],
    tunables: { 'Pilot.DAMAGE_TAKEN': 0, 'Weapon.DRONES': 4 },
  });
  const losses = watch(droneLost);
  const boss = spawn('warden', -300, 0);
  until(() => losses.length > 0);
  field.dismiss(boss.row);
  const { dronesOut } = field.readout(0);
  expect(until(() => field.readout(0).dronesOut > dronesOut)).toBeLessThan(60);
});

test('a halcyon repairs the pilots near it', () => {
  const { step, pilots, ships } = fly({ crew: [hull('halcyon'), {}, {}] });
  pilots[2].x = -900;
  ships.forEach((ship) => (ship.hp = 50));
  step(120);
  expect(ships[1].hp).toBeGreaterThan(ships[0].hp);
  expect(ships[0].hp).toBeGreaterThan(50);
  expect(ships[2].hp).toBe(50);
});

test("a mirage's decoy explodes as it ends", () => {
  const { step, spawn, rows, until } = fly({ crew: [hull('mirage')] });
  const dummy = spawn('dummy', 100, 0);
  step(60, { buttons: Button.decoy });
  expect(dummy.lost).toBe(0);
  until(() => rows(decoys).length === 0);
  expect(dummy.lost).toBeGreaterThan(0);
});

test('switching hull holds nothing, never heals, and keeps to what is unlocked', () => {
  const { run, send, ships, field } = fly({ crew: [hull('kestrel', { unlockedHulls: ['wisp'] })] });
  ships[0].hp = 40;
  for (const id of ['bastion', 'wisp', 'kestrel']) {
    expect(send(switchHullCommand.create({ hull: id }, 0))).toEqual([]);
    expect([field.readout(0).hull.id, run.held]).toEqual([id, false]);
  }
  expect(ships[0].hp).toBeCloseTo(40);
  expect(send(switchHullCommand.create({ hull: 'mirage' }, 0))).toEqual(['The hull "mirage" is locked.']);
});

test('switching gun keeps its level, adds no round, and keeps to unlocked guns that have not evolved', () => {
  const { row } = fly().field.readout(0).weapons[0];
  const provides = [weapons.fill({ ...row, id: 'repeater', price: 100 })];
  const plugins = [definePlugin({ id: 'armoury', revision: 1, requires: ['survival'], provides })];
  const { send, ships, field } = fly({
    plugins,
    crew: [armed(['scattergun:3'], [], { unlockedWeapons: ['repeater'] })],
  });
  const switchTo = (gun: string) => send(switchGunCommand.create({ gun }, 0));
  ships[0].ammo = 1;
  expect(switchTo('repeater')).toEqual([]);
  expect(field.readout(0)).toMatchObject({ ammo: 1, weapons: [{ row: { id: 'repeater' }, level: 3 }] });
  expect([...switchTo('arc'), ...switchTo('flak-cannon')]).toEqual(
    ['arc', 'flak-cannon'].map((id) => `"${id}" is not a gun to start with.`),
  );
  const locked = fly({ plugins, crew: [armed(['flak-cannon'], [], { unlockedWeapons: [] })] });
  expect(['repeater', 'scattergun'].flatMap((gun) => locked.send(switchGunCommand.create({ gun }, 0)))).toEqual([
    'The gun "repeater" is locked.',
    'An evolved gun cannot be changed.',
  ]);
});
