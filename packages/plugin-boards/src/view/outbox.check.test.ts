import { createRun } from '@fourship/core/sim';
import { couch, menuEntries } from '@fourship/core/view';
import { startTestGame, type TestGameOptions } from '@fourship/kit/testing';
import { noteSlowed, runNotes } from '@fourship/kit/view';
import { dailySetup } from '@fourship/plugin-hangar/contract';
import { replayService } from '@fourship/plugin-replay/contract';
import replay from '@fourship/plugin-replay/view';
import { afterEach, expect, test, vi } from 'vitest';
import { record, serveBoards, sim, until } from '../testing/boards.fixture.ts';
import { describeDelivery } from './deliver.ts';
import { finishedDocument } from './documents.ts';
import { enterRun } from './enter-run.ts';
import { keepFinished, listFinished, MAX_FINISHED, whyNotEnter } from './finished-runs.ts';
import boards from './index.ts';
import { outboxOf } from './outbox.ts';

afterEach(() => void (vi.unstubAllGlobals(), vi.unstubAllEnvs()));

async function openTab(options: TestGameOptions) {
  const window = new EventTarget();
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('window', window);
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  const game = await startTestGame({ sim, view: [boards, replay], ...options });
  async function flyDaily() {
    game.host.get(couch).start({ scenario: 'mission', setup: await game.host.get(dailySetup)() });
    const { run } = game.shell.driver!;
    while (run.outcome === 'running') game.shell.advance(1);
    return run;
  }
  const mayEnter = () => game.host.all(menuEntries).find(({ testId }) => testId === 'enter-board')!.when!(game.host);
  return { ...game, window, flyDaily, mayEnter, outbox: outboxOf(game.host) };
}

test('only the daily board’s own run at full speed is offered, and nothing is sent unasked', async () => {
  const server = await serveBoards();
  const { host, flyDaily, mayEnter, outbox } = await openTab({ server: `${server.url}/` });
  const run = await flyDaily();
  expect([mayEnter(), whyNotEnter(host, run), (await outbox.list()).size, await server.names()]).toEqual([
    true,
    undefined,
    0,
    [],
  ]);
  host.get(runNotes).restore(run, { 'game.slowed': { slowed: true } });
  expect(whyNotEnter(host, run)).toContain('slower game speed');

  const midway = createRun(sim, run.setup);
  midway.step({ inputs: [], commands: [] });
  const notWhole = [{ crew: [{ bot: true }] }, { data: { ...run.setup.data, survival: { levelUp: 'shield' } } }];
  for (const taken of [midway, ...notWhole.map((change) => createRun(sim, { ...run.setup, ...change }))]) {
    host.get(couch).takeOver(taken);
    expect(mayEnter()).toBe(false);
  }
  const alone = await openTab({});
  await alone.flyDaily();
  expect([alone.mayEnter(), alone.shell.notices]).toEqual([false, []]);
});

test("an entry waits out a lost link, a stranger's page and a full queue, and goes when the link is back", async () => {
  vi.stubEnv('FOURSHIP_BOARDS_QUEUE', '1');
  const server = await serveBoards();
  const { host, shell, window, flyDaily, outbox } = await openTab({ server: `${server.url}/` });
  const key = await enterRun(host, await flyDaily(), 'Bo');
  server.worker.held = true;
  const ahead = await server.send(record(await server.setupOf()));
  const real = fetch;
  const causes = [];
  for (const link of [() => Promise.reject(new TypeError()), async () => new Response('<h1>Sign in</h1>'), real]) {
    vi.stubGlobal('fetch', link);
    await outbox.send();
    causes.push(outbox.deliveries.value.get(key));
  }
  expect(causes).toMatchObject(
    ['unreachable', 'foreign-answer', 'queue-full'].map((code) => ({ state: 'postponed', error: { code } })),
  );

  server.worker.held = false;
  await server.verdictOf(ahead);
  window.dispatchEvent(new Event('online'));
  await until(() => shell.notices.some((notice) => notice.startsWith('Your run is on the board')));
  expect([(await server.names()).sort(), (await outbox.list()).size]).toEqual([['Ada', 'Bo'], 0]);
});

test('a run that was saved, and continued after a reload, is entered whole', async () => {
  const server = await serveBoards();
  const press = ({ host }: Awaited<ReturnType<typeof openTab>>, label: string) =>
    host
      .all(menuEntries)
      .find((entry) => entry.label === label)!
      .activate(host, undefined);
  const before = await openTab({ server: `${server.url}/` });
  before.host.get(couch).start({ scenario: 'mission', setup: await before.host.get(dailySetup)() });
  before.shell.advance(100);
  press(before, 'Save and quit');
  await until(() => !before.shell.driver);

  const after = await openTab({ server: `${server.url}/`, sameBrowser: true });
  await until(() => after.host.all(menuEntries).find(({ testId }) => testId === 'continue')!.when!(after.host));
  press(after, 'Continue');
  const { run } = await until(() => after.shell.driver);
  expect(run.tick).toBe(100);
  after.shell.screens.at(-1)?.close();
  while (run.outcome === 'running') after.shell.advance(1);
  expect(after.mayEnter()).toBe(true);
  await enterRun(after.host, run, 'Cy');
  await after.outbox.send();
  expect(await server.names()).toEqual(['Cy']);
});

