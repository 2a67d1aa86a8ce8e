import { freePort, startPostgres, startRedis, temporaryFolder } from '@fourship/kit/testing/server';
import { readFileSync } from 'node:fs';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import type { RoomClient } from '../client/room-client.ts';
import { readSigned, sendSigned } from '../testing/admin.fixture.ts';
import { agree, ask, enter, until } from '../testing/clients.fixture.ts';
import { startLinkProxy } from '../testing/link-proxy.fixture.ts';
import { bots, startBuiltServer, startNginx } from '../testing/programs.fixture.ts';
import { partyOf } from '../testing/room.fixture.ts';

const postgres = await startPostgres();
afterAll(() => postgres.stop());

/** Waits for each client's next snapshot, and checks that it is the same run, at most a second earlier. */
function watchRecovery(clients: RoomClient[]) {
  return Promise.all(
    clients.map(async (client) => {
      const before = client.mirror!;
      await client.until(() => client.mirror !== before);
      const { run, slots } = client.mirror!;
      expect([run.setup.seed, slots]).toEqual([before.run.setup.seed, before.slots]);
      expect(before.run.tick + before.backlog - run.tick).toBeLessThanOrEqual(60);
    }),
  ).then(async () => {
    await agree(...clients);
    expect(clients.map(({ tally }) => tally.desyncs)).toEqual(clients.map(() => 0));
  });
}

async function fly(hostUrl: string, ...guestUrls: string[]) {
  const clients = [await enter(hostUrl, { party: partyOf('Ada', 'Bo') })];
  for (const url of guestUrls) clients.push(await enter(url, { code: clients[0].code }));
  clients[0].start();
  await until(() => clients.every(({ mirror }) => mirror && mirror.run.tick > 150));
  return clients;
}

async function startCluster() {
  const redisPort = await freePort();
  const stopRedis = await startRedis(redisPort);
  const args = ['--database', await postgres.createDatabase(), '--redis', `redis://127.0.0.1:${redisPort}`];
  const [first, second] = [await startBuiltServer({ args }), await startBuiltServer({ args })];
  const site = readFileSync(new URL('../../../../deploy/nginx.conf', import.meta.url), 'utf8');
  const port = await freePort();
  await startNginx(
    site
      .replaceAll('game-1:4444', `127.0.0.1:${first.port}`)
      .replaceAll('game-2:4444', `127.0.0.1:${second.port}`)
      .replace('listen 80', `listen 127.0.0.1:${port}`),
    port,
  );
  return { first, second, front: `http://127.0.0.1:${port}`, redisPort, stopRedis };
}

const roomsHostedBy = async ({ url }: { url: string }) =>
  Number(/^fourship_rooms (\d+)/m.exec(await readSigned(url, '/metrics'))![1]);

test('after kill -9 and a restart, a full room is back in its seats, having lost at most a second', async () => {
  const data = temporaryFolder();
  const server = await startBuiltServer({ data });
  const clients = await fly(server.url, server.url, server.url);
  const recovered = watchRecovery(clients);
  await server.stop('SIGKILL');
  await startBuiltServer({ data, port: server.port });
  await recovered;
  expect((await ask(server.url, clients[0].code)).reason).toBe('full');
});

test("a code works through any process, and a dead one's rooms resume on another", async () => {
  const { first, second, front } = await startCluster();
  const opener = await ask(first.url);
  const clients = [await enter(front, { code: opener.code, token: opener.token })];
  for (const url of [second.url, front]) clients.push(await enter(url, { code: opener.code }));
  clients[0].start();
  await until(() => clients.every(({ mirror }) => mirror && mirror.run.tick > 150));
  expect([await roomsHostedBy(first), await roomsHostedBy(second)]).toEqual([1, 0]);
  expect(JSON.parse(await readSigned(second.url, '/api/rooms'))).toMatchObject([{ code: opener.code }]);

  const recovered = watchRecovery(clients);
  await first.stop('SIGKILL');
  await recovered;
  expect(await roomsHostedBy(second)).toBe(1);
  const report = JSON.parse((await bots(['--url', front, '--code', opener.code, '--seconds', '2', '--json'])).stdout);
  expect(report).toMatchObject({ joined: 1, desyncs: 0, refused: Array(3).fill(expect.stringContaining('full')) });
});

