import { createHost, createRun, createSetup, keysOf, startTrial, tablesOf } from '@fourship/core/sim';
import { sampleTrial } from '@fourship/kit/console';
import { expect, test } from 'vitest';
import * as contract from '../contract/index.ts';
import { describeCard } from '../sim/cards/describe-card.ts';
import { Suit } from '../sim/cards/deck.ts';
import survival from '../sim/index.ts';
import { thisWorld } from '../sim/world.ts';
import { GUIDES } from './guides.ts';
import plugin from './index.ts';

const sim = [survival];
const RAIL = 'survival.weapons.rail.stats.damage';

function guideTo(table, id, values = {}) {
  const tables = tablesOf(sim, values);
  const content = ({ key }) => tables.get(key);
  const guide = GUIDES.find((each) => each.table === table)!;
  const row = content(table).find((each) => each.id === id);
  return { plots: () => guide.plots(row, content), trial: (...paths) => guide.trial(row, paths, content) };
}

test("every number is bounded by a schema, and a param by its behaviour's", () => {
  const keys = keysOf(sim);
  expect(keys.filter(({ max }) => max >= 1e9)).toEqual([]);
  expect(keys.find(({ key }) => key === RAIL)).toMatchObject({ default: 34, min: 0, max: 10_000 });
  expect(keys.find(({ key }) => key === 'survival.enemies.widow.hp')).toMatchObject({ min: 1, max: 1e7 });
  expect(keys.find(({ key }) => key === 'survival.weapons.rail.params.ways')).toMatchObject({ min: 1, integer: true });
});

test('a card shows a changed number', () => {
  const run = createRun(sim, createSetup(sim, { seed: 1, scenario: 'practice', tunables: { [RAIL]: 17 } }));
  const world = run.get(thisWorld);
  const card = describeCard(world, 0, Suit.weapon + world.catalogue.weapons.indexOf('rail'), 1);
  expect(card.changes[0]).toEqual({ label: 'Damage', after: '17' });
});

test("a weapon's plot adds its levels up, and the timeline follows a wave that is moved", () => {
  const [damage] = guideTo(contract.weapons, 'rail', { [RAIL]: 10 }).plots();
  expect(damage.points.map(([, hp]) => hp)).toEqual([10, 26, 26, 46, 74]);
  const [{ lanes }] = guideTo(contract.waves, 'widow', { 'survival.waves.widow.from': 30 }).plots();
  expect(lanes.find(({ label }) => label === 'The Widow')).toMatchObject({ since: undefined, moments: [30, 930] });
});

test('the trial of every row starts, and has all its commands taken', () => {
  const host = createHost([plugin]);
  const tables = tablesOf(sim);
  const content = ({ key }) => tables.get(key);
  for (const guide of GUIDES) {
    // Waves differ only in their times.
    for (const row of content(guide.table).slice(guide.table === contract.waves ? -8 : 0)) {
      expect(guide.icon?.(row, content, host).path, row.id).not.toBe('');
      const trial = guide.trial(row, [], content);
      if (!trial) continue;
      const { run, nextFrame } = startTrial(sim, trial, 1);
      run.step(nextFrame());
      expect(run.refusals, trial.id).toEqual([]);
    }
  }
}, 30_000);

test('bots carry a changed weapon at the level that changed, and its damage shows the change', () => {
  const trial = { ...guideTo(contract.weapons, 'rail').trial('levels.0.area', 'stats.damage'), ticks: 600 };
  const [live, draft] = [{}, { [RAIL]: 1, 'survival.weapons.rail.levels.0.damage': 0 }].map((tunables) =>
    sampleTrial(sim, { trial, seed: 1, tunables, ticksBetweenSamples: 600 }).samples.at(-1),
  );
  expect(trial.label).toBe('Two bots carry Railgun at level 2');
  expect(draft.pilotFigures[0].weaponDamage).toBeLessThan(live.pilotFigures[0].weaponDamage / 4);
});
