import { autopilotFrames, createRun, createSetup, EMPTY_FRAME, ticksIn, type SetupRequest } from '@fourship/core/sim';
import { checkConformance } from '@fourship/core/testing';
import { enemyKinds, field, hit, summonCommand, weapons } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import plugin from './index.ts';

const plugins = [survival, plugin];
const armed = [{ loadout: { firstWeapon: 'breaker' } }];

/** A practice run at this many seconds into a 20-second tide. */
function practiceAt(seconds: number, request: Partial<SetupRequest> = {}) {
  const run = createRun(plugins, createSetup(plugins, { seed: 1, scenario: 'practice', ...request }));
  while (run.time < ticksIn(seconds)) run.step(EMPTY_FRAME);
  return run;
}

test('the plugin is deterministic, and declares all of its state', () => {
  expect(checkConformance(plugins, { plugin: 'tide', scenario: 'mission', crew: armed, ticks: 420 })).toEqual([]);
});

test('the Breaker hits twice as hard at high tide', () => {
  const [low, high] = [0, 10].map((seconds) => {
    const run = practiceAt(seconds, { crew: armed });
    const breaker = run.content(weapons).findIndex(({ id }) => id === 'breaker');
    run.get(field).spawn('jelly', 300, 0, true);
    for (let tick = 0; tick < 120; tick++) {
      run.step(EMPTY_FRAME);
      const hits = run.events(hit);
      for (let i = 0; i < hits.count; i++) if (hits.at(i).weapon === breaker) return hits.at(i).damage;
    }
    return NaN;
  });
  expect(high / low).toBeCloseTo(2, 0.5);
});

test('a jelly lies still at low tide, and surges at high', () => {
  const [low, high] = [0, 10].map((seconds) => {
    const run = practiceAt(seconds);
    run.get(field).spawn('jelly', 1000, 0);
    for (let tick = 0; tick < 30; tick++) run.step(EMPTY_FRAME);
    return 1000 - run.get(field).enemies.x[0];
  });
  expect(low).toBeLessThan(1);
  expect(high).toBeGreaterThan(50);
});

test('a mission brings jellies', () => {
  const run = createRun(plugins, createSetup(plugins, { seed: 1, scenario: 'mission' }));
  const nextFrame = autopilotFrames(run);
  while (run.time < ticksIn(5.5)) run.step(nextFrame());
  const { kind, count } = run.get(field).enemies;
  expect([...kind.subarray(0, count)].map((index) => run.content(enemyKinds)[index].id)).toContain('jelly');
});

test('offers hold the Breaker', () => {
  const offered = Array.from({ length: 40 }, (_, seed) => {
    const run = practiceAt(0, { seed });
    run.step({ inputs: [], commands: [summonCommand.create({ what: 'card' }, 0)] });
    return run
      .get(field)
      .offer(0)
      ?.cards.map(({ row }) => row.id);
  });
  expect(offered.flat()).toContain('breaker');
});