test('a new room goes to the process with most time, and one that is drained or stopped hands its rooms over', async () => {
  const { first, second, front } = await startCluster();
  const clients = await fly(front, front);
  const [busy, idle] = (await roomsHostedBy(first)) === 1 ? [first, second] : [second, first];
  const opener = await ask(busy.url);
  const lobby = await enter(front, { code: opener.code, token: opener.token });
  expect([await roomsHostedBy(busy), await roomsHostedBy(idle)]).toEqual([1, 1]);

  let recovered = watchRecovery(clients);
  expect(await (await sendSigned(busy.url, 'PUT', '/api/drain/process')).json()).toEqual({ draining: true, rooms: 0 });
  expect(await readSigned(busy.url, '/metrics')).toContain('fourship_room_handovers_total 1');
  expect((await fetch(`${busy.url}/readyz`)).status).toBe(503);
  await recovered;

  await sendSigned(busy.url, 'DELETE', '/api/drain/process');
  recovered = watchRecovery(clients);
  expect(await idle.stop()).toBe(0);
  await recovered;
  await until(async () => lobby.connection.status === 'connected' && (await roomsHostedBy(busy)) === 2);
});

test("orders given through one process reach another's rooms", async () => {
  const { first, second } = await startCluster();
  const ada = await enter(first.url);
  const bo = await enter(second.url, { code: ada.code });
  await sendSigned(second.url, 'PUT', '/api/drain');
  await sendSigned(second.url, 'DELETE', `/api/rooms/${bo.code}/seats/${bo.seat}`);
  await until(() => ada.lobby.draining && bo.connection.ending);
  expect((await ask(first.url)).reason).toBe('draining');
  await sendSigned(second.url, 'DELETE', `/api/rooms/${ada.code}`);
  await until(() => ada.connection.ending);
  expect([ada.connection.ending?.reason, bo.connection.ending?.reason]).toEqual(['closed', 'expelled']);
});

test.skipIf(process.platform === 'win32')('a process that wakes to find its room taken never advances it', async () => {
  const { first, second } = await startCluster();
  const clients = await fly(first.url, second.url);
  const pid = Number(/"pid":(\d+)/.exec(first.output())![1]);
  const [stranded, moved] = clients;
  const old = stranded.mirror!;
  const recovered = watchRecovery(clients);
  const movedFrom = moved.mirror;
  process.kill(pid, 'SIGSTOP');
  try {
    moved.connection.reconnect();
    await until(() => moved.mirror !== movedFrom);
  } finally {
    process.kill(pid, 'SIGCONT');
  }
  const lastHeard = old.run.tick + old.backlog;
  await recovered;
  expect(old.run.tick + old.backlog).toBe(lastHeard);
  await until(async () => (await roomsHostedBy(first)) === 0);
  expect(await roomsHostedBy(second)).toBe(1);
});

test.skipIf(process.platform === 'win32')('a join that times out between processes leaves no seat behind', async () => {
  const { first, second } = await startCluster();
  const ada = await enter(first.url);
  const pid = Number(/"pid":(\d+)/.exec(first.output())![1]);
  process.kill(pid, 'SIGSTOP');
  try {
    expect((await ask(second.url, ada.code)).reason).toBe('busy');
  } finally {
    process.kill(pid, 'SIGCONT');
  }
  // Requests reach the room in order, so the first has been read by the time that this one is.
  const party = partyOf('Bo', 'Cy', 'Di');
  expect((await enter(second.url, { code: ada.code, party })).seat).toBe(3);
});

test('runs go on while Redis is down, and can be joined again once it is back, empty', async () => {
  const { first, second, redisPort, stopRedis } = await startCluster();
  const clients = await fly(first.url, second.url);
  await stopRedis();
  await agree(...clients);
  await agree(...clients);
  await startRedis(redisPort);
  await until(async () => (await ask(second.url, clients[0].code)).status === 201);
  expect(clients.map(({ tally }) => tally.reconnectMs)).toEqual([[], []]);
});

test('a room waits while PostgreSQL is out of reach, and goes on where it was', async () => {
  const database = new URL(await postgres.createDatabase());
  const proxy = await startLinkProxy(Number(database.port));
  onTestFinished(proxy.stop);
  database.port = new URL(proxy.url).port;
  const { url } = await startBuiltServer({ args: ['--database', database.href] });
  expect((await fetch(`${url}/readyz`)).status).toBe(200);
  const [client] = await fly(url);
  const mirror = client.mirror!;
  proxy.state.blocked = true;
  proxy.cut();
  await until(() => mirror.starved);
  expect(await (await fetch(`${url}/readyz`)).json()).toMatchObject({ status: 503, reasons: ['store'] });
  proxy.state.blocked = false;
  await agree(client);
  expect(client.mirror).toBe(mirror);
});

test('a Redis that cannot be reached stops the server with one line that leaves out its password', async () => {
  const failure = startBuiltServer({ args: ['--redis', `redis://:hunter2@127.0.0.1:${await freePort()}`] });
  await expect(failure).rejects.toThrow(/Redis at 127\.0\.0\.1:\d+ cannot be reached/);
  await expect(failure).rejects.not.toThrow('hunter2');
});
