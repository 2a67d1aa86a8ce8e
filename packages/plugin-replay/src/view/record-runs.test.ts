import { autopilotFrames, createRun, createSetup, joinCommand, leaveCommand, type Run } from '@fourship/core/sim';
import { figures } from '@fourship/kit/sim';
import { IDBObjectStore } from 'fake-indexeddb';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { drift, DRIFT } from '../sim/drift.fixture.ts';
import { record } from '../sim/flights.fixture.ts';
import { listGaps } from '../sim/replay.ts';
import { RUNS_KEPT } from './library/library.ts';
import { anotherTab, newRun, openTab } from './tab.fixture.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const refuse = (name: string) => () => {
  throw new DOMException('No.', name);
};

test('a run is listed with its time, its result and everybody who flew, at once after it ends', async () => {
  const tab = await openTab();
  const { run, end } = tab
    .start()
    .fly(300, [joinCommand.create({ slot: 2, name: 'Bo' })])
    .fly(20, [leaveCommand.create({ slot: 2 })])
    .fly(20, [joinCommand.create({ slot: 2, bot: true })]);
  end();
  const crew = [
    { slot: 0, name: 'Ada', bot: false },
    { slot: 2, name: 'Bo', bot: false },
    { slot: 2, name: null, bot: true },
  ];
  expect(await tab.runs()).toMatchObject([{ label: 'Mission', crew, endTime: run.time, outcome: 'running' }]);
  expect(await tab.stored()).toMatchObject([{ hash: run.hash(), mismatch: undefined, replay: { cutShort: false } }]);
});

test("a run is listed with the game's own headline and figures", async () => {
  const sim = [drift({ extra: ({ tick, end }) => void (tick >= 20 && end('won')) })];
  const tab = await openTab({ sim });
  tab
    .start(createRun(sim, createSetup(sim, { seed: 1, scenario: 'mission', crew: [{}, {}] })))
    .fly(30)
    .end();
  expect((await tab.runs())[0].results).toEqual({
    headline: { text: '{winners} drifted home', winners: [0] },
    figures: { points: expect.any(Number) },
    pilots: [{ seat: 1 }, { seat: 2 }, {}, {}],
  });
});

test('a figure that is no number does not cost a run its replay', async () => {
  const sim = [
    ...DRIFT,
    { id: 'odd', revision: 1, provides: [figures.fill({ id: 'odd', label: 'Odd', of: 'run', read: () => NaN })] },
  ];
  const tab = await openTab({ sim });
  tab
    .start(createRun(sim, createSetup(sim, { seed: 1, scenario: 'mission', crew: [{}] })))
    .fly(30)
    .end();
  expect(await tab.runs()).toMatchObject([{ endTime: 30, results: undefined }]);
});

test('a run that is taken over does not name those who flew it before', async () => {
  const tab = await openTab();
  const { run } = record({ ticks: 50, crew: [{ name: 'Ada', bot: true }] });
  tab.start(run).fly(5).end();
  expect(await tab.runs()).toMatchObject([{ crew: [{ slot: 0, name: null, bot: false }] }]);
});

test('a run without a frame is not kept', async () => {
  const tab = await openTab();
  tab.start().end();
  expect(await tab.runs()).toEqual([]);
});

test.each([
  ['five seconds into a pause', () => vi.advanceTimersByTime(4900)],
  ['as the page closes', () => window.dispatchEvent(new Event('pagehide'))],
])('the latest frames are stored %s', async (_, leave) => {
  const tab = await openTab();
  const { run } = tab.start().fly(250);
  leave();
  await tab.runs();
  const reopened = await anotherTab();
  expect(await reopened.runs()).toMatchObject([{ outcome: null }]);
  expect(await reopened.stored()).toMatchObject([{ hash: run.hash(), replay: { cutShort: true } }]);
});

test('several runs in a burst are each kept whole', async () => {
  const tab = await openTab();
  const runs = [1, 2, 3].map((seed) => tab.start(newRun(seed)).fly(800).run);
  tab.shell.quit();
  expect((await tab.stored()).map(({ hash }) => hash)).toEqual(runs.map((run) => run.hash()).reverse());
});

