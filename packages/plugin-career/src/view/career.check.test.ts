import { createRun, createSetup, definePlugin, hashText } from '@fourship/core/sim';
import { couch } from '@fourship/core/view';
import { runNotes, secretRunCounters, whyLocked } from '@fourship/kit/view';
import { lastPayout, save, withheld } from '@fourship/plugin-hangar/contract';
import { Button, field, liveries, perkKinds } from '@fourship/plugin-survival/contract';
import { readFileSync } from 'node:fs';
import sim from 'virtual:fourship/sim';
import { expect, test, vi } from 'vitest';
import { goals, measures } from '../contract/index.ts';
import { careerOf, withCareer } from '../shared/career.ts';
import { nearestGoals } from '../shared/progress.ts';
import { wornPaints } from '../sim/worn-paints.ts';
import { careerContent } from './career-content.ts';
import { EMPTY_FIELD, startCareer } from './career.fixture.ts';
import careerView from './index.ts';

const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../../../plugin-hangar/samples/${name}`, import.meta.url), 'utf8'));

/** The ids of the relics in offers of nothing else. */
function relicsDealt(run) {
  const arena = run.get(field);
  const { racks, table } = run.all(perkKinds).find(({ id }) => id === 'relic');
  const { barred } = run.state(racks)[0];
  arena.grantCard(run.pilots.slots[0], 'relic');
  run.step({ inputs: [], commands: [] });
  const open = run.content(table).flatMap(({ id }, row) => (barred[row >> 5] & (1 << (row & 31)) ? [] : id));
  expect(open).toEqual(expect.arrayContaining(arena.offer(0).cards.map(({ row }) => row.id)));
  return open;
}

test('a goal is announced in flight, and opens what was locked', async () => {
  const game = await startCareer();
  const why = game.host.get(whyLocked);
  expect([why('sector', 'belt'), why('sector', 'open'), why('hull', 'kestrel')]).toEqual([
    'Defeat the Warden.',
    undefined,
    undefined,
  ]);
  game.fly();
  game.kill(1, { kind: 'warden' });
  game.wait(2);
  expect((await game.career()).reached).toContain('jailbreak');
  expect(game.shell.notices).toEqual([expect.stringMatching(/reached: Jailbreak.*Sector: Asteroid belt/)]);
  expect(why('sector', 'belt')).toBeUndefined();
});

test('a win hands over its hull, opens heat in its own sector, and is a record for the hull that flew it', async () => {
  const game = await startCareer();
  const why = game.host.get(whyLocked);
  expect(game.host.get(withheld)('hull', 'taurus')).toBe('Win a mission.');
  game.fly({ options: { sector: 'belt', heat: 2 } });
  game.wait(1);
  game.end('won');
  expect((await game.profile()).hulls).toEqual(expect.arrayContaining(['taurus', 'anvil']));
  expect(await game.career()).toMatchObject({
    heats: { 'belt/kestrel': 2 },
    history: [{ outcome: 'won', sector: 'belt', heat: 2 }],
  });
  expect([3, 4].map((heat) => why('heat', heat, { sector: 'belt' }))).toEqual([
    undefined,
    'Win a mission in this sector at heat 3.',
  ]);
  expect([why('heat', 0), why('heat', 1), why('hull', 'taurus')]).toEqual([
    undefined,
    'Win a mission in this sector.',
    undefined,
  ]);
  expect(game.host.get(lastPayout).value.booked.career).toMatchObject({
    heat: 3,
    reached: expect.arrayContaining(['paydirt']),
  });
});

test('a way of playing is broken by one slip', async () => {
  const game = await startCareer();
  game.fly();
  game.controls.inputs[0] = { buttons: Button.warp };
  game.wait(1);
  game.end('won');
  const { reached } = await game.career();
  expect(['no-shortcuts', 'plain-dealing', 'trial-by-fire', 'the-wall'].filter((id) => reached.includes(id))).toEqual([
    'plain-dealing',
  ]);
});

test('a locked relic is not dealt until its goal is reached', async () => {
  const game = await startCareer();
  expect(relicsDealt(game.fly())).not.toContain('vow');
  await game.host.get(save).change((profile) => withCareer(profile, { ...careerOf(profile), reached: ['showroom'] }));
  expect(relicsDealt(game.fly())).toContain('vow');
});

test('a paint is worn only once it is unlocked, and is part of the run', async () => {
  const game = await startCareer();
  const wear = (reached) =>
    game.host
      .get(save)
      .change((profile) => withCareer(profile, { ...careerOf(profile), reached, paints: { 0: 'ember' } }));
  await wear([]);
  expect(game.host.get(liveries)(game.fly(), 0, 0)).toBeUndefined();
  await wear(['off-the-pad']);
  const replayed = createRun(sim, game.fly().setup);
  expect(replayed.state(wornPaints)[0].paint).toBe(hashText('ember'));
  expect(game.host.get(liveries)(replayed, 0, 0).coat).toEqual([1, 0x9a / 255, 0x3c / 255]);
});

test('a run that is continued from before its last moments counts each kill, and pays each credit, once', async () => {
  const unbroken = await startCareer();
  unbroken.fly();
  for (const [kills, seconds] of [
    [300, 40],
    [250, 10],
  ]) {
    unbroken.kill(kills);
    unbroken.wait(seconds);
  }
  unbroken.end('lost');
  const wanted = await unbroken.profile();

  const first = await startCareer();
  const run = first.fly();
  first.kill(300);
  first.wait(40);
  const saved = {
    snapshot: run.snapshot(),
    notes: structuredClone(first.host.get(runNotes).all(run)),
    id: first.shell.driver.runId,
  };
  first.kill(100);
  first.wait(4);
  await first.profile();

  const second = await startCareer({ sameBrowser: true });
  const resumed = createRun(sim, run.setup);
  resumed.restore(saved.snapshot);
  second.host.get(runNotes).restore(resumed, saved.notes);
  second.host.get(couch).resume(resumed, {}, saved.id);
  second.kill(250);
  second.wait(10);
  second.end('lost');
  expect(await second.profile()).toMatchObject({ credits: wanted.credits, runs: 1 });
  expect(await second.career()).toMatchObject({
    totals: { kills: 550, seconds: 50 },
    reached: expect.arrayContaining(careerOf(wanted).reached),
    history: [{ kills: 550 }],
  });
});

test('a room pays for its own pilots, and a reload that catches up from an earlier tick pays nothing twice', async () => {
  const first = await startCareer();
  const run = first.join();
  first.kill(40, { owner: 1 });
  first.wait(30);
  const earlier = run.snapshot();
  first.kill(60);
  first.wait(4);
  const before = await first.profile();
  expect(before).toMatchObject({ credits: 26, runs: 1 });

  const second = await startCareer({ sameBrowser: true });
  second.join(earlier);
  second.kill(60);
  second.wait(26);
  second.end('lost');
  expect(await second.profile()).toMatchObject({ credits: 31, runs: 1 });
  expect((await second.career()).totals).toMatchObject({ kills: 60, seconds: 56 });
});

test('somebody who joins late is paid for their own time, and has not kept to a way of playing', async () => {
  const host = await startCareer();
  const run = host.join();
  host.wait(50);
  await host.profile();
  const guest = await startCareer();
  guest.join(run.snapshot());
  guest.wait(10);
  guest.end('lost');
  expect((await guest.profile()).credits).toBe(2);
  const { progress } = await guest.career();
  expect([progress['off-the-pad'], progress['the-scenic-route']]).toEqual([10, undefined]);
});

test('a secret turn pays once, is no run, and is not spoken of until the next run', async () => {
  const game = await startCareer();
  const run = createRun(sim, createSetup(sim, { seed: 1, scenario: 'mission', data: EMPTY_FIELD }));
  const frames = Array.from({ length: 3600 }, () => ({ inputs: [], commands: [] }));
  const change = vi.spyOn(game.host.get(save), 'change');
  for (const byHand of [true, true, false])
    for (const count of game.host.all(secretRunCounters)) count(game.host, run, byHand, frames);
  await vi.waitFor(() => expect(change).toHaveBeenCalledTimes(2), { timeout: 20_000 });
  expect([await game.profile(), await game.career(), game.shell.notices]).toMatchObject([
    { credits: 12, runs: 0 },
    { totals: { seconds: 60 }, history: [] },
    [],
  ]);
  game.fly();
  expect(game.shell.notices).toEqual(['+12 credits. The hangar has 12.']);
}, 30_000);

test('a profile from the first release keeps all that it had, and its runs count', async () => {
  const released = { ...sample('profile-v1.json'), hulls: ['mirage', 'taurus'] };
  const game = await startCareer({ saved: { 'hangar/profile': released } });
  expect(game.fly().get(field).readout(0).hull.id).toBe('mirage');
  expect([game.host.get(whyLocked)('hull', 'taurus'), game.host.get(withheld)('hull', 'wisp')]).toEqual([
    undefined,
    undefined,
  ]);
  game.wait(1);
  game.end('lost');
  expect(await game.profile()).toMatchObject({ ...released, version: 2, runs: 13 });
  expect((await game.career()).reached).toEqual([
    'rookie',
    'trainee',
    'apprentice',
    'cadet',
    'senior-cadet',
    'midshipman',
    'ensign',
  ]);
});

test('junk in a career costs none of the rest', () => {
  const parts = { career: { reached: ['jailbreak', 7], totals: { kills: 5, gems: 'many' }, heats: null } };
  expect(careerOf({ parts, extras: { career: { history: [{ id: 1 }] } } })).toMatchObject({
    reached: ['jailbreak'],
    totals: { kills: 5 },
    history: [],
  });
});

test('the nearest goals are those furthest along that can be set out for', async () => {
  const game = await startCareer();
  game.fly();
  game.kill(450);
  game.wait(60);
  game.end('lost');
  const nearest = nearestGoals(game.host.get(careerContent).value, await game.profile(), 1).map(({ id }) => id);
  expect(nearest.slice(0, 3)).toEqual(['pest-control', 'clean-sweep', 'off-the-pad']);
  expect(nearest.filter((id) => ['paydirt', 'wingmates', 'warming-up'].includes(id))).toEqual([]);
});

test('a plugin brings a goal with a measure of its own, whose prize is paid once', async () => {
  const row = {
    id: 'east',
    name: 'East',
    description: 'Go east.',
    group: 'More',
    measure: 'east',
    target: 100,
    credits: 40,
  };
  const east = { read: ({ run, slots, note }) => note('east', run.pilots.slots[slots[0]].x) };
  const more = definePlugin({ id: 'more', revision: 1, provides: [goals.fill(row), measures.fill(east)] });
  const game = await startCareer({ sim: [...sim, more] });
  game.controls.inputs[0] = { moveX: 127 };
  for (const seed of [1, 2]) {
    game.fly({ seed });
    game.wait(1);
    game.end('lost');
    expect((await game.profile()).credits).toBe(40);
  }
});

test('without the hangar there is no career, and everything is open', async () => {
  const game = await startCareer({ sim: sim.filter(({ id }) => id !== 'hangar'), view: [careerView] });
  expect([game.host.get(whyLocked)('sector', 'star'), game.host.get(whyLocked)('heat', 10)]).toEqual([
    undefined,
    undefined,
  ]);
  expect(game.fly().setup.crew[0].loadout).toEqual({});
});
