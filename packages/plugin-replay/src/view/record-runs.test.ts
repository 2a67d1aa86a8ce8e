import {
  autopilotFrames,
  build,
  createHost,
  createRun,
  createSetup,
  joinCommand,
  observeRun,
  type Frame,
} from '@fourship/core/sim';
import { clock, shell, storage, type Shell } from '@fourship/core/view';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createStorage } from '../../../../apps/game/src/platform/storage.ts';
import { DRIFT } from '../sim/drift.fixture.ts';
import { play, record } from '../sim/flights.fixture.ts';
import { libraryOf } from './library/library-of.ts';
import { RUNS_KEPT } from './library/library.ts';
import recordRuns from './record-runs.ts';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('window', new EventTarget());
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const refuse = (name: string) => () => {
  throw new DOMException('No.', name);
};

/** A browser with the game's own storage, which each tab opens for itself. */
function createBrowser() {
  vi.stubGlobal('indexedDB', new IDBFactory());
  const disk = createStorage(() => undefined);
  const browser = { disk, now: 0, openTab };

  function openTab() {
    const store = createStorage(() => undefined);
    const host = createHost(
      [],
      [
        storage.provide(() => store),
        clock.provide(() => ({ now: () => browser.now++ })),
        build.provide(() => ({ manifest: [], sim: DRIFT })),
        shell.provide(() => ({}) as Shell),
      ],
    );
    const observer = recordRuns(host);
    const library = libraryOf(host);
    const entries = async () => (await library.list()).entries;
    function start(seed = 1, scenario = 'mission') {
      const run = createRun(DRIFT, createSetup(DRIFT, { seed, scenario, crew: [{ name: 'Ada' }] }));
      const watch = observeRun(run, [observer]);
      const nextFrame = autopilotFrames(run);
      function fly(ticks: number, commands: Frame['commands'] = []) {
        for (let i = 0; i < ticks; i++) {
          const flown = nextFrame();
          const frame = i === 0 ? { ...flown, commands: [...flown.commands, ...commands] } : flown;
          run.step(frame);
          watch.frame(frame);
        }
        return flight;
      }
      const flight = { run, fly, end: watch.end };
      return flight;
    }
    const stored = async () => Promise.all((await entries()).map(async ({ id }) => play(await library.load(id))));
    return { library, entries, start, stored };
  }
  return browser;
}

test('a run is listed with its crew, time and result, at once after it ends', async () => {
  const tab = createBrowser().openTab();
  const { run, end } = tab
    .start()
    .fly(300)
    .fly(20, [joinCommand.create({ slot: 2, bot: true })]);
  end();
  const crew = [
    { slot: 0, name: 'Ada', bot: false },
    { slot: 2, name: null, bot: true },
  ];
  expect(await tab.entries()).toMatchObject([{ label: 'Mission', crew, endTime: run.time, outcome: 'running' }]);
  expect(await tab.stored()).toMatchObject([{ hash: run.hash(), mismatch: undefined, replay: { cutShort: false } }]);
});

test('a run without a frame is not kept', async () => {
  const tab = createBrowser().openTab();
  tab.start().end();
  expect(await tab.entries()).toEqual([]);
});

test.each([
  ['five seconds into a pause', () => vi.advanceTimersByTime(4900)],
  ['as the page closes', () => window.dispatchEvent(new Event('pagehide'))],
])('the latest frames are stored %s', async (_, leave) => {
  const browser = createBrowser();
  const tab = browser.openTab();
  const { run } = tab.start().fly(250);
  leave();
  await tab.entries();
  const reopened = browser.openTab();
  expect(await reopened.entries()).toMatchObject([{ outcome: null }]);
  expect(await reopened.stored()).toMatchObject([{ hash: run.hash(), replay: { cutShort: true } }]);
});

test('several runs at once, in a burst, are each kept whole', async () => {
  const tab = createBrowser().openTab();
  const flights = [1, 2, 3].map((seed) => tab.start(seed));
  for (let round = 0; round < 4; round++) for (const { fly } of flights) fly(200);
  for (const { end } of flights) end();
  expect((await tab.stored()).map(({ hash }) => hash)).toEqual(flights.map(({ run }) => run.hash()).reverse());
});

test('a resync splits the recording in two, and both verify', async () => {
  const tab = createBrowser().openTab();
  const { run, fly, end } = tab.start().fly(50);
  const snapshot = run.snapshot();
  fly(30);
  run.restore(snapshot);
  fly(100);
  end();
  expect(await tab.stored()).toMatchObject([
    { mismatch: undefined, hash: run.hash(), replay: { start: { tick: 51 } } },
    { mismatch: undefined, replay: { end: { tick: 80 } } },
  ]);
});

