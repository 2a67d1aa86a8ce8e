import { leaveCommand, ticksIn } from '@fourship/core/sim';
import { field, NO_WEAPON } from '@fourship/plugin-survival/contract';
import { expect, test } from 'vitest';
import { NOW, sitDown } from '../couch.fixture.ts';
import { dayAt, seedOf } from '../daily/seed.ts';
import { NEW_PROFILE } from '../profile/profile.ts';
import { save } from '../profile/save.ts';
import payRuns from './pay-runs.ts';

/** Idles in an empty mission, in which the last pilot kills 25 enemies, then ends it. */
async function play({ seconds = 30, outcome = 'lost', request = {}, before = () => undefined, ...options } = {}) {
  const couch = sitDown(payRuns, { request: { data: { survival: { schedule: 'none' } }, ...request }, ...options });
  const arena = couch.run.get(field);
  const source = { owner: couch.run.pilots.present.at(-1).slot, tally: 0, weapon: NO_WEAPON };
  for (let kill = 0; kill < 25; kill++) arena.damage(arena.spawn('mote', 1000, 1000), 1000, source);
  couch.step(1);
  before(couch);
  couch.step(ticksIn(seconds));
  if (outcome === 'left') couch.leave();
  else couch.run.end(outcome);
  couch.step(2);
  await couch.host.get(save).change((profile) => profile);
  return { profile: couch.host.get(save).profile, notices: couch.notices };
}

test('a finished run pays once, and says so', async () => {
  const { profile, notices } = await play({ outcome: 'won' });
  expect(profile).toEqual({ ...NEW_PROFILE, credits: 6 + 10 + 150, runs: 1, wins: 1 });
  expect(notices).toEqual(['+166 credits. The hangar has 166.']);
});

test('a run that is left pays what it has earned, with the kills of a pilot who went home first', async () => {
  const before = ({ driver }) => driver.send(leaveCommand.create({ slot: 1 }));
  expect((await play({ outcome: 'left', pilots: 2, before })).profile).toMatchObject({ credits: 16, runs: 1 });
});

test.each([
  ['practice', { request: { scenario: 'practice' } }],
  ['a run that only bots fly', { human: false }],
  ['a room, a sortie or a replay that was taken over', { started: false }],
  ['a run that is left at once', { outcome: 'left' }],
])('%s pays nothing', async (_, options) => {
  expect(await play({ seconds: 1, ...options })).toEqual({ profile: NEW_PROFILE, notices: [] });
});

test("a mission on today's seed sets the daily record", async () => {
  const { profile } = await play({ seconds: 2, request: { seed: seedOf(dayAt(NOW)) } });
  expect(profile.daily).toEqual({ day: '2026-03-14', seconds: 2, kills: 25, won: false });
});
