import {
  autopilotFrames,
  createRandom,
  createRun,
  createSetup,
  definePlugin,
  findViolations,
  summarise,
  tuneCommand,
} from '@fourship/core/sim';
import { checkConformance } from '@fourship/core/testing';
import fc from 'fast-check';
import build from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import {
  enemyBehaviours,
  enemyKinds,
  Hazard,
  hurt,
  pickCommand,
  rerollCommand,
  waves,
  weaponBehaviours,
  weapons,
} from '../contract/index.ts';
import { armed, fly } from './flight.fixture.ts';
import survival from './index.ts';

/** Every weapon between them, against every enemy and the last boss. */
const LATE_GAME = {
  scenario: 'mission',
  crew: [
    armed(['flak-cannon', 'glacier-halo', 'tempest', 'sunspear'], ['plating:4'], { hull: 'bastion' }),
    armed(['cluster-mines', 'hive', 'absolute-zero', 'reaper'], ['plating:4'], { hull: 'wisp' }),
    armed(['comet-tail', 'singularity', 'crossfire', 'starfall'], ['drone-bay:2'], { hull: 'mirage' }),
    armed(['blades', 'arc', 'beam', 'mines', 'swarm'], [], { hull: 'matriarch' }),
  ],
  data: { survival: { carriedBuilds: true, startSecond: 895 } },
  tunables: { 'Waves.REFILL_TIME': 3, 'Waves.CROWD': 0.2, 'Waves.ENTRY_DISTANCE': 400 },
};

function record(plugins, request, ticks) {
  const run = createRun(plugins, createSetup(plugins, request));
  const next = autopilotFrames(run);
  const snapshots = [];
  const frames = Array.from({ length: ticks }, () => {
    snapshots.push(run.snapshot());
    const frame = next();
    run.step(frame);
    return frame;
  });
  return { setup: run.setup, frames, snapshots, hash: run.hash() };
}

function finish(run, frames) {
  for (const frame of frames.slice(run.tick)) run.step(frame);
  return run.hash();
}

const late = record(build, { ...LATE_GAME, seed: 7 }, 540);

test('survival passes the conformance check', () => {
  expect(checkConformance([survival], { ...LATE_GAME, ticks: 480 })).toEqual([]);
});

test('shuffling the plugin list changes no hash', () => {
  const property = fc.property(fc.nat(), (seed) => {
    expect(finish(createRun(createRandom(seed, 'order').shuffled(build), late.setup), late.frames)).toBe(late.hash);
  });
  fc.assert(property, { seed: 1, numRuns: 3 });
});

test('a snapshot and restore at any tick changes no hash, in a new run or a used one', () => {
  const used = createRun(build, late.setup);
  const property = fc.property(fc.nat(late.frames.length - 1), (tick) => {
    used.restore(late.snapshots[tick]);
    for (const run of [used, createRun(build, late.setup, late.snapshots[tick])])
      expect(finish(run, late.frames)).toBe(late.hash);
  });
  fc.assert(property, { seed: 1, numRuns: 6 });
});

test('two runs stepped in turn in one process leave each other alone', () => {
  const run = createRun(build, late.setup);
  const other = createRun(build, { ...late.setup, seed: 8 });
  for (const frame of late.frames) for (const each of [other, run]) each.step(frame);
  expect([run.hash() === late.hash, other.hash() === late.hash]).toEqual([true, false]);
});

test('a solo hash is the same without the tether, the camera and the HUD', () => {
  const bare = build.filter(({ id }) => !['coop-tether', 'camera', 'hud'].includes(id));
  expect(bare.length).toBeLessThan(build.length);
  const property = fc.property(fc.nat(), (seed) => {
    const [whole, reduced] = [build, bare].map((plugins) => record(plugins, { seed, scenario: 'mission' }, 600).hash);
    expect(reduced).toBe(whole);
  });
  fc.assert(property, { seed: 1, numRuns: 3 });
});

