import { database, routes, serveOptions, sockets } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import type { Express, Response } from 'express';
import { sql } from 'kysely';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { freePort } from '../../../../tools/testing/postgres.fixture.ts';
import { serveInTest, temporaryFolder } from './server.fixture.ts';

test('a port that is taken is named', async () => {
  const { port } = new URL((await serveInTest()).url);
  await expect(serveInTest({ port: Number(port) })).rejects.toThrow(`Port ${port} is already in use`);
});

test('a data folder that cannot be written is named', async () => {
  const file = join(temporaryFolder(), 'file');
  writeFileSync(file, '');
  await expect(serveInTest({ data: file })).rejects.toThrow(`the data folder ${file} (it is a file)`);
  await expect(serveInTest({ data: join(file, 'in') })).rejects.toThrow('data folder');
});

test('a damaged database is named and left as it is', async () => {
  const data = temporaryFolder();
  const damage = 'not a database'.repeat(99);
  writeFileSync(join(data, 'fourship.sqlite'), damage);
  await expect(serveInTest({ data })).rejects.toThrow(/fourship\.sqlite.*not a database/);
  expect(readFileSync(join(data, 'fourship.sqlite'), 'utf8')).toBe(damage);
});

test('a PostgreSQL that is away is named without its password', async () => {
  const starting = serveInTest({ database: `postgres://me:hunter2@127.0.0.1:${await freePort()}/game` });
  await expect(starting).rejects.toThrow(/Cannot use the PostgreSQL server.*ECONNREFUSED/);
  await expect(starting).rejects.not.toThrow('hunter2');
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
  const { request, stop } = await serveInTest({ server: [{ id: 'toy', provides }], publicUrl: 'https://a.example/' });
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
