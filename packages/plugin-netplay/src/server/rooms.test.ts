import { summarise } from '@fourship/core/sim';
import { ships } from '@fourship/plugin-survival/contract';
import sim from 'virtual:fourship/sim';
import { expect, onTestFinished, test } from 'vitest';
import { TAG } from '../testing/tag.fixture.ts';
import { agree, ask, enter, until } from '../testing/clients.fixture.ts';
import { startLinkProxy } from '../testing/link-proxy.fixture.ts';
import { serveRooms } from '../testing/serve.fixture.ts';
import { partyOf } from '../testing/room.fixture.ts';

test("four clients share one room's waves and hashes, and a fifth is told that it is full", async () => {
  const server = await serveRooms();
  const clients = [await enter(server.url)];
  const { code } = clients[0];
  for (const name of ['Bo', 'Cy', '<b>Di</b>']) clients.push(await enter(server.url, { code, party: partyOf(name) }));
  await expect(enter(server.url, { code })).rejects.toMatchObject({
    reason: 'full',
    message: expect.stringContaining('room is full'),
  });
  await expect(enter(server.url, { code: 'CCCCCC' })).rejects.toMatchObject({ reason: 'no-such-room' });

  clients[1].send({ type: 'ready', ready: true });
  await until(() => clients[3].lobby.slots[1].ready && clients[3].lobby.slots.every(({ ping }) => ping > 0));
  clients[0].start();
  await until(() => clients.every(({ mirror }) => mirror && summarise(mirror.run).enemies > 0));
  await agree(...clients);
  expect(clients.map(({ tally }) => tally.desyncs)).toEqual([0, 0, 0, 0]);

  await until(async () => (await server.rooms())[0].flying);
  const rooms = await server.rooms();
  expect(rooms).toMatchObject([{ code, slots: ['Ada', 'Bo', 'Cy', '<b>Di</b>'].map((name) => ({ name })) }]);
  expect((await server.request('/api/rooms')).status).toBe(401);

  const stored = (await server.query('select * from netplay_rooms')).flatMap((row) => Object.values(row).map(String));
  const visible = [server.log(), await server.metrics(), JSON.stringify([rooms, clients[0].lobby]), ...stored].join();
  const tokens = new Set(clients.map(({ connection }) => connection.grant.token));
  expect(tokens.size).toBe(4);
  for (const token of tokens) expect(visible).not.toContain(token);
});

test('a cut link comes back to the same seat by itself, and a mismatch is resynced and counted', async () => {
  const server = await serveRooms();
  const proxy = await startLinkProxy(server.port);
  onTestFinished(proxy.stop);
  const ada = await enter(server.url);
  const bo = await enter(proxy.url, { code: ada.code, party: partyOf('Bo') });
  ada.start();
  await until(() => bo.mirror);
  proxy.state.blocked = true;
  proxy.cut();
  await until(() => bo.connection.status === 'reconnecting' && ada.mirror?.run.pilots.slots[1].parked);
  proxy.state.blocked = false;
  await until(() => bo.tally.reconnectMs.length === 1 && !ada.mirror!.run.pilots.slots[1].parked);
  expect(bo.mirror!.slots).toEqual([1]);

  bo.mirror!.run.state(ships)[1].kills = 999;
  await until(async () => (await server.metrics()).includes('fourship_room_resyncs_total{cause="mismatch"} 1'));
  await agree(bo);
  expect([ada.tally.desyncs, bo.tally.desyncs]).toEqual([0, 1]);
});

test('an invitation opened again is a new player; a duplicated tab takes the seat, and the older is told', async () => {
  const server = await serveRooms();
  const first = await enter(server.url);
  const { code, token } = first.connection.grant;
  expect((await enter(server.url, { code })).seat).not.toBe(first.seat);
  const duplicate = await enter(server.url, { code, token });
  await until(() => first.connection.ending);
  expect(first.connection.ending).toEqual({ reason: 'replaced', message: 'Your seat was taken over by another tab.' });
  expect([duplicate.seat, duplicate.isHost]).toEqual([first.seat, true]);
  expect((await ask(server.url, code, { token: 'made-up' })).reason).toBe('seat-lost');
});

test('a client whose sim plugins differ is told to reload, and one that differs only in what it draws is not', async () => {
  const server = await serveRooms();
  const { code } = await enter(server.url);
  const revised = sim.map((plugin) =>
    plugin.id === 'survival' ? { ...plugin, revision: plugin.revision + 1 } : plugin,
  );
  const extended = [...sim, { id: 'extra', revision: 1, start: () => undefined }];
  for (const plugins of [revised, extended]) {
    await expect(enter(server.url, { code }, plugins)).rejects.toThrow('reload to update');
    await expect(enter(server.url, {}, plugins)).rejects.toThrow('reload to update');
  }
  await enter(server.url, { code }, [...sim, { id: 'draws-only', revision: 1 }]);
});

