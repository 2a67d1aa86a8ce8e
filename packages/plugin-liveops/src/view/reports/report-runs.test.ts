import {
  createRun,
  createSetup,
  EMPTY_FRAME,
  observeRun,
  type CrewMember,
  type Driver,
  type SimPlugin,
} from '@fourship/core/sim';
import { observers } from '@fourship/core/view';
import { figures, pickKinds, stages } from '@fourship/kit/sim';
import { secretRunCounters } from '@fourship/kit/view';
import { describe, expect, test } from 'vitest';
import { toy } from '../../shared/toy.fixture.ts';
import { reporting } from './reporting.ts';
import { startReportingGame, stubLocalStorage } from './reports.fixture.ts';

/** A game that ends on its third tick, in which each slot has a paddle of its own and scores its number. */
const hockey: SimPlugin = {
  ...toy,
  scenarios: [
    { id: 'toy', label: 'Toy' },
    { id: 'sortie', label: 'Sortie', wonLabel: 'Flown' },
  ],
  systems: [{ id: 'win', phase: 'settle', run: ({ time, end }) => void (time >= 2 && end('won')) }],
  provides: [
    pickKinds.fill({ id: 'paddle', label: 'Paddle', of: 'pilot', read: (_run, slot) => [`paddle-${slot}`] }),
    pickKinds.fill({ id: 'rink', label: 'Rink', of: 'run', read: () => ['pond'] }),
    figures.fill({ id: 'goals', label: 'Goals', of: 'pilot', read: (_run, slot) => slot }),
    figures.fill({ id: 'speed', label: 'Speed', of: 'run', gauge: true, read: () => 5 }),
    stages.fill(() => 'overtime'),
  ],
};
const PEOPLE = [{ name: 'Ada' }, { name: 'Bo' }];

function newRun(crew: CrewMember[] = PEOPLE, scenario = 'toy') {
  const origin = { revision: 3, sides: { 'double-xp': 'on' as const } };
  return createRun([hockey], createSetup([hockey], { seed: 1, scenario, crew, origin }));
}

async function openTab(...[options, answer]: Parameters<typeof startReportingGame>) {
  const game = await startReportingGame({ sim: [hockey], ...options }, answer);
  function play(run = newRun(), more: Partial<Driver> = {}) {
    const driver = {
      run,
      localPilots: run.pilots.present.map(({ slot }) => slot),
      isHuman: (slot: number) => !run.pilots.slots[slot].bot,
      advance: ((_seconds, step) => (step(EMPTY_FRAME), 1)) as Driver['advance'],
      ...more,
    };
    game.shell.play(driver, { observed: true, pausable: true });
    game.shell.advance(1);
    return driver;
  }
  const runs = async () => (await game.wait(1000), game.sent('runs'));
  return {
    ...game,
    play,
    runs,
    finish: () => game.shell.advance(5),
    close: () => game.page.dispatchEvent(new Event('pagehide')),
    outcomes: async () => (await runs()).map(({ outcome }) => outcome),
  };
}

type Tab = Awaited<ReturnType<typeof openTab>>;

test('a run is reported once, with what it was started on, the game’s own picks and figures, and no names', async () => {
  const { play, finish, close, shell, runs } = await openTab();
  const { run } = play(newRun([...PEOPLE, { bot: true }]));
  finish();
  close();
  shell.quit();
  expect(await runs()).toEqual([
    {
      mode: 'toy',
      pilots: Array(3).fill({ hull: '', level: 0, weapons: [] }),
      ticks: run.time,
      outcome: 'won',
      revision: 3,
      sides: { 'double-xp': 'on' },
      bots: false,
      picks: { paddle: ['paddle-0', 'paddle-1'], rink: ['pond'] },
      figures: { goals: 0.5 },
      stage: 'overtime',
    },
  ]);
});

test.each<[string, (tab: Tab) => unknown]>([
  ['left for the title', ({ shell }) => shell.quit()],
  ['restarted', ({ play }) => play()],
  ['closed with its tab', ({ close, shell }) => (close(), shell.quit())],
])('a run that is %s counts once, as quit', async (_how, leave) => {
  const tab = await openTab();
  tab.play();
  leave(tab);
  expect(await tab.outcomes()).toEqual(['quit']);
});

test('a closing tab sends its report before it waits for anything', async () => {
  const { play, close, sent } = await openTab();
  play();
  close();
  expect(sent('runs')).toMatchObject([{ outcome: 'quit' }]);
});

test('a run that the autopilot flies is the bots’', async () => {
  const { play, finish, runs } = await openTab();
  play(newRun(), { isHuman: () => false });
  finish();
  expect(await runs()).toMatchObject([{ bots: true }]);
});

test('a static build reports to the server that it names', async () => {
  const { play, finish, runs, posts } = await openTab({ server: 'http://127.0.0.1:5555/' });
  play();
  finish();
  await runs();
  expect(posts.map(({ url }) => url)).toEqual(['players', 'runs'].map((route) => `http://127.0.0.1:5555/api/${route}`));
});