describe('a room’s run', () => {
  const room = { runId: 'room', names: ['Ada'] };

  /** The run as the room sends it after this many ticks that the page did not see. */
  function later(run: Run, ticks: number, plugins = DRIFT) {
    const copy = createRun(plugins, run.setup, run.snapshot());
    const nextFrame = autopilotFrames(copy);
    for (let tick = 0; tick < ticks; tick++) copy.step(nextFrame());
    return copy;
  }

  test('is one row however often its link drops, plays all that was seen, and pushes no run out', async () => {
    const tab = await openTab();
    for (let seed = 1; seed < RUNS_KEPT; seed++) tab.start(newRun(seed)).fly(1);
    const { driver, fly, end } = tab.start(newRun(99), room).fly(70);
    for (let drop = 0; drop < 21; drop++) {
      driver.run = later(driver.run, 30);
      fly(70);
    }
    end();
    const [rows, [whole]] = [await tab.runs(), await tab.stored()];
    expect(rows).toHaveLength(RUNS_KEPT);
    expect(rows[0]).toMatchObject({ startTime: 0, endTime: driver.run.time, crew: [{ name: 'Ada' }] });
    expect(whole).toMatchObject({ hash: driver.run.hash(), mismatch: undefined, replay: { cutShort: false } });
    expect(listGaps(whole.replay)).toEqual(
      Array.from({ length: 21 }, (_, n) => ({ from: 70 + 100 * n, to: 100 + 100 * n })),
    );
  });

  test('is one row across a reload, and is pinned and deleted as one', async () => {
    const first = await openTab();
    const { run } = first.start(newRun(), room).fly(250);
    window.dispatchEvent(new Event('pagehide'));
    await first.library.pin((await first.runs())[0].id, true);
    const tab = await anotherTab();
    tab.clock.time += 9000;
    const rejoined = later(run, 100);
    tab
      .start(rejoined, { ...room, names: ['Bo'] })
      .fly(50)
      .end();
    const rows = await tab.runs();
    expect(rows).toMatchObject([{ outcome: 'running', pinned: true, crew: [{ name: 'Ada' }, { name: 'Bo' }] }]);
    expect(await tab.stored()).toMatchObject([
      { hash: rejoined.hash(), replay: { start: { tick: 0 }, cutShort: false } },
    ]);
    await tab.library.pin(rows[0].id, false);
    expect(await tab.runs()).toMatchObject([{ pinned: false }]);
    await tab.library.remove(rows[0].id);
    expect(await tab.storage.keys('')).toEqual([]);
  });

  test.each([
    ['on screen', 0],
    ['while the link was down', 100],
  ])('is labelled by how it ended %s', async (_, unseen) => {
    const sim = [drift({ extra: ({ tick, end }) => void (tick >= 150 && end('lost')) })];
    const tab = await openTab({ sim });
    const { driver, fly } = tab.start(later(newRun(), 0, sim), room).fly(40);
    driver.run = later(driver.run, 10, sim);
    fly(40);
    driver.run = later(driver.run, unseen, sim);
    fly(100);
    expect(await tab.runs()).toMatchObject([{ outcome: 'lost' }]);
  });
});

test('a run that jumps with no name of its own is split in two, and both verify', async () => {
  const tab = await openTab();
  const { run, fly, end } = tab.start().fly(50);
  const snapshot = run.snapshot();
  fly(30);
  run.restore(snapshot);
  fly(100);
  end();
  expect(await tab.stored()).toMatchObject([
    { mismatch: undefined, hash: run.hash(), replay: { start: { tick: 50 } } },
    { mismatch: undefined, replay: { end: { tick: 80 } } },
  ]);
});

test('the last 20 are kept with any that are pinned, and nothing is left of the others', async () => {
  const tab = await openTab();
  tab.start(newRun(0)).fly(5).end();
  await tab.library.pin((await tab.runs())[0].id, true);
  for (let seed = 1; seed <= RUNS_KEPT + 3; seed++) tab.start(newRun(seed)).fly(5).end();
  const seeds = (await tab.stored()).map(({ replay }) => replay.setup.seed);
  expect(seeds).toEqual([...Array.from({ length: RUNS_KEPT }, (_, back) => RUNS_KEPT + 3 - back), 0]);
  expect(await tab.storage.keys('')).toHaveLength(2 * (RUNS_KEPT + 1));
});

