import { database } from '@fourship/core/server';
import { operatorSources } from '@fourship/kit/server';
import { runTestCommand, temporaryFolder, type TestServerOptions } from '@fourship/kit/testing/server';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { nameFilter } from '../contract/index.ts';
import { dropExpired, storedBytes } from '../server/store/prune.ts';
import { openStore } from '../server/store/tables.ts';
import { files, plugins, record, scoreOf, serveBoards, until } from './boards.fixture.ts';
import { plantRow } from './rows.fixture.ts';

const DAY_MS = 86_400_000;
const NOON = Date.UTC(2026, 2, 14, 12);

/** What the boards must do on either store. `newStore` gives the flags of an empty one. */
export function testBoards(newStore: () => Promise<Pick<TestServerOptions, 'data' | 'database'>>) {
  afterEach(() => void (vi.useRealTimers(), vi.unstubAllEnvs()));

  async function start(options: TestServerOptions = {}) {
    vi.useFakeTimers({ toFake: ['Date'], now: NOON, shouldAdvanceTime: true, advanceTimeDelta: 2 });
    const store = await newStore();
    const server = await serveBoards({ ...store, ...options });
    const plant = (owner: number, score: number, board = 'daily-2026-03-14', ...more: number[]) =>
      plantRow(server.host.get(database), board, owner, score, ...more);
    const moderate = async (method: string, path: string) =>
      (await server.signed(`/api/board-moderation${path}`, { method })).json();
    return { ...server, store, plant, moderate, setup: await server.setupOf() };
  }

  test('an entry is listed, can be watched, and is renamed and deleted only by its owner', async () => {
    const { enter, setup, page, post, names, request, ownRows } = await start();
    const file = record(setup);
    const score = scoreOf(file);
    expect(await enter(file)).toEqual({ state: 'accepted', score, best: score, rank: 1, pilots: 1 });
    expect(await enter(file)).toMatchObject({ state: 'accepted', rank: 1 });
    expect(await enter(file, { owner: 2, name: 'Thief' })).toMatchObject({ state: 'refused', code: 'duplicate' });
    const { top, total } = await page();
    expect([total, top]).toMatchObject([1, [{ name: 'Ada', yours: true }]]);
    expect([await ownRows(1), await ownRows(2)]).toEqual([top, []]);

    const row = `board-rows/${top[0].id}`;
    const playback = files.open(new Uint8Array(await (await request(`/api/${row}/replay`)).arrayBuffer()), 'It').play();
    while (playback.step());
    expect([playback.mismatch, playback.run.outcome]).toEqual([undefined, 'won']);

    expect([
      (await post(`${row}/rename`, 2, { name: 'Thief' })).status,
      (await post(`${row}/delete`, 2)).status,
    ]).toEqual([404, 404]);
    await post(`${row}/rename`, 1, { name: `<b>'Zoe\u0308"; --` });
    expect(await names()).toEqual([`<b>'Zoë"; --`]);
    await post(`${row}/delete`, 1);
    expect([await names(), (await request(`/api/${row}/replay`)).status]).toEqual([[], 404]);
  });

  test('a page has the top and the rows near yours, the earlier of two equal scores first, and only your best', async () => {
    const { plant, page, enter, setup } = await start();
    for (let owner = 1; owner <= 9; owner++) {
      await plant(owner, owner === 7 ? 94_000 : 100_000 - owner * 1000);
      vi.advanceTimersByTime(1);
    }
    await plant(20, 500_000, undefined, 10, 2);
    const places = async (owner: number) => {
      const { top, near, total } = await page('top=3', owner);
      return [
        total,
        ...[top, near].map((rows) => rows.map(({ rank, name, yours }) => `${rank} ${name}${yours ? '*' : ''}`)),
      ];
    };
    const top = ['1 Pilot 1', '2 Pilot 2', '3 Pilot 3'];
    expect(await places(7)).toEqual([9, top, ['5 Pilot 5', '6 Pilot 6', '7 Pilot 7*', '8 Pilot 8', '9 Pilot 9']]);
    expect(await places(4)).toEqual([9, top, ['4 Pilot 4*', '5 Pilot 5', '6 Pilot 6']]);
    expect(await places(20)).toEqual([9, top, []]);
    expect(await enter(record(setup), { owner: 9 })).toMatchObject({
      score: scoreOf(record(setup)),
      best: 91_000,
      rank: 9,
    });
    await plant(9, 200_000);
    expect(await places(9)).toEqual([9, ['1 Pilot 9*', '2 Pilot 1', '3 Pilot 2'], []]);
  });

  test('a board keeps its setup through a publish and a restart, takes late entries for two days, and then goes', async () => {
    const { setup, store, stop } = await start();
    await stop();
    const { setupOf, enter, host, request } = await serveBoards(store, { 'Pilot.DAMAGE_TAKEN': 0.5 });
    expect(await setupOf()).toEqual(setup);
    const board = 'daily-2026-03-14';
    vi.setSystemTime(NOON + 2 * DAY_MS);
    expect((await setupOf()).tunables['Pilot.DAMAGE_TAKEN']).toBe(0.5);
    expect(await enter(record(setup), { board })).toMatchObject({ state: 'accepted' });
    vi.setSystemTime(NOON + 3 * DAY_MS);
    expect(await enter(record(setup, { course: 2 }), { board })).toMatchObject({ status: 422, code: 'board-closed' });

    const kept = openStore(host.get(database));
    const statusAfter = async (days: number) => {
      vi.setSystemTime(NOON + days * DAY_MS);
      await dropExpired(kept);
      return (await request(`/api/boards/${board}/rows`)).status;
    };
    expect([await statusAfter(30), await statusAfter(31)]).toEqual([200, 404]);
    expect(await kept.db.selectFrom('boards_replays').select('row_id').execute()).toEqual([]);
  });

  test('a full queue says when to come back, one address cannot fill it, and what waits outlives a restart', async () => {
    vi.stubEnv('FOURSHIP_BOARDS_QUEUE', '5');
    const { send, get, setup, worker, store, stop } = await start();
    worker.held = true;
    const answers = [];
    for (let owner = 1; owner <= 7; owner++) {
      answers.push(await send(record(setup, { course: owner }), { owner, name: `P${owner}`, operator: owner > 5 }));
      vi.advanceTimersByTime(1);
    }
    expect(answers.map(({ status }) => status)).toEqual([202, 202, 202, 202, 503, 202, 503]);
    const [seconds, { detail }] = [answers[6].headers.get('Retry-After'), await answers[6].json()];
    expect([Number(seconds) > 0, detail]).toEqual([true, expect.stringContaining(`Come back in ${seconds} s`)]);
    expect(await get(`board-tickets/${(await answers[5].clone().json()).ticket}`)).toEqual({
      state: 'waiting',
      ahead: 4,
    });
    await until(() => worker.started === 1);
    await stop();

    const next = await serveBoards(store);
    expect(await next.verdictOf(answers[5])).toMatchObject({ state: 'accepted' });
    expect((await next.names()).sort()).toEqual(['P1', 'P2', 'P3', 'P4', 'P6']);
  });

  test('an entry whose process has stalled is taken by another, and is listed once', async () => {
    const { send, setup, worker, store, host } = await start();
    worker.held = true;
    const answer = await send(record(setup));
    await until(() => worker.started === 1);
    const other = await serveBoards(store);
    const queue = openStore(host.get(database)).db.updateTable('boards_queue');
    await until(async () => (await queue.set({ claimed_until: '' }).execute(), other.worker.started > 0));
    expect(await other.verdictOf(answer)).toMatchObject({ state: 'accepted' });
    worker.held = false;
    expect(await other.verdictOf(send(record(setup, { course: 2 }), { owner: 2, name: 'Bo' }))).toMatchObject({
      state: 'accepted',
    });
    expect((await other.names()).sort()).toEqual(['Ada', 'Bo']);
  });

  test('an entry that ends its worker three times is refused, and the next is checked', async () => {
    const { enter, setup, worker } = await start();
    worker.broken = true;
    expect([await enter(record(setup)), worker.started]).toMatchObject([{ code: 'not-checked' }, 3]);
    worker.broken = false;
    expect(await enter(record(setup))).toMatchObject({ state: 'accepted' });
  });

  test('names pass a filter, which a plugin can replace', async () => {
    const stock = await start();
    const codeFor = async ({ send }: typeof stock, name: string) =>
      (await (await send(new Uint8Array(1), { name })).json()).code;
    for (const name of ['', '\u200b', 'x'.repeat(25), 'a\u202eb', 'a\0b\u0007'])
      expect(await codeFor(stock, name)).toBe('bad-name');
    for (const name of ['Sh1t pilot', 'fu\u200bck']) expect(await codeFor(stock, name)).toBe('name-refused');
    for (const name of ['Scunthorpe', '飛行士', '👩‍🚀']) expect(await codeFor(stock, name)).toBeUndefined();
    const own = await start({
      server: [{ id: 'own', provides: [nameFilter.replace(() => (name) => name !== 'Ada')] }],
    });
    expect([await codeFor(own, 'Ada'), await codeFor(own, 'Sh1t pilot')]).toEqual(['name-refused', undefined]);
  });

  test('an operator can hide a row or a name and bar an owner, and undo each', async () => {
    const { enter, plant, setup, moderate, names, request } = await start();
    const file = record(setup);
    await enter(file, { name: 'Rude Name' });
    await plant(2, 5);
    const [{ id, owner }] = (await moderate('GET', '?name=rudename')).rows;

    await moderate('PUT', `/hidden-rows/${id}`);
    expect([await names(), (await request(`/api/board-rows/${id}/replay`)).status]).toEqual([['Pilot 2'], 404]);
    expect(await enter(file)).toMatchObject({ code: 'row-hidden' });
    await moderate('PUT', `/barred-owners?owner=${owner}`);
    await moderate('DELETE', `/hidden-rows/${id}`);
    expect([await names(), await enter(file)]).toMatchObject([['Pilot 2'], { code: 'barred' }]);
    await moderate('DELETE', `/barred-owners?owner=${owner}`);
    await moderate('PUT', '/hidden-names?name=Rude+Name');
    expect([await names(), await enter(file, { owner: 3, name: 'RUDE  name' })]).toMatchObject([
      [null, 'Pilot 2'],
      { code: 'name-refused' },
    ]);
    expect(await moderate('GET', '?board=daily-2026-03-14')).toMatchObject({
      rows: [{ name: 'Rude Name', nameHidden: true, hidden: false, ownerBarred: false }, { nameHidden: false }],
      bans: [{ kind: 'name', value: 'rudename', by: 'console-token' }],
    });
    await moderate('DELETE', '/hidden-names?name=rudename');
    expect(await names()).toEqual(['Rude Name', 'Pilot 2']);
  });

  test('a hidden flight stays off once its row is deleted or replaced, until the board is cleared', async () => {
    const { enter, setup, moderate, post, names } = await start();
    const [deleted, replaced, kept] = [1, 2, 3].map((course) => record(setup, { course }));
    async function enterAndHide(file: typeof kept) {
      await enter(file);
      const [{ id }] = (await moderate('GET', '')).rows;
      await moderate('PUT', `/hidden-rows/${id}`);
      return id;
    }
    expect((await post(`board-rows/${await enterAndHide(deleted)}/delete`, 1)).status).toBe(200);
    await enterAndHide(replaced);
    await enter(kept, { name: 'Kept' });
    for (const file of [deleted, replaced])
      expect(await enter(file, { owner: 2 })).toMatchObject({ code: 'row-hidden' });
    expect(await names()).toEqual(['Kept']);
    await moderate('DELETE', '/boards/daily');
    expect(await enter(deleted)).toMatchObject({ state: 'accepted' });
  });

  test('a viewer only looks, an editor enters bots and hides, and an admin clears a board', async () => {
    const roles = (token: string) => Promise.resolve({ name: token, role: token as 'viewer' });
    const server = [
      { id: 'roles', provides: [operatorSources.fill({ load: async () => ({ default: () => roles }) })] },
    ];
    const { request, setup, verdictOf, live, setupOf, names } = await start({ server });
    const headers = { 'Fourship-Owner': '0'.repeat(32), 'Content-Type': 'application/vnd.fourship.upload' };
    const as = (role: string, method: string, path: string, body?: BodyInit) =>
      request(`/api/${path}`, { method, body, headers: { ...headers, Authorization: `Bearer ${role}` } });
    const enterBots = (role: string) =>
      verdictOf(as(role, 'POST', 'boards/daily/entries?name=Par', record(setup, { crew: [{ bot: true }] })));
    expect([await enterBots('viewer'), await enterBots('editor')]).toMatchObject([{ code: 'bots' }, { rank: 1 }]);

    live.values = { 'Pilot.DAMAGE_TAKEN': 0.5 };
    const answers = [
      await request('/api/board-moderation'),
      await as('viewer', 'GET', 'board-moderation'),
      await as('viewer', 'PUT', 'board-moderation/hidden-names?name=x'),
      await as('editor', 'DELETE', 'board-moderation/boards/daily'),
      await as('admin', 'DELETE', 'board-moderation/boards/daily'),
    ];
    expect(answers.map(({ status }) => status)).toEqual([401, 200, 403, 403, 200]);
    expect([await names(), (await setupOf()).tunables['Pilot.DAMAGE_TAKEN']]).toEqual([[], 0.5]);
  });

  test('over its limit, the store drops closed boards from the bottom, and then the bottom of the largest', async () => {
    vi.stubEnv('FOURSHIP_BOARDS_MB', '1');
    const { plant, enter, names, setupOf, host } = await start();
    const enterAndPrune = async (owner: number) => {
      await enter(record(await setupOf(), { course: owner }), { owner });
      await until(async () => (await storedBytes(openStore(host.get(database)).db)) <= 2 ** 20);
      return [await names('daily-2026-03-14'), await names('sector-open'), (await names()).length];
    };
    for (const owner of [1, 2]) await plant(owner, 10 - owner, undefined, 250_000);
    for (const owner of [3, 4]) await plant(owner, 10 - owner, 'sector-open', 300_000);
    vi.setSystemTime(NOON + DAY_MS);
    expect(await enterAndPrune(1)).toEqual([['Pilot 1'], ['Pilot 3', 'Pilot 4'], 1]);
    for (const owner of [5, 6]) await plant(owner, 10 - owner, 'sector-open', 300_000);
    expect(await enterAndPrune(2)).toEqual([[], ['Pilot 3', 'Pilot 4', 'Pilot 5'], 2]);
  });

  test('a backup brings back the boards, their replays and their bans', async () => {
    const { enter, setup, moderate, page, store, stop } = await start();
    await enter(record(setup));
    await moderate('PUT', '/hidden-names?name=Bo');
    const before = await page();
    await stop();
    const [file, target] = [join(temporaryFolder(), 'all.backup'), await newStore()];
    const flagsOf = (flags: object) => Object.entries(flags).flatMap(([flag, value]) => [`--${flag}`, value]);
    expect((await runTestCommand(['backup', file, ...flagsOf(store)], plugins)).code).toBe(0);
    expect((await runTestCommand(['restore', file, ...flagsOf(target)], plugins)).stderr).toBe('');
    const restored = await serveBoards(target);
    expect([await restored.page(), await restored.setupOf()]).toEqual([before, setup]);
    expect((await restored.request(`/api/board-rows/${before.top[0].id}/replay`)).status).toBe(200);
    expect(await restored.enter(record(setup), { name: 'Bo' })).toMatchObject({ code: 'name-refused' });
  });
}