test('an empty room leaves memory and waits for whoever comes, until it expires', async () => {
  const server = await serveRooms();
  const ada = await enter(server.url);
  const unloaded = async () =>
    (await server.query('select 1 from netplay_rooms where leased_until <= unixepoch() * 1000')).length;
  ada.leave();
  await until(async () => (await server.metrics()).includes('fourship_rooms 0'));
  const bo = await enter(server.url, { code: ada.code });
  expect(bo.isHost).toBe(true);
  bo.close();
  await until(unloaded);
  expect((await server.rooms())[0].expiresInSeconds).toBeGreaterThan(500);
  await server.query('update netplay_rooms set expires_at = expires_at - 600000');
  expect((await ask(server.url, ada.code)).reason).toBe('no-such-room');
});

test('a checkpoint from a newer release is refused by name, and left untouched', async () => {
  const server = await serveRooms();
  await server.query(`insert into netplay_rooms values ('CDF347', 'home', 0, 'old', 5, 0, 9e15, 1, '{}', x'03')`);
  const before = await server.query('select * from netplay_rooms');
  expect((await ask(server.url, 'CDF347')).detail).toContain('from a newer release (format 3');
  expect(await server.query('select * from netplay_rooms')).toEqual(before);
});

test('a page of another origin may ask for seats, and is told the public address', async () => {
  const server = await serveRooms({ publicUrl: 'https://play.example/' });
  const headers = { Origin: 'https://site.example', 'Access-Control-Request-Method': 'POST' };
  const preflight = await server.request('/api/rooms/CDF347/seats', { method: 'OPTIONS', headers });
  expect(preflight.headers.get('Access-Control-Allow-Headers')).toMatch(/content-type/i);
  const grant = await ask(server.url, undefined, {}, headers);
  expect(grant.headers.get('Access-Control-Allow-Origin')).toBe('*');
  expect(grant.publicUrl).toBe('https://play.example/');
});

test('while the store fails players are told so, and one who is turned away leaves no seat behind', async () => {
  const { url, query } = await serveRooms();
  const ada = await enter(url);
  const { code } = ada;
  await query("create trigger broken before update on netplay_rooms begin select raise(abort, 'no'); end");
  for (let tries = 0; tries < 3; tries++)
    expect(await ask(url, code)).toMatchObject({ status: 503, reason: 'cannot-save' });
  await until(() => ada.lobby.trouble === 'cannot-save');
  await query('drop trigger broken');
  const party = partyOf('Bo', 'Cy', 'Di');
  expect((await enter(url, { code, party })).code).toBe(code);
  await until(() => ada.lobby.trouble === 'none');
});

test('a full disk is named to whoever opens a room, and to those whose run has to wait', async () => {
  const { url, query, metrics } = await serveRooms();
  const ada = await enter(url);
  // SQLite takes no limit below the file's present size, and answers as it does on a full disk.
  await query('pragma max_page_count = 1');
  ada.start();
  await until(() => ada.lobby.trouble === 'disk-full');
  await until(async () => /^fourship_room_ticks_held_total [1-9]/m.test(await metrics()));
  await query(
    'create trigger grow after insert on netplay_rooms begin update netplay_rooms set checkpoint = zeroblob(99999) where code = new.code; end',
  );
  await expect(enter(url)).rejects.toThrow(/disk is full.*Your connection is fine/);
});

test('a run that needs a plugin which the new build lacks is ended with a word, and its lobby is kept', async () => {
  const plugins = [...sim, TAG];
  const first = await serveRooms({ sim: plugins });
  const before = await enter(first.url, { party: partyOf('Ada', 'Bo') }, plugins);
  before.send({ type: 'mode', choice: { mode: 'tag', options: {} } });
  before.start();
  await agree(before);
  const { code, token } = before.connection.grant;
  await first.stop();

  const second = await serveRooms({ data: first.data });
  expect(await second.rooms()).toMatchObject([{ code, flying: false, trouble: 'update' }]);
  await expect(enter(second.url, { code, token }, plugins)).rejects.toThrow('reload to update');
  const ada = await enter(second.url, { code, token });
  expect(ada.lobby).toMatchObject({ flying: false, trouble: 'update', mode: 'endless', host: before.seat });
  expect(ada.lobby.slots.map(({ name }) => name)).toEqual(['Ada', 'Bo', '', '']);
  ada.start();
  await agree(ada);
});

test('a server whose build has no mode for rooms starts, and says that it hosts none', async () => {
  const { url } = await serveRooms({ sim: [] });
  await expect(enter(url, {}, [])).rejects.toThrow('does not host rooms');
});