test('the replay of a slowed run says so, and the server refuses it', async () => {
  const server = await serveBoards();
  const { host, shell } = await openTab({ server: `${server.url}/` });
  host.get(couch).start({ scenario: 'mission', setup: await host.get(dailySetup)() });
  const { run } = shell.driver!;
  noteSlowed(host, run);
  while (run.outcome === 'running') shell.advance(1);
  const { file } = (await host.get(replayService)!.recordingOf(run))!;
  expect(await server.enter(new Uint8Array(file))).toMatchObject({ state: 'refused', code: 'slowed' });
});

test('an entry is still sent after storage has failed once', async () => {
  const server = await serveBoards();
  const { host, flyDaily, outbox } = await openTab({ server: `${server.url}/` });
  await enterRun(host, await flyDaily(), 'Di');
  vi.spyOn(outbox, 'list').mockRejectedValueOnce(new Error('The disk is busy.'));
  await expect(outbox.send()).rejects.toThrow('busy');
  await outbox.send();
  expect(await server.names()).toEqual(['Di']);
});

test('a row that is taken over at its very start is a run of one’s own, and is entered', async () => {
  const server = await serveBoards();
  const { host, shell, mayEnter, outbox } = await openTab({ server: `${server.url}/` });
  const setup = { ...(await server.setupOf()), crew: [{}] };
  const run = createRun(sim, setup, createRun(sim, setup).snapshot());
  host.get(couch).takeOver(run);
  while (run.outcome === 'running') shell.advance(1);
  expect(mayEnter()).toBe(true);
  await enterRun(host, run, 'Ed');
  await outbox.send();
  expect(await server.names()).toEqual(['Ed']);
});

test('a run that was left on its results is entered after a reload, and outlasts a name that is refused', async () => {
  const server = await serveBoards();
  const before = await openTab({ server: `${server.url}/` });
  await before.flyDaily();
  await until(async () => (await listFinished(before.host)).size === 1);

  const { host, outbox } = await openTab({ server: `${server.url}/`, sameBrowser: true });
  for (const name of ['Sh1t', 'Flo']) {
    const [run] = (await listFinished(host)).values();
    await enterRun(host, run, name);
    await outbox.send();
  }
  expect([await server.names(), (await listFinished(host)).size]).toEqual([['Flo'], 0]);
});

test('only the best run of a board waits to be entered, a room’s for an hour, and the oldest makes room', async () => {
  const server = await serveBoards();
  const { host, storage, clock, flyDaily } = await openTab({ server: `${server.url}/` });
  const run = await flyDaily();
  const [[key, kept]] = await until(async () => (await listFinished(host)).size > 0 && listFinished(host));
  const plant = (at: string, change: object) => storage.write(at, finishedDocument.write({ ...kept, ...change }));
  const scoreAfter = async (score: number) => {
    await plant(key, { score });
    await keepFinished(host, run);
    return (await listFinished(host)).get(key)!.score;
  };
  for (let age = 1; age <= MAX_FINISHED; age++)
    await plant(`${key}${age}`, { run: 'a-room', endedAt: clock.time - age });
  expect([await scoreAfter(kept.score + 1), await scoreAfter(kept.score - 1)]).toEqual([kept.score + 1, kept.score]);
  const all = await listFinished(host);
  expect([all.size, all.has(`${key}${MAX_FINISHED}`)]).toEqual([MAX_FINISHED, false]);
  clock.time += 3_600_000;
  expect([...(await listFinished(host)).keys()]).toEqual([key]);
});

test.each([
  ['sends', 'Your run is on the board'],
  ['deletes', 'You deleted it before it was sent'],
])('a tab whose entry waits is told when another tab %s it', async (deed, words) => {
  const server = await serveBoards();
  const first = await openTab({ server: `${server.url}/` });
  const second = await openTab({ server: `${server.url}/`, sameBrowser: true });
  const key = await enterRun(first.host, await first.flyDaily(), 'Gil');
  vi.spyOn(globalThis, 'fetch').mockRejectedValueOnce(new TypeError());
  await first.outbox.send();
  const says = () => describeDelivery(first.outbox.deliveries.value.get(key));
  expect(says()).toContain('will be sent later');
  await (deed === 'sends' ? second.outbox.send() : second.outbox.remove(key));
  await until(() => !says().includes('later'));
  expect(says()).toContain(words);
});
