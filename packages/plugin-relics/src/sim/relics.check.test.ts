import { findViolations, keysOf, definePlugin, NEUTRAL_INPUT, startTrial, tablesOf, ticksIn } from '@fourship/core/sim';
import { checkConformance } from '@fourship/core/testing';
import {
  blasted,
  Button,
  definePerkKind,
  field,
  perkKinds,
  pickCommand,
  traced,
} from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import relics from './index.ts';
import { relicKind } from './kind.ts';
import { summonsOf } from './range.fixture.ts';

const rows = tablesOf([survival, relics]).get(relicKind.table.key);
const ids = rows.map(({ id }) => id);

/** The same relics in a rack with room for them all, and with none of their costs in stats. A summons finds it first. */
const hoard = definePerkKind('hoard.relics', { ...relicKind, id: 'hoard', most: rows.length, weight: () => 0 });
const hoarding = definePlugin({
  id: 'hoard',
  revision: 1,
  requires: ['relics'],
  content: [hoard.table],
  state: [hoard.racks],
  provides: [perkKinds.fill(hoard), hoard.table.fill(...rows.map((row) => ({ ...row, stats: {} })))],
});

const plugins = [survival, relics, hoarding];

const withEveryRelic = (rules, loadout = {}) => ({
  scenario: 'endless',
  crew: [{ bot: true, loadout }],
  data: { survival: { summons: true, ...rules } },
  script: Object.fromEntries(ids.map((id, tick) => [tick, summonsOf([id])])),
});

test('every relic at once flies alike twice and from a snapshot', () => {
  const trial = withEveryRelic({ startSecond: 300 }, { firstWeapon: 'nova' });
  expect(checkConformance(plugins, { ...trial, plugin: 'relics', ticks: 1500 })).toEqual([]);
});

test('every relic at once does bounded work in a horde of 3,000', () => {
  const build = {
    level: 30,
    passives: [{ id: 'drone-bay', level: 4 }],
    weapons: ['flak-cannon', 'absolute-zero', 'tempest'].map((id) => ({ id, level: 1 })),
  };
  const trial = withEveryRelic({ steadyEnemies: 3000, carriedBuilds: true, losable: false }, { build });
  const { run, nextFrame } = startTrial(plugins, trial, 1);
  const most = { shots: 0, effects: 0 };
  while (run.tick < ticksIn(25)) {
    run.step(nextFrame());
    most.shots = Math.max(most.shots, run.get(field).shots.count);
    most.effects = Math.max(most.effects, run.events(blasted).count + run.events(traced).count);
  }
  expect(run.get(field).readout(0).perks).toHaveLength(ids.length);
  expect(run.get(field).ships[0].kills).toBeGreaterThan(1000);
  expect(most.shots).toBeLessThan(500);
  expect(most.effects).toBeLessThan(300);
  expect(findViolations(run)).toEqual([]);
});

test.each([
  ['holds still', () => ({ buttons: Button.autoAim })],
  [
    'hammers every button',
    (tick) => ({
      moveX: tick % 240 < 120 ? 127 : -127,
      buttons: Button.autoAim | (tick % 4 < 2 ? Button.warp | Button.decoy : 0),
    }),
  ],
])('a pilot with every relic who %s goes down in the tenth minute’s horde', (_how, inputAt) => {
  const frames = (run) => () => ({
    inputs: [{ ...NEUTRAL_INPUT, ...inputAt(run.tick) }],
    commands: run.get(field).offer(0) ? [pickCommand.create({ card: 0 }, 0)] : [],
  });
  const { run, nextFrame } = startTrial(plugins, { ...withEveryRelic({ startSecond: 600 }), frames }, 1);
  while (run.outcome === 'running' && run.tick < ticksIn(120)) run.step(nextFrame());
  expect(run.get(field).readout(0).perks.length).toBeGreaterThanOrEqual(ids.length);
  expect(run.outcome).toBe('lost');
});

test('relics are dealt in a mission, and not at a weight of 0', () => {
  const dealt = (tunables) => {
    const { run } = startTrial([survival, relics], { scenario: 'practice', crew: [{}] }, 1, tunables);
    const game = run.get(field);
    let seen = 0;
    for (let offer = 0; offer < 30; offer++) {
      game.grantCard(run.pilots.slots[0]);
      while (!game.offer(0)) run.step({ inputs: [], commands: [] });
      seen += game.offer(0).cards.filter(({ family }) => family === 'Relic').length;
      run.step({ inputs: [], commands: [pickCommand.create({ card: 0 }, 0)] });
    }
    return seen;
  };
  expect([dealt({}) > 0, dealt({ 'Relics.WEIGHT': 0 })]).toEqual([true, 0]);
});

test('a relic’s params are content keys, with their own bounds', () => {
  const key = keysOf([survival, relics]).find((each) => each.key === 'relics.relics.ricochet.params.kept');
  expect(key).toMatchObject({ default: 0.6, min: 0, max: 0.7 });
});
