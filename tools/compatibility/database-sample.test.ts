import { formatHash } from '@fourship/core/sim';
import { openTestDatabase, runTestCommand, temporaryFolder } from '@fourship/kit/testing/server';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import server from 'virtual:fourship/server';
import sim from 'virtual:fourship/sim';
import { expect, onTestFinished, test, vi } from 'vitest';
import { agree, enter } from '../../packages/plugin-netplay/src/testing/clients.fixture.ts';
import { serveRooms } from '../../packages/plugin-netplay/src/testing/serve.fixture.ts';
import { decodeCheckpoint } from '../../packages/plugin-netplay/src/server/room/checkpoint.ts';
import { RoomRun } from '../../packages/plugin-netplay/src/server/room/room-run.ts';

const SAMPLES = new URL('../../apps/server/samples/', import.meta.url);

test("the first release's whole database opens in the full build, and its room flies on", async () => {
  // What the server that wrote the sample answered, and the token of its room's first seat.
  const was = JSON.parse(readFileSync(new URL('database-v1.json', SAMPLES), 'utf8'));
  const data = temporaryFolder();
  const file = join(data, 'fourship.sqlite');
  writeFileSync(file, readFileSync(new URL('database-v1.sqlite', SAMPLES)));
  // Rooms expire by SQLite's clock, and run reports by Node's.
  const { kysely } = openTestDatabase(data);
  await kysely
    .updateTable('netplay_rooms')
    .set({ leased_until: 0, expires_at: Date.now() + 600_000 })
    .execute();
  vi.setSystemTime(was.runs[0].at);
  onTestFinished(() => void vi.useRealTimers());

  const { url, signed, rooms, query } = await serveRooms({ data, server });
  expect(await (await signed('/api/tunables/history')).json()).toMatchObject(was.history);
  expect(await (await signed('/api/runs')).json()).toMatchObject(was.runs);
  expect(await rooms()).toMatchObject([
    { code: was.code, flying: true, tick: was.tick, mode: 'endless', difficulty: 'hard' },
  ]);
  const [{ checkpoint }] = await query('select checkpoint from netplay_rooms');
  const { run } = RoomRun.resume(sim, decodeCheckpoint(checkpoint as Buffer).run!);
  expect([run.tick, formatHash(run.hash())]).toEqual([was.tick, was.hash]);

  const couch = await enter(url, { code: was.code, token: was.token });
  await agree(couch);
  expect(couch.lobby.slots.map(({ holder, name }) => name || holder)).toEqual(['Zoë', 'Bo', 'Cy', 'bot']);
  expect([couch.mirror!.slots, couch.mirror!.run.setup]).toEqual([[0, 1], run.setup]);
  expect(couch.mirror!.names).toEqual(['Zoë', 'Bo', 'Cy', '']);
  expect(couch.mirror!.run.tick).toBeGreaterThan(was.tick);
});

test("the first release's database takes an overlay, and its history stays whole beneath it", async () => {
  const was = JSON.parse(readFileSync(new URL('database-v1.json', SAMPLES), 'utf8'));
  const data = temporaryFolder();
  writeFileSync(join(data, 'fourship.sqlite'), readFileSync(new URL('database-v1.sqlite', SAMPLES)));
  const { signed } = await serveRooms({ data, server });
  const body = JSON.stringify({ values: { 'Cards.XP_GAIN': 2 } });
  await signed('/api/overlays/double-xp', { method: 'PUT', body });

  const [newest, ...older] = await (await signed('/api/tunables/history')).json();
  expect(older).toEqual(was.history.map((revision: object) => ({ ...revision, by: 'console-token' })));
  expect([newest.values, newest.overlays]).toEqual([older[0].values, [expect.objectContaining({ name: 'double-xp' })]]);
});

test("a backup of the first release's database is restored row for row, and serves its history", async () => {
  const was = JSON.parse(readFileSync(new URL('database-v1.json', SAMPLES), 'utf8'));
  const [original, data] = [temporaryFolder(), temporaryFolder()];
  writeFileSync(join(original, 'fourship.sqlite'), readFileSync(new URL('database-v1.sqlite', SAMPLES)));
  const file = fileURLToPath(new URL('database-v1.backup', SAMPLES));
  expect((await runTestCommand(['restore', file, '--data', data], { server, sim })).stderr).toBe('');

  async function rowsIn(folder: string) {
    const { kysely } = openTestDatabase(folder);
    const tables = await kysely.introspection.getTables();
    return Promise.all(tables.map(async ({ name }) => [name, await kysely.selectFrom(name).selectAll().execute()]));
  }
  expect(await rowsIn(data)).toEqual(await rowsIn(original));
  const { signed } = await serveRooms({ data, server });
  expect(await (await signed('/api/tunables/history')).json()).toMatchObject(was.history);
});
