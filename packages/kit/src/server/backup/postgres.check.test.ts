import { afterAll, expect, test } from 'vitest';
import { startPostgres, temporaryFolder } from '../../testing/server/index.ts';
import { backUpOrchard, expectOrchard, run, testBackups } from './backup.fixture.ts';

const postgres = await startPostgres();
afterAll(() => postgres.stop());
const sqliteStore = () => ({ data: temporaryFolder() });
const postgresStore = async () => ({ ...sqliteStore(), database: await postgres.createDatabase() });

testBackups(postgresStore);

test('a backup moves a store from SQLite to PostgreSQL and back, if the build has its plugins', async () => {
  for (const [from, to] of [
    [sqliteStore(), await postgresStore()],
    [await postgresStore(), sqliteStore()],
  ]) {
    const file = await backUpOrchard(from);
    expect((await run(['restore', file], to, [])).stderr).toMatch(/No plugin in this build makes .*trees/);
    expect((await run(['restore', file], to)).stderr).toBe('');
    await expectOrchard(to);
  }
});
