import { ticksIn } from '@fourship/core/sim';
import { couch, launchers, menuEntries } from '@fourship/core/view';
import { startTestGame } from '@fourship/kit/testing';
import { replayFiles, replayService } from '@fourship/plugin-replay/contract';
import sim from 'virtual:fourship/sim';
import views from 'virtual:fourship/view';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { serveLinks } from '../server/suite.fixture.ts';
import offerChallenge from './challenge/offer-screen.tsx';
import { hasSeedLink, readSeedChallenge, writeSeedChallenge } from './challenge/seed-link.ts';
import { compareStandings, standingAt, standingOf } from './challenge/standing.ts';
import { takeUp } from './challenge/take-up.ts';
import tryAgain from './challenge/try-again.ts';
import { listLinks, makeLink, withdrawLink } from './link-server.ts';
import { openLink } from './opening/open-link.tsx';
import { describeLink } from './sharing/subject.ts';

const EMPTY_MISSION = { scenario: 'mission', seed: 5, data: { survival: { schedule: 'none' } } };

afterEach(() => void vi.unstubAllGlobals());

async function openBrowser(server?: string, { without = '', saved = {} } = {}) {
  for (const name of ['document', 'window']) vi.stubGlobal(name, new EventTarget());
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('location', new URL('https://example.test/'));
  const ids = ['survival', 'sectors', 'heat', 'replay', 'hangar', 'career', 'share'].filter((id) => id !== without);
  const game = await startTestGame({ sim, view: views.filter(({ id }) => ids.includes(id)), server, saved });
  onTestFinished(() => game.shell.quit());
  return {
    ...game,
    /** Flies on for this long. A win is forced, so no replay of that one holds. */
    fly(seconds: number, outcome?: 'won') {
      const { run } = game.shell.driver!;
      game.shell.advance(ticksIn(seconds));
      if (outcome) run.end(outcome);
      game.shell.advance(1);
      return run;
    },
    /** Everything stored but replays, once every write that is under way has been made. */
    async kept() {
      for (let turn = 0; turn < 4; turn++) await game.storage.keys('');
      const keys = (await game.storage.keys('')).filter((key) => !/^replay\/(runs|parts)\//.test(key));
      return Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await game.storage.read(key)])));
    },
    fault: () => (game.shell.screens.at(-1)!.params as { fault: { value: string } }).fault.value,
  };
}

/** Ada flies twelve seconds, and shares the last ten. */
async function shareRun() {
  const server = `${(await serveLinks()).url}/`;
  const ada = await openBrowser(server);
  ada.host.get(couch).start(EMPTY_MISSION);
  const run = ada.fly(12);
  ada.shell.quit();
  const clip = (await ada.host.get(replayService)!.recordingOf(run))!;
  const link = describeLink(ada.host, run, { ...clip, names: ['Ada'] }, clip.moment);
  const made = await makeLink(ada.host, { link, replay: clip.file, snapshot: clip.moment.snapshot });
  return { server, ada, run, clip, made };
}

async function watchShared({ server, made }: Awaited<ReturnType<typeof shareRun>>) {
  const bo = await openBrowser(server);
  await openLink(bo.host, made.id, {});
  bo.shell.advance(1);
  return { ...bo, watching: bo.shell.driver!.watching() };
}

test('a link opens in another browser at its moment, before any of the run has been flown there', async () => {
  const shared = await shareRun();
  const { shell, watching } = await watchShared(shared);
  expect(shared.made.url).toBe(`${shared.server}?run=${shared.made.id}`);
  expect([shell.screens.map(({ screen }) => screen.id), shell.notices]).toEqual([
    ['replay-viewer'],
    ['Shared run: Ada in Mission at 0:02'],
  ]);
  expect([watching.moment, shell.driver!.index.time]).toEqual([shared.clip.moment, 0]);
  const ending = await watching.ending();
  expect([ending.verified, standingAt(ending)]).toEqual([true, standingOf(shared.run)]);
});