describe('with reports switched off', () => {
  test('in the first release, nothing at all is sent', async () => {
    const { play, finish, close, page, runs, posts } = await openTab({
      saved: { 'liveops/reporting': { version: 1, on: false } },
    });
    play();
    finish();
    play();
    close();
    page.dispatchEvent(Object.assign(new Event('error'), { error: new Error('Oops') }));
    await import('./describe-error.ts');
    await runs();
    expect(posts).toEqual([]);
  });

  test('in the middle of a run, closing the tab says nothing', async () => {
    const { host, play, close, runs } = await openTab();
    play();
    void host.get(reporting).choose(false);
    close();
    expect(await runs()).toEqual([]);
  });
});

describe('a room’s run', () => {
  const inRoom = (...localPilots: number[]) => ({ runId: 'room/ABCD/1/1', localPilots });
  const resync = (driver: { run: ReturnType<typeof newRun> }) =>
    (driver.run = createRun([hockey], driver.run.setup, driver.run.snapshot()));

  test.each<[string, number[], (tab: Tab, driver: ReturnType<Tab['play']>) => unknown, string[]]>([
    ['is reported by the first screen', [0], ({ finish }) => finish(), ['won']],
    ['is not reported by another', [1], ({ finish }) => finish(), []],
    ['is not quit by a snapshot', [0, 1], ({ finish }, driver) => (resync(driver), finish()), ['won']],
    ['is not quit by one who leaves others flying', [0], ({ shell }) => shell.quit(), []],
    ['is not quit by one who closes their tab on others', [0], ({ close }) => close(), []],
    ['is quit by the last to leave', [0, 1], ({ shell }) => shell.quit(), ['quit']],
    ['is quit by a Restart', [0], ({ play }) => play(newRun(), { ...inRoom(0), runId: 'room/ABCD/2/1' }), ['quit']],
  ])('%s', async (_what, localPilots, act, expected) => {
    const tab = await openTab();
    act(tab, tab.play(newRun(), inRoom(...localPilots)));
    expect(await tab.outcomes()).toEqual(expected);
  });

  test('is reported when its end comes in a snapshot', async () => {
    const { play, shell, outcomes } = await openTab();
    const driver = play(newRun(), inRoom(0));
    resync(driver);
    while (driver.run.outcome === 'running') driver.run.step(EMPTY_FRAME);
    shell.advance(1);
    expect(await outcomes()).toEqual(['won']);
  });

  test('is counted once across a reload', async () => {
    stubLocalStorage();
    const before = await openTab();
    before.play(newRun(), inRoom(0, 1));
    before.close();
    const after = await openTab({ sameBrowser: true });
    after.play(newRun(), inRoom(0, 1));
    after.finish();
    expect([...before.sent('runs'), ...(await after.runs())]).toHaveLength(1);
  });
});

describe('sorties', () => {
  function land({ host }: Tab, count: number) {
    const run = newRun(PEOPLE, 'sortie');
    while (run.outcome === 'running') run.step(EMPTY_FRAME);
    for (let sortie = 0; sortie < count; sortie++)
      for (const tell of host.all(secretRunCounters)) tell(host, run, true);
  }

  test('are no wins', async () => {
    const tab = await openTab();
    land(tab, 1);
    expect(await tab.outcomes()).toEqual(['finished']);
  });

  test('are not reported when they are flown again for Replays', async () => {
    const { host, runs } = await openTab();
    const run = newRun(PEOPLE, 'sortie');
    const loaded = await Promise.all(host.all(observers).map(({ load }) => load()));
    const watch = observeRun(
      run,
      loaded.map((observer) => observer.default(host)),
    );
    while (run.outcome === 'running') {
      run.step(EMPTY_FRAME);
      watch.frame(EMPTY_FRAME);
    }
    expect(await runs()).toEqual([]);
  });

  test('past the rate limit wait their turn', async () => {
    const tab = await openTab();
    tab.server.answer = () => (tab.sent('runs').length < 30 ? 204 : 429);
    land(tab, 36);
    await tab.wait(20_000);
    expect(tab.sent('runs')).toHaveLength(30);
    tab.server.answer = () => 204;
    await tab.wait(60_000);
    expect(tab.sent('runs')).toHaveLength(36);
  });
});

test('reports that an earlier page could not send go with the next, and one that is refused holds up none', async () => {
  const report = { mode: 'toy', pilots: [{ hull: '', level: 0, weapons: [] }], ticks: 1, outcome: 'lost', revision: 0 };
  const saved = {
    'liveops/outbox': { version: 1, reports: [{ ...report, mode: 'chess' }, report] },
    'liveops/days': { version: 1, first: 0, last: 100_000 },
  };
  const statuses = [422, 204];
  const { runs } = await openTab({ saved }, () => statuses.shift()!);
  expect(await runs()).toEqual([report]);
});
