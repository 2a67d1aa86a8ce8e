import { database, routes, serveOptions, sockets } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import type { Express, Response } from 'express';
import { sql } from 'kysely';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request as httpRequest, type Server } from 'node:http';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { freePort, startTestServer, temporaryFolder } from '../../testing/server/index.ts';

test('a port that is taken is named', async () => {
  const { port } = new URL((await startTestServer()).url);
  await expect(startTestServer({ port: Number(port) })).rejects.toThrow(`Port ${port} is already in use`);
});

test('a data folder that cannot be written is named', async () => {
  const file = join(temporaryFolder(), 'file');
  writeFileSync(file, '');
  await expect(startTestServer({ data: file })).rejects.toThrow(`the data folder ${file} (it is a file)`);
  await expect(startTestServer({ data: join(file, 'in') })).rejects.toThrow('data folder');
});

test.each<[string, (whole: Buffer) => Buffer]>([
  ['another kind of file', () => Buffer.alloc(1024, 'not a database')],
  ['short of a page', (whole) => whole.subarray(0, 4096)],
  ['cut short', (whole) => whole.subarray(0, 5000)],
  ['spoiled in its last page', (whole) => whole.fill(7, whole.length - 4096)],
])('a database that is %s is named and left as it is', async (_, spoil) => {
  const { host, stop, data } = await startTestServer({ data: join(temporaryFolder(), 'Zoë’s data #1') });
  await sql`create table apples as select 1 as n`.execute(host.get(database).kysely);
  await stop();
  const file = join(data, 'fourship.sqlite');
  const damage = spoil(readFileSync(file));
  writeFileSync(file, damage);
  await expect(startTestServer({ data })).rejects.toThrow(`${file} is damaged, or is not a database: restore a backup`);
  expect(readFileSync(file)).toEqual(damage);
});

test('a PostgreSQL that is away is named without its password', async () => {
  const starting = startTestServer({ database: `postgres://me:hunter2@127.0.0.1:${await freePort()}/game` });
  await expect(starting).rejects.toThrow(/Cannot use the PostgreSQL server.*ECONNREFUSED/);
  await expect(starting).rejects.not.toThrow('hunter2');
});

test('a request that offers HTTP/2, as Java and `curl --http2` do, is answered although sockets are served', async () => {
  const addSockets = async (_host: Host, server: Server) => {
    server.on('upgrade', (_request, socket) => socket.end('HTTP/1.1 418 Socket\r\n\r\n'));
    return () => undefined;
  };
  const provides = [sockets.fill({ load: async () => ({ default: addSockets }) })];
  const { url, signInLink } = await startTestServer({ server: [{ id: 'toy', provides }] });
  const statusOf = async (Upgrade: string, path: string, body?: string) => {
    const options = { method: body ? 'POST' : 'GET', headers: { Connection: 'Upgrade', Upgrade } };
    const [response] = await once(httpRequest(`${url}${path}`, options).end(body), 'response');
    return response.resume().statusCode;
  };
  expect(await statusOf('h2c', '/healthz')).toBe(200);
  expect(await statusOf('h2c', '/api/session', JSON.stringify({ code: signInLink.split('=')[1] }))).toBe(200);
  expect(await statusOf('WebSocket', '/healthz')).toBe(418);
});

test('a shutdown closes the sockets, answers what is under way, and closes the store last', async () => {
  const steps: string[] = [];
  let slow: Response | undefined;
  const addRoutes = (host: Host, app: Express) => {
    app.get('/slow', (_request, response) => void (slow = response));
    return async () => {
      const { rows } = await sql<{ journal_mode: string }>`pragma journal_mode`.execute(host.get(database).kysely);
      steps.push(`routes, with the store in ${rows[0].journal_mode} mode`);
    };
  };
  const addSockets = async (host: Host) => () => void steps.push(`sockets of ${host.get(serveOptions).publicUrl}`);
  const provides = [
    routes.fill({ load: async () => ({ default: addRoutes }) }),
    sockets.fill({ load: async () => ({ default: addSockets }) }),
  ];
  const { request, stop } = await startTestServer({
    server: [{ id: 'toy', provides }],
    publicUrl: 'https://a.example/',
  });
  const answer = request('/slow');
  await vi.waitUntil(() => slow, 60_000);
  const stopped = stop();
  await vi.waitUntil(() => steps.length > 0, 60_000);
  slow!.send('whole');
  expect(await (await answer).text()).toBe('whole');
  await stopped;
  expect(steps).toEqual(['sockets of https://a.example/', 'routes, with the store in wal mode']);
  await expect(request('/healthz')).rejects.toThrow();
});

test('a second server on a data folder is warned that the rooms are apart, but only while the first is up', async () => {
  const WARNING = 'Another Fourship server is using the data folder';
  const first = await startTestServer();
  const { data } = first;
  const [second, sharing] = [await startTestServer({ data }), await startTestServer({ data, redis: 'redis://unused' })];
  expect([first, second, sharing].map(({ log }) => log().includes(WARNING))).toEqual([false, true, false]);
  for (const server of [first, second, sharing]) await server.stop();
  expect((await startTestServer({ data })).log()).not.toContain(WARNING);
});
