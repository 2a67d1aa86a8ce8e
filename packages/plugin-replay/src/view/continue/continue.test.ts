import { readFileSync } from 'node:fs';
import { definePlugin } from '@fourship/core/sim';
import { couch, menuEntries } from '@fourship/core/view';
import type { TestGameOptions } from '@fourship/kit/testing';
import { runNotes } from '@fourship/kit/view';
import { afterEach, expect, it, vi } from 'vitest';
import * as z from 'zod/mini';
import { drift, DRIFT } from '../../sim/drift.fixture.ts';
import { readRecorded } from '../../sim/format/read-recorded.ts';
import { createVerifier } from '../../sim/verifier.ts';
import { openTab } from '../tab.fixture.ts';
import { continueRun } from './continue-run.ts';
import { continuing } from './continuing.ts';
import { RUNS_WAITING, savesOf } from './saves.ts';

afterEach(() => void (vi.unstubAllGlobals(), vi.restoreAllMocks()));

/** A tab whose couch is flown by the autopilot. One that is simply not used again has been killed. */
async function openCouch(options: TestGameOptions = {}) {
  const tab = await openTab(options);
  const { host, shell, controls } = tab;
  const window = globalThis.window;
  const settle = async () => void (await Promise.resolve(), await savesOf(host).refresh(), await tab.runs());
  const waiting = () => host.get(continuing).waiting.value;
  vi.spyOn(controls, 'players', 'get').mockReturnValue([]);
  async function fly(ticks: number) {
    for (let left = ticks; left > 0; left -= 60) {
      shell.advance(Math.min(60, left));
      tab.clock.time += 1000;
      await Promise.resolve();
    }
    await settle();
    return shell.driver?.run;
  }
  async function begin(ticks: number) {
    vi.spyOn(controls, 'players', 'get').mockReturnValueOnce([0]);
    host.get(couch).start({ scenario: 'mission' });
    return (await fly(ticks))!;
  }
  async function goOn(index = 0) {
    await continueRun(host, waiting()[index]);
    return shell.driver!.run;
  }
  async function replay() {
    const rows = await tab.runs();
    const read = readRecorded(await tab.library.load(rows[0].id), 'It');
    const verifier = createVerifier(DRIFT, read);
    while (verifier.step());
    const { run, mismatch } = verifier;
    return { rows: rows.length, from: read.start.tick, gaps: read.gaps.size, mismatch, hash: run.hash() };
  }
  const stateKey = () => `replay/states/${waiting()[0].runId}`;
  return { ...tab, window, settle, waiting, fly, begin, goOn, replay, stateKey };
}

async function reopen(options: TestGameOptions = {}) {
  const tab = await openCouch({ sameBrowser: true, ...options });
  tab.clock.time += 1_000_000 * ++reopened;
  return tab;
}
let reopened = 0;

const unbroken = (run) => ({ rows: 1, from: 0, gaps: 0, mismatch: undefined, hash: run.hash() });

it('offers a killed run from at most four seconds before, as the same run, and leaves one unbroken replay', async () => {
  const first = await openCouch();
  await first.begin(700);
  const second = await reopen();
  expect(second.waiting()).toMatchObject([{ label: 'Mission', people: ['P1'] }]);
  const run = await second.goOn();
  expect([run.tick, second.shell.driver!.runId]).toEqual([480, first.shell.driver!.runId]);
  expect([second.host.get(couch).started(run), second.shell.screens[0].screen.id]).toEqual([true, 'get-ready']);
  await second.fly(300);
  const third = await reopen();
  const last = await third.goOn();
  await third.fly(100);
  third.shell.quit();
  expect([last.tick, await third.replay()]).toEqual([820, unbroken(last)]);
  expect([third.waiting(), (await reopen()).waiting()]).toEqual([[], []]);
});

it('goes on under the rules that it began with after an update, with what observers had noted', async () => {
  const note = { key: 'test.tally', schema: z.object({ count: z.int() }), fresh: () => ({ count: 0 }) };
  const before = await openCouch();
  before.host.get(runNotes).of(await before.begin(10), note).count = 7;
  await before.fly(300);
  const after = await reopen({ sim: [drift({ revision: 2 })] });
  const run = await after.goOn();
  await after.fly(200);
  after.shell.quit();
  expect([after.host.get(runNotes).of(run, note), await after.replay()]).toEqual([{ count: 7 }, unbroken(run)]);
});

it('loses nothing on Save and quit, and leaves nothing stored but the replay once the run is won', async () => {
  const tab = await openCouch({
    sim: [drift({ extra: (context) => void (context.time === 400 && context.end('won')) })],
  });
  const left = await tab.begin(333);
  await tab.host.get(continuing).saveAndQuit!();
  expect([tab.shell.driver, tab.host.get(runNotes).isSetAside(left)]).toEqual([undefined, true]);
  expect((await tab.goOn()).hash()).toBe(left.hash());
  expect((await tab.fly(400))!.outcome).toBe('won');
  expect([tab.waiting(), await tab.storage.keys('replay/states/')]).toEqual([[], []]);
  expect(await tab.runs()).toMatchObject([{ outcome: 'won' }]);
});

it('gives a run to the tab that continued it last, and tells the other', async () => {
  const older = await openCouch();
  await older.begin(300);
  const newer = await reopen();
  const run = await newer.goOn();
  await older.fly(240);
  expect([older.shell.driver, older.shell.notices]).toEqual([
    undefined,
    ['This run has been continued in another tab.'],
  ]);
  await newer.fly(100);
  newer.shell.quit();
  expect(await newer.replay()).toEqual(unbroken(run));
});