test('the last 20 are kept with any that are pinned, and nothing is left of the others', async () => {
  const browser = createBrowser();
  const tab = browser.openTab();
  tab.start(0).fly(5).end();
  await tab.library.pin((await tab.entries())[0].id, true);
  for (let seed = 1; seed <= RUNS_KEPT + 3; seed++) tab.start(seed).fly(5).end();
  const seeds = (await tab.stored()).map(({ replay }) => replay.setup.seed);
  expect(seeds).toEqual([...Array.from({ length: RUNS_KEPT }, (_, back) => RUNS_KEPT + 3 - back), 0]);
  expect(await browser.disk.keys('')).toHaveLength(2 * (RUNS_KEPT + 1));
});

test('a burst of runs of one mode, as a hotseat match makes, pushes out no run of another', async () => {
  const tab = createBrowser().openTab();
  tab.start(0).fly(5).end();
  for (let seed = 1; seed <= RUNS_KEPT + 3; seed++) tab.start(seed, 'practice').fly(5).end();
  expect((await tab.entries()).map(({ mode }) => mode)).toEqual([...Array(RUNS_KEPT).fill('practice'), 'mission']);
});

test('two tabs that record at once each keep their run', async () => {
  const browser = createBrowser();
  const tabs = [browser.openTab(), browser.openTab()];
  const flights = tabs.map((tab, seed) => tab.start(seed));
  for (let round = 0; round < 3; round++) for (const { fly } of flights) fly(250);
  for (const { end } of flights) end();
  await Promise.all(tabs.map((tab) => tab.entries()));
  expect((await browser.openTab().stored()).map(({ hash }) => hash)).toEqual(
    flights.map(({ run }) => run.hash()).reverse(),
  );
});

test.each([1, 2])('a deletion whose listing number %i fails takes no other run with it', async (failing) => {
  const browser = createBrowser();
  const tab = browser.openTab();
  const [kept, doomed] = [1, 2].map((seed) => tab.start(seed).fly(5));
  for (const { end } of [kept, doomed]) end();
  const [{ id }] = await tab.entries();
  const { getAllKeys } = IDBObjectStore.prototype;
  const listing = vi.spyOn(IDBObjectStore.prototype, 'getAllKeys');
  for (let call = 1; call <= failing; call++)
    listing.mockImplementationOnce(call < failing ? getAllKeys : refuse('UnknownError'));
  await tab.library.remove(id);
  listing.mockRestore();
  expect(await browser.openTab().stored()).toMatchObject([{ hash: kept.run.hash() }]);
});

test('another tab may pin a run that is under way, or remove it, and the run is still stored whole', async () => {
  const browser = createBrowser();
  const [playing, other] = [browser.openTab(), browser.openTab()];
  const { run, fly } = playing.start().fly(250);
  const [{ id }] = await playing.entries();
  await other.library.remove(id);
  fly(250);
  await playing.entries();
  await other.library.pin(id, true);
  fly(250).end();
  expect(await playing.entries()).toMatchObject([{ id, pinned: true }]);
  expect(await other.stored()).toMatchObject([{ hash: run.hash(), replay: { cutShort: false } }]);
});

test('with storage full a run can still be watched, and a spell of it leaves no hole', async () => {
  const browser = createBrowser();
  const tab = browser.openTab();
  const { run, fly, end } = tab.start().fly(250);
  await tab.entries();
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(refuse('QuotaExceededError'));
  fly(500);
  expect(await tab.stored()).toMatchObject([{ replay: { end: { tick: 720 } } }]);
  expect(await browser.openTab().stored()).toMatchObject([{ replay: { end: { tick: 240 } } }]);
  full.mockRestore();
  end();
  await tab.entries();
  expect(await browser.openTab().stored()).toMatchObject([{ hash: run.hash(), replay: { cutShort: false } }]);
});

test('what a newer release stored is counted, and never touched', async () => {
  const browser = createBrowser();
  const newer = { 'replay/runs/x': { version: 2 }, 'replay/parts/x/000000': Uint8Array.of(1) };
  for (const [key, value] of Object.entries(newer)) await browser.disk.write(key, value);
  const tab = browser.openTab();
  for (let seed = 0; seed <= RUNS_KEPT; seed++) tab.start(seed).fly(1).end();
  expect((await tab.library.list()).unreadable).toBe(1);
  for (const [key, value] of Object.entries(newer)) expect(await browser.disk.read(key)).toEqual(value);
});

test('a run as the first release stores it is listed whole, and plays', async () => {
  const browser = createBrowser();
  const entry = JSON.parse(readFileSync(new URL('../../samples/library-entry-v1.json', import.meta.url), 'utf8'));
  const { run, pieces } = record({ ticks: 250 });
  await browser.disk.write(`replay/runs/${entry.id}`, entry);
  for (const [part, piece] of pieces.entries())
    await browser.disk.write(`replay/parts/${entry.id}/00000${part}`, piece);
  const tab = browser.openTab();
  expect(await tab.entries()).toEqual([entry]);
  expect(await tab.stored()).toMatchObject([{ hash: run.hash(), replay: { cutShort: false } }]);
});
