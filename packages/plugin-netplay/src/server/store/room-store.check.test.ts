import { startPostgres } from '@fourship/kit/testing/server';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { afterAll, onTestFinished } from 'vitest';
import { testRoomStore } from './room-store.fixture.ts';

const postgres = await startPostgres();
afterAll(() => postgres.stop());

testRoomStore(async () => {
  const pool = new pg.Pool({ connectionString: await postgres.createDatabase() });
  // A pool has ended before its sockets have, so the last may still hear PostgreSQL stop.
  pool.on('error', () => undefined);
  const kysely = new Kysely<object>({ dialect: new PostgresDialect({ pool }) });
  onTestFinished(() => kysely.destroy());
  return { dialect: 'postgres', kysely };
});