test('any inputs at all keep the invariants', () => {
  const axis = fc.integer({ min: -127, max: 127 });
  const input = fc.record({ moveX: axis, moveY: axis, aimX: axis, aimY: axis, buttons: fc.nat(255) });
  const property = fc.property(
    fc.array(fc.array(input, { maxLength: 4 }), { minLength: 20, maxLength: 20 }),
    (moves) => {
      const run = createRun(build, {
        ...late.setup,
        data: { survival: { ...LATE_GAME.data.survival, width: 800, height: 800, levelUp: 'shield' } },
      });
      for (const inputs of moves) {
        for (let tick = 0; tick < 20; tick++) run.step({ inputs, commands: [] });
        expect(findViolations(run)).toEqual([]);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 3 });
});

test.each(['min', 'max'])('with every tunable at its %s, a fight keeps the invariants', (bound) => {
  const tunables = Object.fromEntries(survival.tunables.map((declared) => [declared.key, declared[bound]]));
  const run = createRun(
    [survival],
    createSetup([survival], { ...LATE_GAME, seed: 1, tunables: { ...tunables, 'Waves.HELD_COUNT': 200 } }),
  );
  const next = autopilotFrames(run);
  for (let tick = 0; tick < 400; tick++) run.step(next());
  expect(findViolations(run)).toEqual([]);
});

test('the invariants catch a pilot out of bounds, negative ammo and a repeated id', () => {
  const {
    run,
    pilots,
    ships,
    spawn,
    field: { enemies },
  } = fly({ crew: [{}, {}] });
  pilots[1].x = 5000;
  expect(findViolations(run)).toEqual([expect.stringContaining('P2 is outside the arena')]);
  ships[0].ammo = -1;
  spawn('mote', 0, 0);
  enemies.id[spawn('mote', 0, 0).row] = enemies.id[0];
  expect(findViolations(run)).toEqual(['P1 has -1 rounds', 'enemies has a missing or repeated id']);
});

test('a tunable that changes mid-run takes effect on that tick, and a restore takes it back', () => {
  const {
    run,
    send,
    field: { readout },
  } = fly();
  const [snapshot, { damage }] = [run.snapshot(), readout(0).weapons[0]];
  send(tuneCommand.create({ 'Weapon.DAMAGE': 2 }));
  expect(readout(0).weapons[0].damage).toBe(damage * 2);
  run.restore(snapshot);
  expect(readout(0).weapons[0].damage).toBe(damage);
});

const stranger = definePlugin({
  id: 'stranger',
  revision: 1,
  requires: ['survival'],
  provides: [
    weapons.fill({
      id: 'smite',
      name: 'Smite',
      description: '',
      behaviour: 'smite',
      element: 'void',
      stats: { damage: 3, cooldown: 1, range: 2000 },
      levels: [],
    }),
    weaponBehaviours.fill({
      id: 'smite',
      fire(field, weapon, { x, y }) {
        const enemy = field.nearest(x, y, weapon.range);
        if (enemy >= 0) field.damage(enemy, weapon.damage, weapon);
        return enemy >= 0;
      },
    }),
    enemyKinds.fill({
      id: 'hasty',
      name: 'Hasty',
      description: '',
      behaviour: 'hasty',
      hp: 900,
      speed: 0,
      radius: 9,
      damage: 7,
      xp: 1,
    }),
    enemyBehaviours.fill({
      id: 'hasty',
      steer(field, actor) {
        if (actor.timer === 0)
          field.threaten(actor, { effect: Hazard.strike, x: 0, y: 0, radius: 50, warning: 0, power: 1 });
      },
    }),
    waves.fill({ id: 'hasty', enemy: 'hasty', from: 0, formation: 'pack' }),
  ],
});

test("another plugin's weapon is offered and fires, and its enemy comes in waves and cannot skip the telegraph", () => {
  const { run, field, pilots, step, send, watch } = fly({
    scenario: 'mission',
    plugins: [stranger],
    tunables: { 'Cards.REROLLS': 20 },
  });
  const hits = watch(hurt);
  step(40);
  expect(hits).toMatchObject([{ damage: 7, time: 37 }]);
  field.grantCard(pilots[0]);
  step(1);
  const place = () => field.offer(0).cards.findIndex(({ row }) => row.id === 'smite');
  while (place() < 0) expect(send(rerollCommand.create({}, 0))).toEqual([]);
  send(pickCommand.create({ card: place() }, 0));
  expect(summarise(run).pilots[0].weapons[1]).toMatchObject({ id: 'smite', damage: 3 });
});
