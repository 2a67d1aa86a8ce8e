import { database } from '@fourship/core/server';
import { tunableSource } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import type { TestServerOptions } from '../../../../../apps/server/src/serve/server.fixture.ts';
import { speed, toy } from '../../shared/toy.fixture.ts';
import { REPORT, serveLiveops } from '../liveops.fixture.ts';
import { createRunStore } from './runs.ts';

/** What must hold in every store. `emptyStore` gives the flags of a new one. */
export function testStore(emptyStore: () => Promise<TestServerOptions>) {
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
      { revision: 2, values: { 'Toy.LIVES': 5 }, note: '', at },
      { revision: 1, values: { 'Toy.SPEED': 0.1 + 0.2, 'Toy.LIVES': 4 }, note, at },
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

  test('reports past the retention limit are dropped, by count and by age', async () => {
    const { host } = await serveLiveops(await emptyStore());
    const runs = createRunStore(host.get(database), { days: 10, runs: 3 });
    const day = (n: number) => new Date(Date.UTC(2030, 0, n));
    const kept = async () => (await runs.list()).map(({ ticks }) => ticks);
    for (const n of [1, 2, 3, 4, 5]) await runs.add({ ...REPORT, ticks: n }, day(n));
    expect(await kept()).toEqual([5, 4, 3]);
    await runs.prune(day(14));
    expect(await kept()).toEqual([5, 4]);
  });
}
