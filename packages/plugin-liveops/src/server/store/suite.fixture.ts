import { database } from '@fourship/core/server';
import { tunableSource } from '@fourship/core/sim';
import { type TestServerOptions } from '@fourship/kit/testing/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { speed, toy } from '../../shared/toy.fixture.ts';
import { REPORT, serveLiveops } from '../liveops.fixture.ts';
import { createErrorStore } from './errors.ts';
import { testOperators } from './operators.fixture.ts';
import { itemsIn } from './pages.ts';
import { createRunStore, type RunStore } from './runs.ts';
import { createVisitStore } from './visits.ts';

async function ticksIn(pages: ReturnType<RunStore['pages']>) {
  const ticks: number[] = [];
  for await (const run of itemsIn(pages)) ticks.push(run.ticks);
  return ticks;
}

/** What must hold in every store. `emptyStore` gives the flags of a new one. */
export function testStore(emptyStore: () => Promise<TestServerOptions>) {
  testOperators(emptyStore);

  test('a publish replaces the overrides, and history keeps every revision across a restart', async () => {
    const store = await emptyStore();
    const first = await serveLiveops(store);
    const note = `'); drop table liveops_revisions; -- <b>é🚀\n$1 ?`;
    expect(await first.read('/api/tunables')).toEqual({ revision: 0, values: {} });
    await first.publish({ 'Toy.SPEED': 0.1 + 0.2, 'Toy.LIVES': 4 }, note);
    await first.publish({ 'Toy.LIVES': 5 });
    await first.stop();

    const second = await serveLiveops(store);
    expect(second.host.get(tunableSource).current()).toEqual({ revision: 2, values: { 'Toy.LIVES': 5 } });
    const at = expect.stringMatching(/^\d{4}-.*Z$/);
    expect(await second.read('/api/tunables/history')).toEqual([
      { revision: 2, values: { 'Toy.LIVES': 5 }, note: '', at, by: 'console-token' },
      { revision: 1, values: { 'Toy.SPEED': 0.1 + 0.2, 'Toy.LIVES': 4 }, note, at, by: 'console-token' },
    ]);
  });

  test('of 20 simultaneous publishes on one revision, through two servers, exactly one wins', async () => {
    const store = await emptyStore();
    const servers = [await serveLiveops(store), await serveLiveops(store)];
    const tag = await servers[0].tag();
    const answers = await Promise.all(
      Array.from({ length: 20 }, (_, n) => servers[n % 2].publish({ 'Toy.SPEED': n / 2 }, `${n}`, tag)),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(412)]);
    const winner = answers.findIndex(({ ok }) => ok);
    expect(await servers[1].read('/api/tunables/history')).toMatchObject([
      { revision: 1, values: { 'Toy.SPEED': winner / 2 }, note: `${winner}` },
    ]);
  });

  test("a server's tunable source hears of a publish made through another", async () => {
    const store = await emptyStore();
    const [one, other] = [await serveLiveops(store), await serveLiveops(store)];
    const source = other.host.get(tunableSource);
    const heard = new Promise((resolve) => source.onChange(() => resolve(source.current())));
    await one.publish({ 'Toy.SPEED': 7 });
    expect(await heard).toEqual({ revision: 1, values: { 'Toy.SPEED': 7 } });
  });

  test('an overlay starts and ends with nobody present, on another process and across a restart', async () => {
    const store = await emptyStore();
    const first = await serveLiveops(store);
    const [from, until] = ['2099-03-06T18:00:00.000Z', '2099-03-09T06:00:00.000Z'];
    await first.putOverlay('weekend', { values: { 'Toy.SPEED': 7 }, from, until });
    await first.stop();
    const source = (await serveLiveops(store)).host.get(tunableSource);
    const nextChange = () => new Promise((resolve) => source.onChange(() => resolve(source.current())));
    onTestFinished(() => void vi.useRealTimers());

    expect(source.current()).toEqual({ revision: 1, values: {} });
    vi.setSystemTime(from);
    expect(await nextChange()).toEqual({ revision: 1, values: { 'Toy.SPEED': 7 }, sides: { weekend: 'on' } });
    vi.setSystemTime(until);
    expect(await nextChange()).toEqual({ revision: 1, values: {} });
  });

  test('simultaneous overlays through two servers are all kept, but only one of those that clash', async () => {
    const store = await emptyStore();
    const servers = [await serveLiveops(store), await serveLiveops(store)];
    const keys = ['Toy.SPEED', 'Toy.LIVES', 'Toy.GLOW'];
    const answers = await Promise.all(
      Array.from({ length: 9 }, (_, n) => servers[n % 2].putOverlay(`o${n}`, { values: { [keys[n % 3]]: 1 } })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, ...Array(6).fill(409)]);
    expect(await servers[0].read('/api/overlays')).toHaveLength(3);
  });

  test('a stored key whose plugin is not in this build is kept by every publish, and cannot be changed', async () => {
    const store = await emptyStore();
    await (await serveLiveops(store)).publish({ 'Toy.LIVES': 5 });
    const { publish, read } = await serveLiveops({ ...store, sim: [{ ...toy, tunables: [speed] }] });
    expect((await publish({ 'Toy.SPEED': 1 })).status).toBe(200);
    expect((await publish({ 'Toy.SPEED': 4, 'Toy.LIVES': 5 })).status).toBe(200);
    expect((await publish({ 'Toy.LIVES': 6 })).status).toBe(422);
    expect(await read('/api/tunables')).toEqual({ revision: 3, values: { 'Toy.SPEED': 4, 'Toy.LIVES': 5 } });
  });

  test('a report is kept without anything that it was not asked for', async () => {
    const { report, read } = await serveLiveops(await emptyStore());
    const nosy = { ...REPORT, player: 'Ada', pilots: [{ ...REPORT.pilots[0], name: 'Ada' }] };
    expect((await report(nosy)).status).toBe(204);
    expect(await read('/api/runs')).toEqual([{ ...REPORT, pilotCount: 1, at: expect.any(String) }]);
  });

  test('reports are read by mode, by overlay, by age and by who flew', async () => {
    const { host, read } = await serveLiveops(await emptyStore());
    const runs = createRunStore(host.get(database));
    const reports = [{}, { bots: true }, { sides: { xp: 'off' } }, { mode: 'duel', outcome: 'quit' }] as const;
    const day = (n: number) => new Date(Date.UTC(2100, 0, n + 1));
    for (const [n, report] of reports.entries()) await runs.add({ ...REPORT, ...report, ticks: n }, day(n));
    const filters = [{ bots: true }, { bots: false }, { overlay: 'xp' }, { mode: 'duel' }, { since: day(2) }];
    const found = await Promise.all(filters.map((filter) => ticksIn(runs.pages(filter))));
    expect(found).toEqual([[1], [3, 2, 0], [2], [3], [3, 2]]);
    expect(await read('/api/runs')).toMatchObject([{ ticks: 2 }, { ticks: 1 }, { ticks: 0 }]);
  });

  test('pages of runs and of history follow one another, and add up to the whole list', async () => {
    const { host, url, signed, read, publish } = await serveLiveops(await emptyStore());
    const runs = createRunStore(host.get(database));
    for (let n = 0; n < 250; n++) await runs.add({ ...REPORT, ticks: n, outcome: n % 5 ? 'won' : 'quit' }, new Date());
    for (let n = 1; n <= 12; n++) await publish({ 'Toy.SPEED': n / 2 }, '', `${n - 1}`);

    for (const [path, sizes] of [
      ['/api/runs?limit=100', [100, 100]],
      ['/api/runs/all?bots=false&limit=120', [120, 120, 10]],
      ['/api/tunables/history?limit=5', [5, 5, 2]],
    ] as const) {
      const pages: unknown[][] = [];
      for (let next: URL | undefined = new URL(path, url); next;) {
        const answer = await signed(next.pathname + next.search);
        pages.push(await answer.json());
        const link = /^<(.+)>; rel="next"$/.exec(answer.headers.get('Link') ?? '');
        next = link ? new URL(link[1], next) : undefined;
      }
      expect(pages.map((page) => page.length)).toEqual(sizes);
      expect(pages.flat()).toEqual(await read(path.split('?')[0]));
    }
    expect(await read('/api/runs?limit=0')).toMatchObject({ status: 422, detail: expect.stringContaining('limit') });
  });

  test('a server never answers with less than another has just published', async () => {
    const store = await emptyStore();
    const [one, other] = [await serveLiveops(store), await serveLiveops(store)];
    for (const revision of [1, 2, 3]) {
      const headers = { 'If-None-Match': await other.tag() };
      await one.publish({ 'Toy.SPEED': revision });
      expect(await (await other.request('/api/tunables', { headers })).json()).toMatchObject({ revision });
    }
  });

  test('players are counted by day, and each return is set beside the day on which those players were new', async () => {
    const visits = createVisitStore((await serveLiveops(await emptyStore())).host.get(database));
    const day = (n: number) => new Date(Date.UTC(2030, 0, n, 12));
    await Promise.all(Array.from({ length: 5 }, () => visits.add('new', day(1))));
    for (const cohort of ['day-1', 'day-1', 'new', 'other'] as const) await visits.add(cohort, day(2));
    await visits.add('day-7', day(8));
    const days = await visits.days(day(8));
    expect([days.length, days[0], days[6], days[7]]).toEqual([
      8,
      { day: '2030-01-08', players: 1, newPlayers: 0, backAfter1: null, backAfter7: null },
      { day: '2030-01-02', players: 4, newPlayers: 1, backAfter1: 0, backAfter7: null },
      { day: '2030-01-01', players: 5, newPlayers: 5, backAfter1: 2, backAfter7: 1 },
    ]);
    await visits.prune(day(402));
    expect((await visits.days(day(402))).at(-1)?.day).toBe('2030-01-08');
  });

  test('errors are counted by build, and dropped by count and by age', async () => {
    const errors = createErrorStore((await serveLiveops(await emptyStore())).host.get(database), { kept: 3, days: 10 });
    const day = (n: number) => new Date(Date.UTC(2030, 0, n));
    const met = [
      ['old', 'a'],
      ['often', 'a'],
      ['often', 'a'],
      ['often', 'b'],
      ['new', 'b'],
    ];
    for (const [n, [message, build]] of met.entries()) await errors.add({ message, build, stack: [] }, day(n + 1));
    const builds = [
      { build: 'b', count: 1 },
      { build: 'a', count: 2 },
    ];
    expect(await errors.groups()).toMatchObject([
      { message: 'new', count: 1 },
      { message: 'often', count: 3, firstAt: day(2).toISOString(), lastAt: day(4).toISOString(), builds },
    ]);
    await errors.prune(day(15));
    const [{ id }, ...others] = await errors.groups();
    expect([others, await errors.remove(id), await errors.remove(id)]).toEqual([[], true, false]);
  });

  test('reports past the retention limit are dropped, by count and by age', async () => {
    const { host } = await serveLiveops(await emptyStore());
    const runs = createRunStore(host.get(database), { days: 10, runs: 3 });
    const day = (n: number) => new Date(Date.UTC(2030, 0, n));
    const kept = () => ticksIn(runs.pages());
    for (const n of [1, 2, 3, 4, 5]) await runs.add({ ...REPORT, ticks: n }, day(n));
    expect(await kept()).toEqual([5, 4, 3]);
    await runs.prune(day(14));
    expect(await kept()).toEqual([5, 4]);
  });
}