it('does not let a tab that was left open bring back a run that has ended elsewhere', async () => {
  const older = await openCouch();
  await older.begin(300);
  const [newer, onTitle] = [await reopen(), await reopen()];
  await newer.goOn();
  newer.shell.quit();
  await newer.settle();
  older.window.dispatchEvent(new Event('focus'));
  await vi.waitFor(() => expect(older.shell.driver).toBeUndefined());
  await continueRun(onTitle.host, onTitle.waiting()[0]);
  expect([onTitle.shell.driver, onTitle.waiting(), onTitle.shell.notices]).toEqual([
    undefined,
    [],
    ['That run has already ended.'],
  ]);
});

it.each([
  ['has a byte changed', (state) => ({ ...state, snapshot: state.snapshot.with(20, state.snapshot[20] ^ 1) })],
  ['is something else', () => 'nonsense'],
  ['has gone', () => undefined],
])('flies the replay again when the saved state %s', async (_, damage) => {
  const hash = (await (await openCouch()).begin(480)).hash();
  const tab = await reopen();
  await tab.storage.update(tab.stateKey(), damage);
  expect((await tab.goOn()).hash()).toBe(hash);
});

it('says that a save is damaged when it is something else and its replay has gone', async () => {
  await (await openCouch()).begin(240);
  const tab = await reopen();
  await tab.storage.write(tab.stateKey(), 'nonsense');
  await tab.library.remove((await tab.runs())[0].id);
  const trying = continueRun(tab.host, tab.waiting()[0]);
  await vi.waitFor(() => expect(tab.shell.question?.detail).toBe('The saved run is damaged: it cannot be read.'));
  tab.shell.answer(false);
  await trying;
});

it('catches up from the replay when the page died before its last state was written', async () => {
  const first = await openCouch();
  await first.begin(240);
  const earlier = await first.storage.read(first.stateKey());
  const hash = (await first.fly(480))!.hash();
  await first.storage.write(first.stateKey(), earlier);
  expect((await (await reopen()).goOn()).hash()).toBe(hash);
});

it('still offers a run whose entry is damaged, and leaves a newer release’s alone', async () => {
  const first = await openCouch();
  await first.begin(240);
  await first.storage.write(`replay/waiting/${first.waiting()[0].runId}`, { version: 1, time: 'soon' });
  await first.storage.write('replay/waiting/couch/newer', { version: 2 });
  const tab = await reopen();
  expect([tab.waiting().length, (await tab.goOn()).tick]).toEqual([1, 240]);
  await tab.begin(240);
  expect(await tab.storage.read('replay/waiting/couch/newer')).toEqual({ version: 2 });
});

it.each([false, true])(
  'names a plugin that the build has lost, and discards the run only if told to (%s)',
  async (agreed) => {
    const extra = definePlugin({ id: 'extra', revision: 1, start: () => undefined });
    await (await openCouch({ sim: [...DRIFT, extra] })).begin(240);
    const tab = await reopen();
    const trying = continueRun(tab.host, tab.waiting()[0]);
    await vi.waitFor(() => expect(tab.shell.question?.detail).toContain('"extra", which is not in this build'));
    tab.shell.answer(agreed);
    await trying;
    expect((await reopen()).waiting()).toHaveLength(agreed ? 0 : 1);
  },
);

it('keeps the longest runs waiting when others are started, and none that had only just begun', async () => {
  const lengths = [2400, 240, 1680, 1920, 2160, 2640, 240];
  let tab = await openCouch();
  for (const ticks of lengths) {
    await tab.begin(ticks);
    tab = await reopen();
  }
  const ticks = [];
  for (const { runId } of tab.waiting()) {
    const row = (await tab.runs()).findIndex(({ id }) => id.startsWith(runId));
    ticks.push(lengths.at(-1 - row));
  }
  expect(ticks).toEqual([240, 2640, 2160, 1920, 2400]);
  expect(await tab.storage.keys('replay/states/')).toHaveLength(RUNS_WAITING);
});

it('asks before Save and quit when storage is blocked, and can still continue in the same page', async () => {
  await openTab();
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('No.', 'SecurityError');
  });
  const tab = await reopen();
  const left = await tab.begin(300);
  const leaving = tab.host.get(continuing).saveAndQuit!();
  await vi.waitFor(() => expect(tab.shell.question?.title).toBe('This run cannot be saved'));
  tab.shell.answer(true);
  await leaving;
  expect((await tab.goOn()).hash()).toBe(left.hash());
});

it('writes only the latest of the saves that pile up behind slow storage', async () => {
  const tab = await openCouch();
  await tab.begin(240);
  const write = vi.spyOn(tab.storage, 'write');
  const hash = (await tab.fly(10 * 240))!.hash();
  expect(write.mock.calls.filter(([key]) => key === tab.stateKey()).length).toBeLessThanOrEqual(2);
  await tab.library.remove((await tab.runs())[0].id);
  expect((await (await reopen()).goOn()).hash()).toBe(hash);
});

it('keeps no run that was taken over, or that another driver flies', async () => {
  const tab = await openCouch();
  const { run, fly } = tab.start(undefined, { runId: 'room/1' });
  fly(300);
  tab.host.get(couch).takeOver(run);
  await tab.fly(300);
  const offered = tab.host.all(menuEntries).filter(({ menu, when }) => menu !== 'results' && when?.(tab.host));
  expect([offered, await tab.storage.keys('replay/states/')]).toEqual([[], []]);
});

it('continues the sample of each stored format', async () => {
  const text = readFileSync(new URL('../../../samples/waiting-run-v1.json', import.meta.url), 'utf8');
  const { saved, hash } = JSON.parse(text, (key, value) =>
    key === 'snapshot' ? Uint8Array.from(Buffer.from(value, 'base64')) : value,
  );
  const tab = await openCouch({ saved, sim: [drift({ revision: 2 })] });
  expect((await tab.goOn()).hash()).toBe(hash);
});