test('Beat this pays nothing, cannot be continued, and is recorded from a snapshot when it starts from one', async () => {
  const shared = await shareRun();
  const bo = await watchShared(shared);
  const [{ host, shell, watching }, before] = [bo, await bo.kept()];
  const boardsReader = await (await serveLinks({ sim })).host.get(replayFiles)!();
  offerChallenge(host, watching);
  const { moments } = shell.screens.at(-1)!.params as { moments: (typeof watching.moment)[] };
  expect(moments.map(({ time }) => time)).toEqual([121, 0]);

  for (const from of moments) {
    await takeUp(host, { setup: watching.setup, from, theirs: watching.ending() });
    bo.fly(3, 'won');
    await tryAgain(host);
    const { run, runId } = shell.driver!;
    expect([run.snapshot(), runId, host.get(couch).started(run)]).toEqual([from.snapshot, undefined, false]);
    bo.fly(3, 'won');
    shell.quit();
    // A board takes no replay that has one.
    const { file } = (await host.get(replayService)!.recordingOf(run))!;
    expect(boardsReader.open(file, 'The file').hasSnapshot).toBe(from.time > 0);
  }
  expect(await bo.kept()).toEqual(before);

  // The same win, in a run of Bo's own, does pay.
  host.get(couch).start(EMPTY_MISSION);
  expect(host.all(menuEntries).find(({ testId }) => testId === 'beat-again')!.when!(host)).toBe(false);
  bo.fly(3, 'won');
  expect((await bo.kept())['hangar/profile'].credits).toBeGreaterThan(before['hangar/profile']?.credits ?? 0);
});

test('a link that cannot be opened says why', async () => {
  const { server, ada, made } = await shareRun();
  expect(await listLinks(ada.host)).toEqual([made]);
  await withdrawLink(ada.host, made.id);
  const stopped = await serveLinks();
  await stopped.stop();
  const cases: [string | undefined, string, string?][] = [
    [server, 'This link leads to no run: it was withdrawn, has expired, or was not copied whole.'],
    [server, 'This copy of the game cannot play replays, so it cannot show a shared run.', 'replay'],
    [undefined, 'This needs a server, and this copy of the game has none.'],
    [`${(await serveLinks({ server: [] })).url}/`, 'This game’s server does not keep links.'],
    [`${stopped.url}/`, 'The server cannot be reached.'],
  ];
  for (const [address, words, without] of cases) {
    const bo = await openBrowser(address, { without });
    await openLink(bo.host, made.id, {});
    expect([bo.fault(), bo.shell.driver]).toEqual([words, undefined]);
  }
});

test('a challenge by seed starts the same run, whatever its opener last chose, and carries the result to beat', async () => {
  const ada = await openBrowser();
  ada.host.get(couch).start({ scenario: 'endless', seed: 77, options: { difficulty: 'hard', heat: 2 } });
  const run = ada.fly(1, 'won');
  const query = writeSeedChallenge(ada.host, run.setup, standingOf(run));
  const theirs = { time: run.time, outcome: 'won', figures: { score: standingOf(run).figures.score } };
  expect(readSeedChallenge(query)).toEqual({ scenario: 'endless', seed: 77, theirs });
  expect(readSeedChallenge(new URLSearchParams(`${query}`.slice(0, -1)))).toBeUndefined();
  expect([run.setup, { ...run.setup, data: { survival: {} } }].map((setup) => hasSeedLink(ada.host, setup))).toEqual([
    true,
    false,
  ]);

  const bo = await openBrowser(undefined, { saved: { 'sectors/sector': 'belt', 'survival/difficulty': 'easy' } });
  const { default: start } = await bo.host
    .all(launchers)
    .find(({ id }) => id === query.get('mode'))!
    .load();
  await start(bo.host, query);
  expect(bo.shell.driver!.run.setup.options).toEqual(run.setup.options);
});

test.each([
  [{ figures: { score: 2 } }, { figures: { score: 1 }, outcome: 'won' }, 1],
  [{ figures: { score: 1 }, time: 9 }, { figures: { score: 1 } }, 0],
  [{ outcome: 'won' }, { time: 9 }, 1],
  [{ outcome: 'won', time: 9 }, { outcome: 'won' }, -1],
  [{ time: 9 }, {}, 1],
] as const)('%j against %j is %i', (mine, theirs, lead) => {
  const plain = { time: 5, outcome: 'lost', figures: {} } as const;
  expect(Math.sign(compareStandings({ ...plain, ...mine }, { ...plain, ...theirs }))).toBe(lead);
});
