import type { TestServerOptions } from '@fourship/kit/testing/server';
import { expect, test } from 'vitest';
import { ask, enter, until } from '../testing/clients.fixture.ts';
import { partyOf } from '../testing/room.fixture.ts';
import { serveRooms } from '../testing/serve.fixture.ts';

/** What operators' orders must do on every database. `emptyStore` gives the flags of a new one. */
export function testOrders(emptyStore: () => Promise<TestServerOptions>) {
  async function serve(store?: TestServerOptions) {
    const flags = store ?? (await emptyStore());
    const server = await serveRooms({ ...flags, trustProxy: true });
    const order = (method: string, path: string, body?: object) =>
      server.signed(`/api/${path}`, { method, body: JSON.stringify(body) });
    const askFrom = (address: string, code?: string) => ask(server.url, code, {}, { 'X-Forwarded-For': address });
    return { ...server, flags, order, askFrom, read: async (path: string) => (await order('GET', path)).json() };
  }

  test('a closed room tells those in it, and those who come back to it', async () => {
    const { url, order, rooms } = await serve();
    const [ada, elsewhere] = [await enter(url), await enter(url)];
    ada.start();
    await until(() => ada.mirror);
    expect((await order('DELETE', `rooms/${ada.code.toLowerCase()}`)).status).toBe(204);
    await until(() => ada.connection.ending);
    expect(ada.connection.ending?.message).toBe('Whoever runs the server has closed this room.');
    await expect(enter(url, ada.connection.grant)).rejects.toMatchObject({ reason: 'closed' });
    expect(await rooms()).toMatchObject([{ code: elsewhere.code }]);
    expect((await order('DELETE', `rooms/${ada.code}`)).status).toBe(404);
  });

  test('a removed player is told, and their page cannot put them back, even if they were away', async () => {
    const { url, order, rooms } = await serve();
    const ada = await enter(url);
    const bo = await enter(url, { code: ada.code, party: partyOf('Bo') });
    await order('DELETE', `rooms/${ada.code}/seats/${ada.seat}`);
    await until(() => ada.connection.ending && bo.isHost);
    expect(ada.connection.ending?.reason).toBe('expelled');

    bo.close();
    await until(async () => (await rooms())[0].expiresInSeconds);
    await order('DELETE', `rooms/${bo.code}/seats/${bo.seat}`);
    await until(async () => (await rooms())[0].slots[1].holder === 'nobody');
    await expect(enter(url, bo.connection.grant)).rejects.toMatchObject({ reason: 'expelled' });
    expect((await order('DELETE', `rooms/${bo.code}/seats/${bo.seat}`)).status).toBe(404);
  });

  test("barring a player's address puts it out of every room, and keeps only it out, until that is lifted", async () => {
    const { url, order, read, askFrom, log } = await serve();
    const [ada, twin, other] = [await enter(url), await enter(url), await askFrom('192.0.2.9')];
    await order('POST', 'bars', { code: ada.code, seat: ada.seat, minutes: 10 });
    await until(() => ada.connection.ending && twin.connection.ending);
    expect([ada.connection.ending?.reason, twin.connection.ending?.reason]).toEqual(['barred', 'barred']);
    await expect(enter(url)).rejects.toThrow('Try again in 10 minutes.');
    await expect(enter(url, { code: other.code })).rejects.toMatchObject({ reason: 'barred' });
    expect((await askFrom('192.0.2.9', other.code)).status).toBe(201);
    expect(await read('bars')).toMatchObject([{ address: '127.0.0.1', by: 'console-token' }]);
    expect(JSON.stringify(await read('rooms')) + log()).not.toMatch(/127\.0\.0\.1|192\.0\.2\.9/);

    await order('DELETE', 'bars/127.0.0.1');
    expect((await askFrom('127.0.0.1')).status).toBe(201);
  });

  test("a typed address is barred with its household's network, and the bar runs out", async () => {
    const { order, read, askFrom, query } = await serve();
    await order('POST', 'bars', { address: ' [2001:DB8:0:1::9] ', minutes: 1 });
    await order('POST', 'bars', { address: '2001:db8::/56', minutes: 3 * 24 * 60 });
    expect(await askFrom('2001:db8:0:2::1')).toMatchObject({ status: 403, detail: expect.stringContaining('3 days') });
    expect((await order('DELETE', `bars/${encodeURIComponent('2001:db8::/56')}`)).status).toBe(204);

    await order('POST', 'bars', { address: '192.0.2.1', minutes: 1 });
    expect((await askFrom('192.0.2.1')).status).toBe(403);
    await query('update netplay_orders set expires_at = expires_at - 60000');
    expect([(await askFrom('192.0.2.1')).status, await read('bars')]).toEqual([201, []]);
    for (const bad of [{ address: '192.0.2.0/24' }, { address: '192.0.2.1', minutes: 0 }, { code: 'CCCCCC' }]) {
      expect((await order('POST', 'bars', { minutes: 1, ...bad })).status).toBe(422);
    }
  });

  test('a drain warns those in a room and opens no other, across a restart, until it is ended', async () => {
    const first = await serve();
    const ada = await enter(first.url);
    await first.order('PUT', 'drain');
    await until(() => ada.lobby.draining);
    ada.close();
    await first.stop();

    const { url, order, read, log } = await serve(first.flags);
    expect(log()).toContain('A drain is on');
    expect(await read('drain')).toMatchObject({ draining: true, by: 'console-token' });
    await expect(enter(url)).rejects.toMatchObject({ reason: 'draining' });
    const back = await enter(url, ada.connection.grant);
    await until(() => back.lobby.draining);
    await order('DELETE', 'drain');
    await until(() => !back.lobby.draining);
    expect((await ask(url)).status).toBe(201);
  });
}
