import { database } from '@fourship/core/server';
import { sql } from 'kysely';
import { afterAll, expect, test, vi } from 'vitest';
import { startPostgres } from '../../../../../tools/testing/postgres.fixture.ts';
import { serveInTest } from '../server.fixture.ts';
import { testMigrations, testSimultaneousStarts } from './migrate.fixture.ts';

const postgres = await startPostgres();
afterAll(() => postgres.stop());
const emptyStore = async () => ({ database: await postgres.createDatabase() });

testMigrations(emptyStore);
testSimultaneousStarts(emptyStore);

test('the server outlives its connections to the database', async () => {
  const store = await emptyStore();
  const [first, second] = [await serveInTest(store), await serveInTest(store)];
  const others = sql`from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()`;
  await sql`select pg_terminate_backend(pid) ${others}`.execute(second.host.get(database).kysely);
  await vi.waitUntil(() => first.log().includes('lost a database connection'), 60_000);
  await expect
    .poll(async () => (await sql`select 1 as n`.execute(first.host.get(database).kysely)).rows)
    .toEqual([{ n: 1 }]);
});
