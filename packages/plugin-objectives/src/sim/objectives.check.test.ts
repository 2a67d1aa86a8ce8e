import { autopilotFrames, createRun, createSetup, definePlugin, NEUTRAL_INPUT } from '@fourship/core/sim';
import { checkConformance } from '@fourship/core/testing';
import { arena, withRoundSolids } from '@fourship/kit/sim';
import { Button, field } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import { board } from './board.ts';
import plugin from './index.ts';
import { objectives, OBJECTIVES } from './rows.ts';

const IDS = OBJECTIVES.map(({ id }) => id);

/** Keeps these objectives, and brings each a second after the last. */
const only = (...ids) =>
  definePlugin({
    id: 'only',
    revision: 1,
    requires: ['objectives'],
    provides: IDS.map((id) => (ids.includes(id) ? objectives.patch(id, { after: 1 }) : objectives.remove(id))),
  });

function start(more, { pilots = 1, scenario = 'mission', seed = 1, rules = {} } = {}) {
  const plugins = [survival, plugin, ...more];
  const crew = Array.from({ length: pilots }, () => ({}));
  const data = { survival: { schedule: 'none', ...rules } };
  const run = createRun(
    plugins,
    createSetup(plugins, { seed, scenario, crew, data, tunables: { 'Weapon.DRONES': 0 } }),
  );
  const { quest } = run.get(board);
  const step = (ticks, input = {}) => {
    for (let tick = 0; tick < ticks; tick++) run.step({ inputs: [{ ...NEUTRAL_INPUT, ...input }], commands: [] });
  };
  const put = (slot, x, y) => Object.assign(run.pilots.slots[slot], { x, y });
  step(61);
  return { run, quest, step, put, game: run.get(field) };
}

test.each(IDS.flatMap((id) => [1, 4].map((pilots) => [id, pilots])))(
  'bots finish the %s with %i, and each is paid a card',
  (id, pilots) => {
    const { run, quest, game } = start([only(id)], { pilots });
    const next = autopilotFrames(run);
    while (quest.row >= 0) run.step(next());
    expect(quest.done).toBe(1);
    expect(run.pilots.present.map(({ slot }) => game.offer(slot) !== undefined)).not.toContain(false);
  },
);

test.each(IDS)('the %s, left alone, ends unpaid and leaves nothing behind', (id) => {
  const { quest, step, game } = start([only(id)]);
  while (quest.row >= 0) step(1);
  expect([quest.done, game.enemies.count, game.offer(0)]).toEqual([0, 0, undefined]);
});

test('a beacon charges at full pace only with the whole crew in it', () => {
  const charged = (pilots, there) => {
    const { quest, step, put } = start([only('beacon')], { pilots });
    for (let slot = 0; slot < there; slot++) put(slot, quest.x, quest.y);
    step(240);
    return Number(quest.progress.toFixed(3));
  };
  expect([charged(1, 1), charged(4, 4), charged(4, 2), charged(4, 0)]).toEqual(
    [0.25, 0.25, 0.187, 0].map((share) => expect.closeTo(share, 2)),
  );
});

test('a hauler waits for its escort, and goes round a rock to its dock', () => {
  const rock = definePlugin({
    id: 'rock',
    revision: 1,
    requires: ['survival'],
    provides: [arena.wrap((stock) => withRoundSolids(stock, [{ x: 0, y: 600, radius: 150 }]))],
  });
  const { quest, step, put } = start([only('hauler'), rock]);
  Object.assign(quest, { x: -500, y: 600, x2: 500, y2: 600 });
  step(60);
  expect(quest.x).toBe(-500);
  while (quest.row >= 0) {
    put(0, quest.x, quest.y);
    step(1);
  }
  expect(quest.done).toBe(1);
});

test("a crew's switches need a ship or a decoy on each at once", () => {
  const { quest, step, put } = start([only('switches')], { pilots: 2 });
  put(0, quest.x, quest.y);
  step(60);
  expect(quest.progress).toBe(0);
  step(1, { buttons: Button.decoy });
  put(0, quest.x2, quest.y2);
  step(90);
  expect(quest.progress).toBeCloseTo(0.25, 2);
});

test('an objective keeps off ground that hurts', () => {
  const burning = definePlugin({
    id: 'burning',
    revision: 1,
    requires: ['survival'],
    provides: [arena.wrap((stock) => ({ ...stock, isHarmful: (x) => x > -300 }))],
  });
  for (const seed of [1, 2, 3, 4]) expect(start([only('beacon'), burning], { seed }).quest.x).toBeLessThanOrEqual(-300);
});

test("a carrier's health grows with the crew", () => {
  const health = (pilots) => start([only('carrier')], { pilots }).quest.second;
  expect(health(4)).toBeGreaterThan(health(1) * 2.5 - 1);
});

test('the hunt goes when its carrier is switched off', () => {
  const tunables = { 'Switch.survival.enemies.relic-carrier': 0 };
  const { content } = createSetup([survival, plugin], { seed: 1, scenario: 'mission', tunables });
  expect(content[objectives.key].map(({ id }) => id)).toEqual(['beacon', 'hauler', 'switches']);
});

test('none begins in practice, during a boss fight, or as a mission is about to end', () => {
  expect(start([only('beacon')], { scenario: 'practice' }).quest.begun).toBe(0);
  expect(start([only('beacon')], { rules: { startSecond: 870 } }).quest.begun).toBe(0);
  const { quest, step, game } = start([]);
  game.spawn('warden', 1500, 1100);
  quest.since = -7000;
  step(2);
  expect(quest.begun).toBe(0);
  game.dismiss(0);
  step(2);
  expect(quest.begun).toBe(1);
});

test('the plugin is deterministic, and declares all of its state', () => {
  for (const id of ['hauler', 'carrier'])
    expect(
      checkConformance([survival, plugin, only(id)], {
        plugin: 'objectives',
        scenario: 'mission',
        crew: [{}, {}],
        ticks: 200,
      }),
    ).toEqual([]);
});
