import { createRun, createSetup, definePlugin, startTrial } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { enemyKinds, field, hostileShots, hulls, mechanics, passives, waves, weapons } from '../../contract/index.ts';
import { fly } from '../flight.fixture.ts';
import survival from '../index.ts';
import { bossFight } from '../trials.ts';

const mod = (...provides) => definePlugin({ id: 'mod', revision: 1, requires: ['survival'], provides });

test("a patch to a boss's params changes what it fires", () => {
  const patch = enemyKinds.patch('warden', { params: { ringShots: { 0: 5 }, ringSpeed: 50 } });
  const { spawn, until, rows, run } = fly({ plugins: [mod(patch)] });
  spawn('warden', 400, 0);
  until(() => run.state(hostileShots).count > 0);
  expect(rows(hostileShots).map(({ vx, vy }) => Math.round(Math.hypot(vx, vy)))).toEqual([50, 50, 50, 50, 50]);
});

test("a patch changes a hull's trait, and a mechanic", () => {
  const patches = [
    hulls.patch('halcyon', { params: { ownRate: 6 } }),
    mechanics.patch('normal', { params: { health: 3 } }),
  ];
  const { ships, step, spawn } = fly({ crew: [{ loadout: { hull: 'halcyon' } }], plugins: [mod(...patches)] });
  ships[0].hp = 50;
  step(60);
  expect([ships[0].hp, spawn('mote', 900, 0).hp]).toEqual([expect.closeTo(56), 30]);
});

test('a setup with no params and no mechanics, as released ones are, flies like one that spells them out', () => {
  const { run, nextFrame } = startTrial([survival], bossFight, 1);
  const tables = Object.entries(run.setup.content).filter(([key]) => key !== mechanics.key);
  const bare = tables.map(([key, rows]) => [key, rows.map(({ params: _params, ...row }) => row)]);
  const old = createRun([survival], { ...run.setup, content: Object.fromEntries(bare) });
  for (let tick = 0; tick < 300; tick++) {
    const frame = nextFrame();
    for (const each of [run, old]) each.step(frame);
  }
  expect(old.hash()).toBe(run.hash());
});

const start = (...edits) => {
  const plugins = [survival, mod(...edits)];
  return createRun(plugins, createSetup(plugins, { seed: 1, scenario: 'mission' }));
};

test.each([
  [enemyKinds.remove('leech'), 'There is no enemy "leech" in this run, but the wave "leech" names it'],
  [enemyKinds.remove('shard'), 'There is no enemy "shard" in this run, but the enemy "splitter" names it'],
  [weapons.remove('rail'), 'There is no weapon "rail" in this run, but the evolution "crossfire" names it'],
  [passives.remove('lens'), 'There is no passive "lens" in this run, but the evolution "sunspear" names it'],
  [weapons.patch('rail', { params: { way: 2 } }), 'The row "rail" is not valid at params: it has no place for "way"'],
])('a change that leaves the game broken is refused as it starts, with the row to mend (%#)', (edit, reason) => {
  expect(() => start(edit)).toThrow(reason);
});

test('a row may be removed together with those that name it', () => {
  const edits = [
    weapons.remove('rail'),
    weapons.remove('crossfire'),
    enemyKinds.remove('leech'),
    waves.remove('leech'),
  ];
  const run = start(...edits, mechanics.remove('drones'), hulls.remove('kestrel'));
  expect(run.get(field).readout(0)).toMatchObject({ hull: { id: 'bastion' }, droneBay: 1 });
});

test.each([
  [1.6, []],
  [2.5, [mechanics.patch('elites', { params: { size: 2.5 } })]],
])('an elite is %d times as wide as its kind', (size, edits) => {
  const { spawn, radiusOf, enemies } = start(...edits).get(field);
  for (const elite of [false, true]) spawn('mote', 500, 0, elite);
  const last = enemies.count - 1;
  expect(radiusOf(last) / radiusOf(last - 1)).toBeCloseTo(size);
});
