import { definePlugin, sight } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { Button, fired, reloading } from '../../contract/index.ts';
import { fly } from '../flight.fixture.ts';

const AIM = { aimX: 127 };
const AUTO = { buttons: Button.autoAim };

test('the gun fires only while the pilot aims, at its rate, until the magazine is empty', () => {
  const { step, watch, field, spawn, until } = fly();
  const [volleys, reloads] = [watch(fired), watch(reloading)];
  const { magazine, cooldown } = field.readout(0).weapons[0];
  spawn('dummy', 100, 0);
  step(60);
  expect(volleys).toEqual([]);
  until(() => reloads.length > 0, AIM);
  expect(volleys).toHaveLength(magazine);
  expect(Math.abs(volleys.at(-1).time - volleys[0].time - (magazine - 1) * cooldown * 60)).toBeLessThanOrEqual(1);
  until(() => volleys.length > magazine, AIM);
  expect(volleys.at(-1).time - reloads[0].time).toBeGreaterThan(60);
  expect(field.readout(0).ammo).toBe(magazine - 1);
});

test('tapping the aim and mashing reload never beat holding the aim', () => {
  const volleysWith = (inputAt) => {
    const { step, watch } = fly();
    const volleys = watch(fired);
    for (let tick = 0; tick < 1200; tick++) step(1, inputAt(tick));
    return volleys.length;
  };
  const held = volleysWith(() => AIM);
  expect(volleysWith((tick) => (tick % 2 ? AIM : {}))).toBeLessThanOrEqual(held);
  expect(volleysWith(() => ({ ...AIM, buttons: Button.reload }))).toBeLessThan(held);
});

test('reloading early tops the magazine up, and does nothing to a full one', () => {
  const { step, watch, field, until } = fly();
  const reloads = watch(reloading);
  step(5, { buttons: Button.reload });
  expect(reloads).toEqual([]);
  step(1, AIM);
  step(1, { buttons: Button.reload });
  until(() => field.readout(0).reload === 1);
  expect([reloads.length, field.readout(0).ammo]).toEqual([1, field.readout(0).magazine]);
});

test('auto-aim takes the nearest enemy, and gives way to a pilot who aims', () => {
  const { step, spawn } = fly();
  const [near, far] = [spawn('dummy', 0, 120), spawn('dummy', 200, 0)];
  step(20, AUTO);
  expect([near.lost > 0, far.lost > 0]).toEqual([true, false]);
  step(40, { ...AUTO, ...AIM });
  expect(far.lost).toBeGreaterThan(0);
});

test('auto-aim holds its fire at what the pilot cannot see', () => {
  const fog = definePlugin({
    id: 'fog',
    revision: 1,
    provides: [sight.provide(() => ({ total: false, sees: (x) => x < 0 }))],
  });
  const { step, spawn } = fly({ plugins: [fog] });
  const [hidden, seen] = [spawn('dummy', 80, 0), spawn('dummy', -200, 0)];
  step(40, AUTO);
  expect([hidden.lost > 0, seen.lost > 0]).toEqual([false, true]);
});

test.each(['mote', 'dart', 'shard'])('the first volley kills a %s that is on top of the ship', (kind) => {
  for (const x of [-4, 0, 8, 20]) {
    const { spawn, until, watch } = fly();
    const volleys = watch(fired);
    const enemy = spawn(kind, x, 0);
    until(() => !enemy.alive, AUTO);
    expect(volleys).toHaveLength(1);
  }
});
