import { encodeFrames, tunableSource, type Run } from '@fourship/core/sim';
import { observers } from '@fourship/core/view';
import { startTestGame } from '@fourship/kit/testing';
import { secretRunCounters } from '@fourship/kit/view';
import career from '@fourship/plugin-career/sim';
import careerView from '@fourship/plugin-career/view';
import { save } from '@fourship/plugin-hangar/contract';
import hangar from '@fourship/plugin-hangar/sim';
import hangarView from '@fourship/plugin-hangar/view';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { playBotMatch } from '../../sim/match/bot-match.fixture.ts';
import { openedMatch, plugins, withRound } from '../../sim/match/match.fixture.ts';
import type { Match } from '../../sim/match/match.ts';
import openFile from '../open-file.ts';
import { packMatch } from '../saves/save-file.ts';
import { listMatches } from '../saves/stored-matches.ts';
import { resumeMatch, startMatch } from './start.ts';

beforeEach(() => {
  vi.stubGlobal('location', new URL('http://localhost/'));
  vi.stubGlobal('history', { replaceState: () => undefined });
});
afterEach(() => void vi.unstubAllGlobals());

const opened = openedMatch({ order: [0, 1], tunables: { ROUNDS: 2, SORTIE_SECONDS: 2, EXTRA_CARDS: 0 } });
const fileOf = (match: Match, flown = match.reports.map(() => encodeFrames([]))) =>
  new File([JSON.stringify(packMatch({ match, flown })([]))], 'a.hotseat.json');

function fileAfter(sorties: number) {
  const { match, flights } = playBotMatch(plugins, opened, 2 + sorties);
  return fileOf(match, flights.map(encodeFrames));
}

async function openTab(sameBrowser = false, { sim = [], view = [] } = {}) {
  const published = vi.fn(() => undefined);
  const counted: [Run, boolean][] = [];
  const live = { revision: 3, values: { 'Hotseat.ROUNDS': 1, 'Hotseat.SORTIE_SECONDS': 2, 'Hotseat.EXTRA_CARDS': 0 } };
  const provides = [
    observers.fill({ load: async () => ({ default: () => published }) }),
    secretRunCounters.fill((_host, run, byHand) => void counted.push([run, byHand])),
    tunableSource.provide(() => ({ current: () => live, onChange: () => () => undefined })),
  ];
  const { host, shell } = await startTestGame({ sim: [...plugins, ...sim], view, provides, sameBrowser });
  const top = () => shell.screens.at(-1);
  const until = (holds: () => unknown) => vi.waitUntil(holds, { interval: 1, timeout: 100_000 });

  /** Lets time pass until this screen is on top, and returns what it was given. */
  async function reach(id: string) {
    await until(() => top()?.screen.id === `hotseat.${id}` || void shell.advance(10));
    return top()!.params as { done(): void; accounts: object };
  }
  async function resume() {
    const [{ id }] = await listMatches(host);
    await resumeMatch(host, id, false);
    await until(top);
    return top()!.screen.id;
  }
  return { host, shell, published, counted, live, until, reach, resume };
}

test('a reload comes back to a scoreboard until the players have gone on from it', async () => {
  const first = await openTab();
  await openFile(first.host, fileAfter(1));
  (await first.reach('handoff')).done();
  await first.reach('scoreboard');

  const second = await openTab(true);
  expect(await second.resume()).toBe('hotseat.scoreboard');
  (await second.reach('scoreboard')).done();
  await second.reach('handoff');
  expect(await (await openTab(true)).resume()).toBe('hotseat.handoff');
});

test('only behind its own hand-off is a seat told what a rival took from its last sortie', async () => {
  const taking = (time: number) => ({ ledger: [{ deed: 'take' as const, time, subject: 0 }] });
  const { host, shell, reach } = await openTab();
  await openFile(host, fileOf(withRound(opened, taking(9), taking(8))));
  const handoff = await reach('handoff');
  expect(shell.screens).toHaveLength(1);
  handoff.done();
  expect((await reach('settlement')).accounts).toMatchObject({ found: 30, beaten: 30, banked: 0 });
  await reach('countdown');
});

test('each sortie is counted as it lands, with who flew it and the revision that its match began on', async () => {
  const { host, counted, live, reach } = await openTab();
  const seats = opened.seats.map((seat, index) => ({ ...seat, human: index === 0 }));
  startMatch(host, { seed: 1, seats }, false);
  live.revision = 4;
  (await reach('order')).done();
  ((await reach('opening')).done as (choice: unknown) => void)(opened.openings[0]);
  await reach('routes');
  const sorties = counted.map(([{ setup }, byHand]) => [setup.crew[0].bot, byHand, setup.origin?.revision]);
  expect(sorties.sort()).toEqual([
    [false, true, 3],
    [true, false, 3],
  ]);
});

test('a person’s sortie pays the hangar and counts towards goals, and an AI’s does not', async () => {
  vi.stubGlobal('addEventListener', () => undefined);
  const { host, live, until, reach } = await openTab(false, { sim: [hangar, career], view: [hangarView, careerView] });
  live.values['Hotseat.SORTIE_SECONDS'] = 6;
  startMatch(host, { seed: 1, seats: opened.seats.map((seat, index) => ({ ...seat, human: index === 0 })) }, false);
  (await reach('order')).done();
  ((await reach('opening')).done as (choice: unknown) => void)(opened.openings[0]);
  await reach('routes');
  const { current } = host.get(save);
  await until(() => current.value.credits > 0);
  expect(current.value).toMatchObject({ runs: 0, ledger: [{}], parts: { career: { totals: { seconds: 6 } } } });
});

test('a finished match is published once and counted no more, however often it is imported', async () => {
  const { host, shell, published, counted, until, reach } = await openTab();
  const file = fileAfter(4);
  for (let time = 0; time < 2; time++) {
    await openFile(host, file);
    (await reach('routes')).done();
    await reach('podium');
    shell.quit();
    await until(async () => (await listMatches(host)).length === 0);
    expect(published).toHaveBeenCalledTimes(4);
  }
  expect(counted).toEqual([]);
});

test('a dropped match asks before it leaves a room, and a refusal changes nothing', async () => {
  const { host, shell, until } = await openTab();
  shell.guardLeaving(() => ({ title: 'Leave the room?', action: 'Leave' }));
  const opening = openFile(host, fileOf(opened));
  await until(() => shell.question);
  shell.answer(false);
  await opening;
  expect([shell.driver, await listMatches(host)]).toEqual([undefined, []]);
});
