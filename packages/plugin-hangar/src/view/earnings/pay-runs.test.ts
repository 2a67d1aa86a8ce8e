import { createRun, leaveCommand, ticksIn } from '@fourship/core/sim';
import { couch } from '@fourship/core/view';
import { field, NO_WEAPON } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { dailySeed } from '@fourship/kit/sim';
import { expect, test } from 'vitest';
import { lastPayout, save } from '../../contract/index.ts';
import { NEW_PROFILE } from '../../shared/profile.ts';
import { startHangar } from '../couch.fixture.ts';

/** Idles in an empty mission, in which the last pilot kills 25 enemies, then ends it. */
async function play({ seconds = 30, outcome = 'lost', request = {}, devices = ['pad'], first, before } = {}) {
  const game = await startHangar(devices);
  const { host, shell } = game;
  game.fly({ data: { survival: { schedule: 'none' } }, ...request });
  first?.(game);
  const { run } = shell.driver;
  const arena = run.get(field);
  const source = { owner: run.pilots.present.at(-1).slot, tally: 0, weapon: NO_WEAPON };
  for (let kill = 0; kill < 25; kill++) arena.damage(arena.spawn('mote', 1000, 1000), 1000, source);
  shell.advance(1);
  before?.(game);
  shell.advance(ticksIn(seconds));
  if (outcome === 'left') shell.quit();
  else run.end(outcome);
  shell.advance(2);
  await game.storage.keys('');
  await host.get(save).change((profile) => profile);
  return { profile: host.get(save).current.value, notices: shell.notices, shown: host.get(lastPayout).value?.credits };
}

test('a finished run pays once, and its results say so', async () => {
  const profile = { credits: 6 + 10 + 150, runs: 1, wins: 1 };
  expect(await play({ outcome: 'won' })).toMatchObject({ profile, notices: [], shown: 166 });
});

test('a run that is left pays what it has earned, with the kills of a pilot who went home first', async () => {
  const before = ({ shell }) => shell.driver.send(leaveCommand.create({ slot: 1 }));
  const { profile, notices } = await play({ outcome: 'left', devices: ['pad', 'pad'], before });
  expect(profile).toMatchObject({ credits: 16, runs: 1 });
  expect(notices).toEqual(['+16 credits. The hangar has 16.']);
});

const takeOver = ({ host, shell }) => host.get(couch).takeOver(createRun([survival], shell.driver.run.setup));

test.each([
  ['practice', { request: { scenario: 'practice' } }],
  ['a run that only bots fly', { first: ({ controls }) => controls.seat([undefined, 'pad']) }],
  ['a replay that was taken over', { first: takeOver }],
  ['a run that is left at once', { outcome: 'left' }],
])('%s pays nothing', async (_, options) => {
  expect(await play({ seconds: 1, ...options })).toEqual({ profile: NEW_PROFILE, notices: [], shown: undefined });
});

test.each([
  ['normal', { day: '2026-03-14', seconds: 2, kills: 25, won: false }],
  ['easy', undefined],
  ['hard', undefined],
])("a %s mission on today's seed leaves the daily record as %j", async (difficulty, daily) => {
  const { profile } = await play({ seconds: 2, request: { seed: dailySeed('2026-03-14'), options: { difficulty } } });
  expect([profile.runs, profile.daily]).toEqual([1, daily]);
});
