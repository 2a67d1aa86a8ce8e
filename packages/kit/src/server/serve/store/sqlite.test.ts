import { database, routes } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import type { Express } from 'express';
import { sql } from 'kysely';
import Libsql from 'libsql';
import { chmodSync, copyFileSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openTestDatabase, startTestServer, temporaryFolder } from '../../../testing/server/index.ts';
import { LOG_BYTES } from './fold-log.ts';
import { testMigrations } from './migrate.fixture.ts';

testMigrations(async () => ({ data: temporaryFolder() }));

/** A server that stores a blob of N bytes at `PUT /blobs/N`, and another program's connection to its file. */
async function serveBlobs() {
  const asked: string[] = [];
  const addRoutes = (host: Host, app: Express) => {
    app.put('/blobs/:bytes', async ({ params }, response) => {
      asked.push(params.bytes);
      await sql`insert into blobs values (${Buffer.alloc(Number(params.bytes))})`.execute(host.get(database).kysely);
      response.status(204).end();
    });
    return undefined;
  };
  const provides = [routes.fill({ load: async () => ({ default: addRoutes }) })];
  const server = await startTestServer({ server: [{ id: 'toy', provides }] });
  const query = async (text: string) => (await sql.raw(text).execute(server.host.get(database).kysely)).rows;
  await query('create table blobs (content blob)');
  const other = new Libsql(join(server.data, 'fourship.sqlite'));
  return {
    ...server,
    asked,
    query,
    other,
    put: (bytes: number) => server.request(`/blobs/${bytes}`, { method: 'PUT' }),
    seenByOther: () => other.prepare('select length(content) from blobs').pluck().all(),
  };
}

test("a write waits for another program's lock, while the server answers and reads", async () => {
  const { put, asked, request, query, other, seenByOther } = await serveBlobs();
  other.exec('begin immediate');
  const writing = put(3);
  await vi.waitUntil(() => asked.length > 0, 60_000);
  expect([(await request('/healthz')).status, await query('select content from blobs')]).toEqual([200, []]);
  other.exec('rollback');
  expect([(await writing).status, seenByOther()]).toEqual([204, [3]]);
  expect(await query('select content from blobs')).toEqual([{ content: Buffer.alloc(3) }]);
});

test('a server whose store takes no write is alive but not ready, until it does again', async () => {
  const { request, query } = await serveBlobs();
  await query('pragma query_only = 1');
  const answer = await request('/readyz');
  expect([answer.status, (await answer.json()).reasons, (await request('/healthz')).status]).toEqual([
    503,
    ['store'],
    200,
  ]);
  await query('pragma query_only = 0');
  await vi.waitUntil(async () => (await request('/readyz')).ok, 60_000);
});

test('a lock that is kept is named, and later writes are committed', async () => {
  const { put, query, other, seenByOther } = await serveBlobs();
  other.exec('begin immediate');
  let now = performance.now();
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  onTestFinished(() => clock.mockRestore());
  expect(await (await put(3)).json()).toMatchObject({ status: 503, code: 'server-store-busy' });
  other.exec('rollback');
  await query("insert into blobs values (x'0102')");
  expect(seenByOther()).toEqual([2]);
});

test('a full disk is named, and writes go on when there is room', async () => {
  const { put, query, seenByOther } = await serveBlobs();
  await query('pragma max_page_count = 4');
  const detail = expect.stringContaining('disk is full');
  expect(await (await put(100_000)).json()).toMatchObject({ status: 503, code: 'server-disk-full', detail });
  await query('pragma max_page_count = 1000');
  expect([(await put(100_000)).status, seenByOther()]).toEqual([204, [100_000]]);
});

test('a commit leaves the log as it is, and a long log is folded into the file afterwards', async () => {
  const { put, data, seenByOther } = await serveBlobs();
  const sizeOf = (ending: string) => statSync(join(data, `fourship.sqlite${ending}`)).size;
  const [before, half] = [sizeOf(''), LOG_BYTES / 2];
  await put(half);
  expect(sizeOf('')).toBe(before);
  await put(half);
  await vi.waitUntil(() => sizeOf('-wal') <= LOG_BYTES, 60_000);
  expect([sizeOf('') > LOG_BYTES, (await put(3)).status, seenByOther()]).toEqual([true, 204, [half, half, 3]]);
});

test('after a shutdown, the file alone holds everything', async () => {
  const { put, stop, data } = await serveBlobs();
  await put(3);
  await stop();
  const copy = temporaryFolder();
  copyFileSync(join(data, 'fourship.sqlite'), join(copy, 'fourship.sqlite'));
  expect((await sql`select 1 from blobs`.execute(openTestDatabase(copy).kysely)).rows).toHaveLength(1);
});

test('a boolean, or a query after closing, is an error and not the end of the process', async () => {
  const { kysely } = openTestDatabase();
  await expect(sql`select ${true}`.execute(kysely)).rejects.toThrow('no booleans');
  await kysely.destroy();
  await expect(sql`select 1`.execute(kysely)).rejects.toThrow();
});

test("a folder in the database's place is named", async () => {
  const data = temporaryFolder();
  mkdirSync(join(data, 'fourship.sqlite'));
  await expect(startTestServer({ data })).rejects.toThrow(/fourship\.sqlite in the data .*a folder has that name/);
});

// Root may write any file.
test.skipIf(process.getuid?.() === 0)('a database file that cannot be written is named', async () => {
  const { stop, data } = await startTestServer();
  await stop();
  chmodSync(join(data, 'fourship.sqlite'), 0o444);
  await expect(startTestServer({ data })).rejects.toThrow(/^Cannot write fourship\.sqlite .*permission is denied/);
});
