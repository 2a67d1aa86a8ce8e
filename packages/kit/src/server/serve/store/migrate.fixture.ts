import { database, migrations } from '@fourship/core/server';
import type { Kysely, Migration } from 'kysely';
import { expect, test } from 'vitest';
import { startTestServer, type TestServerOptions } from '../../../testing/server/index.ts';

/** A plugin with one migration for each table. A table named `broken` is made, and then its migration fails. */
export function pluginWith(id: string, ...tables: string[]) {
  const making = (table: string): Migration => ({
    async up({ schema }: Kysely<object>) {
      await schema.createTable(table).addColumn('n', 'integer').execute();
      if (table === 'broken') throw new Error('it broke');
    },
  });
  const known = Object.fromEntries(tables.map((table, index) => [`${index}-${table}`, making(table)]));
  return { id, provides: [migrations.fill({ load: async () => ({ default: () => known }) })] };
}

/** Starts and stops a server, and lists the tables that it saw. */
async function tablesWith(store: TestServerOptions, ...server: ReturnType<typeof pluginWith>[]) {
  const { host, stop } = await startTestServer({ ...store, server });
  const tables = await host.get(database).kysely.introspection.getTables();
  await stop();
  return tables.map(({ name }) => name).sort();
}

/** The tests of migrations. `emptyStore` gives the flags of a new store. */
export function testMigrations(emptyStore: () => Promise<TestServerOptions>) {
  test("a reduced build opens a full build's data and leaves it whole", async () => {
    const store = await emptyStore();
    const full = [pluginWith('a', 'apples'), pluginWith('b-c', 'beans')];
    const tables = await tablesWith(store, ...full);
    expect(tables).toEqual(['a_migrations', 'apples', 'b_c_migrations', 'beans']);
    expect(await tablesWith(store, full[0])).toEqual(tables);
    expect(await tablesWith(store, ...full)).toEqual(tables);
  });

  test('a newer database is refused by name before any plugin changes it', async () => {
    const store = await emptyStore();
    const tables = await tablesWith(store, pluginWith('b', 'beans', 'berries'));
    await expect(tablesWith(store, pluginWith('a', 'apples'), pluginWith('b', 'beans'))).rejects.toThrow(
      /newer release.*"b".*"1-berries"/,
    );
    expect(await tablesWith(store)).toEqual(tables);
  });

  test('a migration that fails leaves nothing half made', async () => {
    const store = await emptyStore();
    await tablesWith(store, pluginWith('a', 'apples'));
    await expect(tablesWith(store, pluginWith('a', 'apples', 'broken'))).rejects.toThrow(/plugin "a".*it broke/);
    expect(await tablesWith(store)).toEqual(['a_migrations', 'apples']);
  });
}

/** Two connections of one process would block each other in SQLite, so this is for PostgreSQL. */
export function testSimultaneousStarts(emptyStore: () => Promise<TestServerOptions>) {
  test('servers that start together on an empty database migrate it once', async () => {
    const store = await emptyStore();
    const seen = await Promise.all([1, 2, 3].map(() => tablesWith(store, pluginWith('a', 'apples'))));
    expect(seen).toEqual(Array(3).fill(['a_migrations', 'apples']));
  });
}
