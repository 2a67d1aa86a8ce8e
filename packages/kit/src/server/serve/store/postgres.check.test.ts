import { database } from '@fourship/core/server';
import { sql } from 'kysely';
import { afterAll, expect, test, vi } from 'vitest';
import { startPostgres, startTestServer } from '../../../testing/server/index.ts';
import { pluginWith, testMigrations, testSimultaneousStarts } from './migrate.fixture.ts';

const postgres = await startPostgres();
afterAll(() => postgres.stop());
const emptyStore = async () => ({ database: await postgres.createDatabase() });

testMigrations(emptyStore);
testSimultaneousStarts(emptyStore);

test('two servers can share one database, each in a schema of its own', async () => {
  const store = await emptyStore();
  const first = await startTestServer({ ...store, server: [pluginWith('a', 'apples', 'apricots')] });
  const { kysely } = first.host.get(database);
  await sql`create schema staging`.execute(kysely);
  await startTestServer({
    database: `${store.database}?options=--search_path%3Dstaging`,
    server: [pluginWith('a', 'apples')],
  });
  const staged = (await kysely.introspection.getTables()).filter(({ schema }) => schema === 'staging');
  expect(staged.map(({ name }) => name)).toEqual(['a_migrations', 'apples']);
});

test('a user who may not read the tables is told so in a sentence', async () => {
  const store = await emptyStore();
  const server = [pluginWith('a', 'apples')];
  await sql`create role guest login`.execute((await startTestServer({ ...store, server })).host.get(database).kysely);
  await expect(startTestServer({ database: store.database.replace('fourship@', 'guest@'), server })).rejects.toThrow(
    'Cannot use the database: permission denied for table a_migrations.',
  );
});

test('the server outlives its connections to the database', async () => {
  const store = await emptyStore();
  const [first, second] = [await startTestServer(store), await startTestServer(store)];
  const others = sql`from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()`;
  await sql`select pg_terminate_backend(pid) ${others}`.execute(second.host.get(database).kysely);
  await vi.waitUntil(() => first.log().includes('lost a database connection'), 60_000);
  await expect
    .poll(async () => (await sql`select 1 as n`.execute(first.host.get(database).kysely)).rows)
    .toEqual([{ n: 1 }]);
});