test('a burst of runs of one mode, as a hotseat match makes, pushes out no run of another', async () => {
  const tab = await openTab();
  tab.start().fly(5).end();
  for (let seed = 1; seed <= RUNS_KEPT + 3; seed++) tab.start(newRun(seed, 'practice')).fly(5).end();
  expect((await tab.runs()).map(({ mode }) => mode)).toEqual([...Array(RUNS_KEPT).fill('practice'), 'mission']);
});

test('two tabs that record at once each keep their run', async () => {
  const tabs = [await openTab(), await anotherTab()];
  const playing = tabs.map((tab, seed) => tab.start(newRun(seed)));
  for (let round = 0; round < 3; round++) for (const { fly } of playing) fly(250);
  for (const { end } of playing) end();
  await Promise.all(tabs.map((tab) => tab.runs()));
  const stored = await (await anotherTab()).stored();
  expect(stored.map(({ hash }) => hash)).toEqual(playing.map(({ run }) => run.hash()).reverse());
});

test.each([1, 2])('a deletion whose listing number %i fails takes no other run with it', async (failing) => {
  const tab = await openTab();
  const [kept] = [1, 2].map((seed) => tab.start(newRun(seed)).fly(5));
  tab.shell.quit();
  const [{ id }] = await tab.runs();
  const { getAllKeys } = IDBObjectStore.prototype;
  const listing = vi.spyOn(IDBObjectStore.prototype, 'getAllKeys');
  for (let call = 1; call <= failing; call++)
    listing.mockImplementationOnce(call < failing ? getAllKeys : refuse('UnknownError'));
  await tab.library.remove(id);
  listing.mockRestore();
  expect(await (await anotherTab()).stored()).toMatchObject([{ hash: kept.run.hash() }]);
});

test('another tab may pin a run that is under way, or remove it, and the run is still stored whole', async () => {
  const [playing, other] = [await openTab(), await anotherTab()];
  const { run, fly } = playing.start().fly(250);
  const [{ id }] = await playing.runs();
  await other.library.remove(id);
  fly(250);
  await playing.runs();
  await other.library.pin(id, true);
  fly(250).end();
  expect(await playing.runs()).toMatchObject([{ id, pinned: true }]);
  expect(await other.stored()).toMatchObject([{ hash: run.hash(), replay: { cutShort: false } }]);
});

test('with storage full a run can still be watched, and a spell of it leaves no hole', async () => {
  const tab = await openTab();
  const { run, fly, end } = tab.start().fly(250);
  await tab.runs();
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(refuse('QuotaExceededError'));
  fly(500);
  expect(await tab.stored()).toMatchObject([{ replay: { end: { tick: 720 } } }]);
  expect(await (await anotherTab()).stored()).toMatchObject([{ replay: { end: { tick: 240 } } }]);
  full.mockRestore();
  end();
  await tab.runs();
  expect(await (await anotherTab()).stored()).toMatchObject([{ hash: run.hash(), replay: { cutShort: false } }]);
});

test('what a newer release stored is counted, and never touched', async () => {
  const saved = { 'replay/runs/x': { version: 3 }, 'replay/parts/x/000000': Uint8Array.of(1) };
  const tab = await openTab({ saved });
  for (let seed = 0; seed <= RUNS_KEPT; seed++) tab.start(newRun(seed)).fly(1).end();
  expect((await tab.library.list()).unreadable).toBe(1);
  for (const [key, value] of Object.entries(saved)) expect(await tab.storage.read(key)).toEqual(value);
});

test.each([1, 2])('an entry of version %i is listed whole, and plays', async (version) => {
  const sample = new URL(`../../samples/library-entry-v${version}.json`, import.meta.url);
  const entry = JSON.parse(readFileSync(sample, 'utf8'));
  const { run, pieces } = record({ ticks: 250 });
  const parts = pieces.map((piece, part) => [`replay/parts/${entry.id}/00000${part}`, piece]);
  const tab = await openTab({ saved: { [`replay/runs/${entry.id}`]: entry, ...Object.fromEntries(parts) } });
  const listed = {
    ...entry,
    id: entry.runId ?? entry.id,
    stretches: [{ id: entry.id }],
    version: undefined,
    runId: undefined,
  };
  expect(await tab.runs()).toEqual([listed]);
  expect(await tab.stored()).toMatchObject([{ hash: run.hash(), replay: { cutShort: false } }]);
});
