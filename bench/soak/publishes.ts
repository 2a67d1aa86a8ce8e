import type { Revision } from '../../packages/plugin-liveops/src/shared/history.ts';
import type { Showing } from '../../packages/plugin-liveops/src/shared/overlays.ts';
import type { StoredRun } from '../../packages/plugin-liveops/src/shared/run-report.ts';
import { HARMLESS } from '../../packages/plugin-netplay/src/testing/admin.fixture.ts';
import { until } from '../rooms/harness.ts';
import { openPage } from '../support/open-page.ts';
import { keepDoing, read, tryTo, type Load, type Soak } from './load.ts';
import { findLost } from './verdicts.ts';

const PAGES = 50;
const REST_SECONDS = 2;

/** In a soak too short for any room to grow old, the horde is held at that of minute 10 for every other ten seconds. */
const OLD_AGE = { soakSeconds: 600, enemies: 920, publishes: 5 };

/** An operator who publishes and reads the console, games that report runs, and pages that follow the publishes. */
export async function startPublishes(soak: Soak): Promise<Load> {
  const published: string[] = [];
  const reported: string[] = [];
  const heard = Array<number>(PAGES).fill(0);
  let tries = 0;

  const pages = await Promise.all(
    heard.map((_, page) =>
      openPage(soak.url, page, ({ revision }) => {
        if (revision < heard[page]) soak.fail(`A page went back from revision ${heard[page]} to ${revision}.`);
        heard[page] = revision;
      }),
    ),
  );

  async function publish(): Promise<void> {
    const isOld = soak.seconds < OLD_AGE.soakSeconds && Math.floor(tries / OLD_AGE.publishes) % 2 === 1;
    const values = {
      ...HARMLESS,
      'Cards.XP_GAIN': 1 + (tries % 10) / 100,
      ...(isOld && { 'Waves.HELD_COUNT': OLD_AGE.enemies }),
    };
    const live = await tryTo<Showing>(soak, 'GET /api/tunables');
    if (!live) return;
    const note = `Publish ${tries}`;
    const answer = await tryTo<Showing>(
      soak,
      'PUT /api/tunables',
      { values, note },
      { 'If-Match': `${live.revision}` },
    );
    if (answer) published.push(JSON.stringify([answer.revision, note, values]));
  }

  /** It starts and ends by the clock, for half of the rooms. */
  async function schedule(): Promise<void> {
    const [from, until] = [2, 8].map((seconds) => new Date(Date.now() + seconds * 1000));
    await tryTo(soak, 'PUT /api/overlays/trial', { values: { 'Waves.CROWD': 1.1 }, share: 0.5, from, until });
  }

  async function report(): Promise<void> {
    const pilots = [{ hull: 'soak', level: 1, weapons: [] }];
    const body = { mode: 'endless', pilots, ticks: tries, outcome: 'lost', revision: 0, bots: true };
    if (await tryTo(soak, 'POST /api/runs', body)) reported.push(`${body.ticks}`);
    await tryTo(soak, 'GET /api/runs/summary?bots=true');
  }

  await publish();
  const working = keepDoing(soak, REST_SECONDS, async () => {
    tries++;
    await publish();
    if (tries % 5 === 0) await schedule();
    await report();
  });

  return {
    progress: () => ({ publishes: published.length, pages: Math.min(...heard), 'run reports': reported.length }),
    async finish() {
      await working;
      const history = await read<Revision[]>(soak, '/api/tunables/history');
      const runs = await read<StoredRun[]>(soak, '/api/runs');
      const revisions = history.map(({ revision, note, values }) => JSON.stringify([revision, note, values]));
      const lengths = runs.map(({ ticks }) => `${ticks}`);
      for (const fault of findLost('publish', published, revisions)) soak.fail(fault);
      for (const fault of findLost('run report', reported, lengths)) soak.fail(fault);
      await until(() => heard.every((revision) => revision === history[0].revision));
      return { publishes: published.length, runReports: reported.length, pages: PAGES };
    },
    close: () => pages.forEach((page) => page.close()),
  };
}
