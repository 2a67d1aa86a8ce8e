import { formatHash } from '@fourship/core/sim';
import Sqlite from 'better-sqlite3';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import server from 'virtual:fourship/server';
import sim from 'virtual:fourship/sim';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../../../../../apps/server/src/serve/server.fixture.ts';
import { agree, enter } from '../../testing/clients.fixture.ts';
import { serveRooms } from '../../testing/serve.fixture.ts';
import { decodeCheckpoint } from '../room/checkpoint.ts';
import { Flight } from '../room/flight.ts';

const SAMPLES = new URL('../../../../../apps/server/samples/', import.meta.url);

test("the first release's whole database opens in the full build, and its room flies on", async () => {
  // What the server that wrote the sample answered, and the token of its room's first seat.
  const was = JSON.parse(readFileSync(new URL('database-v1.json', SAMPLES), 'utf8'));
  const data = temporaryFolder();
  const file = join(data, 'fourship.sqlite');
  writeFileSync(file, readFileSync(new URL('database-v1.sqlite', SAMPLES)));
  // Rooms expire by SQLite's clock, and run reports by Node's.
  new Sqlite(file).exec('update netplay_rooms set leased_until = 0, expires_at = (unixepoch() + 600) * 1000').close();
  vi.setSystemTime(was.runs[0].at);
  onTestFinished(() => void vi.useRealTimers());

  const { url, signed, rooms, query } = await serveRooms({ data, server });
  expect(await (await signed('/api/tunables/history')).json()).toMatchObject(was.history);
  expect(await (await signed('/api/runs')).json()).toMatchObject(was.runs);
  expect(await rooms()).toMatchObject([{ code: was.code, flying: true, tick: was.tick, difficulty: 'hard' }]);
  const [{ checkpoint }] = await query('select checkpoint from netplay_rooms');
  const { run } = Flight.resume(sim, decodeCheckpoint(checkpoint as Buffer).flight!);
  expect([run.tick, formatHash(run.hash())]).toEqual([was.tick, was.hash]);

  const couch = await enter(url, { code: was.code, token: was.token });
  await agree(couch);
  expect(couch.lobby.slots.map(({ holder, name }) => name || holder)).toEqual(['Zoë', 'Bo', 'Cy', 'bot']);
  expect([couch.mirror!.slots, couch.mirror!.run.setup]).toEqual([[0, 1], run.setup]);
  expect(couch.mirror!.run.tick).toBeGreaterThan(was.tick);
});
