import { database, migrations } from '@fourship/core/server';
import { sql, type Kysely } from 'kysely';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { runTestCommand, startTestServer, temporaryFolder } from '../../testing/server/index.ts';
import { pluginWith } from '../serve/store/migrate.fixture.ts';
import { PAGE_BYTES } from './catalog.ts';
import type { StoreFlags } from './open-store.ts';

const NOTE = `'); drop table trees; -- é🚀\n\u2028"$1 ?`;

/** A plugin with a counted key, a foreign key that points forwards in the alphabet, an index and a row of its own. */
const orchard = {
  id: 'orchard',
  provides: [
    migrations.fill({
      load: async () => ({
        default: (dialect: string) => ({
          '001': {
            async up(db: Kysely<object>) {
              const [key, bytes] = dialect === 'postgres' ? ['bigserial', 'bytea'] : ['integer', 'blob'];
              for (const statement of [
                `create table trees (id ${key} primary key, note text, weight double precision, big bigint, photo ${bytes})`,
                'create table fruit (tree bigint not null references trees (id), n integer default 7)',
                'create index fruit_by_tree on fruit (tree)',
                "insert into trees (note) values ('first')",
              ]) {
                await sql.raw(statement).execute(db);
              }
            },
          },
        }),
      }),
    }),
  ],
};

type Plugins = (typeof orchard | ReturnType<typeof pluginWith>)[];

export const run = (args: string[], { data, database: url }: StoreFlags, server: Plugins = [orchard]) =>
  runTestCommand([...args, '--data', data, ...(url ? ['--database', url] : [])], { server });

async function serve(store: StoreFlags, server: Plugins = [orchard]) {
  const running = await startTestServer({ ...store, server });
  const { kysely } = running.host.get(database);
  const query = async (text: string) => (await sql.raw<Record<string, unknown>>(text).execute(kysely)).rows;
  return { ...running, kysely, query };
}

/** Fills a store, and backs it up while it serves. */
export async function backUpOrchard(store: StoreFlags) {
  const { kysely, stop } = await serve(store);
  await sql`insert into trees (note, weight, big, photo) values (${NOTE}, ${0.1 + 0.2}, 9007199254740993, ${Buffer.of(0, 255)})`.execute(
    kysely,
  );
  await sql`with recursive c(n) as (select 1 union all select n + 1 from c where n < 6000) insert into fruit select 2, n from c`.execute(
    kysely,
  );
  const file = join(temporaryFolder(), 'Sauvegarde d’été');
  expect((await run(['backup', file, '--json'], store)).json).toMatchObject({ tables: { trees: 2, fruit: 6000 } });
  await stop();
  return file;
}

/** Checks that a store holds just what `backUpOrchard` saved, and that it still counts and checks its keys. */
export async function expectOrchard(store: StoreFlags, server?: Plugins) {
  const { query, stop } = await serve(store, server);
  expect(await query('select note, weight, cast(big as text) as big, photo from trees order by id')).toEqual([
    { note: 'first', weight: null, big: null, photo: null },
    { note: NOTE, weight: 0.1 + 0.2, big: '9007199254740993', photo: Buffer.of(0, 255) },
  ]);
  expect(await query('select cast(sum(n) as integer) as sum from fruit')).toEqual([{ sum: 3000 * 6001 }]);
  expect(await query("insert into trees (note) values ('next') returning cast(id as integer) as id")).toEqual([
    { id: 3 },
  ]);
  expect(await query('insert into fruit (tree) values (3) returning n')).toEqual([{ n: 7 }]);
  await expect(query('insert into fruit (tree) values (99)')).rejects.toThrow(/foreign key/i);
  await query('drop index fruit_by_tree');
  await stop();
}

/** What backups must do in every store. `emptyStore` gives the flags of a new one. */
export function testBackups(emptyStore: () => Promise<StoreFlags>) {
  test('a backup made while serving is restored whole, and only its owner can read it', async () => {
    const [file, store] = [await backUpOrchard(await emptyStore()), await emptyStore()];
    if (process.platform !== 'win32') expect(statSync(file).mode & 0o077).toBe(0);
    expect((await run(['restore', file], store)).stdout).toMatch(/^Restored \d+ rows in \d+ tables, as of .*\.\n$/);
    await expectOrchard(store);
  });

  test('blobs that fill several pages are all restored', async () => {
    const [from, to, file] = [await emptyStore(), await emptyStore(), join(temporaryFolder(), 'photos')];
    const { kysely } = await serve(from);
    const sizes = [5, PAGE_BYTES + 1, 7, 9];
    for (const size of sizes) await sql`insert into trees (photo) values (${Buffer.alloc(size)})`.execute(kysely);
    await run(['backup', file], from);
    await run(['restore', file], to);
    const rows = await (await serve(to)).query('select length(photo) as size from trees where id > 1 order by id');
    expect(rows.map(({ size }) => size)).toEqual(sizes);
  });

  test("a build that lacks a plugin still restores that plugin's tables", async () => {
    const [file, store] = [await backUpOrchard(await emptyStore()), await emptyStore()];
    expect((await run(['restore', file], store, [])).stderr).toBe('');
    await expectOrchard(store);
  });

  test('a backup holds one moment, however the server writes meanwhile', async () => {
    const store = await emptyStore();
    const file = await backUpOrchard(store);
    const { kysely } = await serve(store);
    let [done, writes] = [false, 0];
    const backup = run(['backup', file, '--json'], store).finally(() => (done = true));
    for (; !done; writes++) {
      await kysely.transaction().execute(async (db) => {
        await sql`insert into trees (note) values ('pair')`.execute(db);
        await sql`insert into fruit (tree) values (1)`.execute(db);
      });
      await new Promise(setImmediate);
    }
    const { tables } = (await backup).json as { tables: Record<string, number> };
    expect(tables.trees - 2).toBeLessThan(writes);
    expect(tables.trees - 2).toBe(tables.fruit - 6000);
  });

  test('restoring waits for the server to stop, keeps what it replaces, and leaves strangers alone', async () => {
    const store = await emptyStore();
    const file = await backUpOrchard(store);
    const build = [orchard, pluginWith('later', 'pears')];
    const server = await serve(store, [...build, pluginWith('stranger', 'beans')]);
    for (const table of ['pears', 'beans']) await server.query(`insert into ${table} values (1)`);
    expect(await run(['restore', file], store)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('stop every'),
    });
    await server.stop();

    const { previous } = (await run(['restore', file, '--json'], store, build)).json as { previous: string };
    await expectOrchard(store, build);
    async function rowsIn(table: string) {
      const { query, stop } = await serve(store, build);
      return query(`select n from ${table}`).finally(stop);
    }
    expect([await rowsIn('pears'), await rowsIn('beans')]).toEqual([[], [{ n: 1 }]]);
    expect((await run(['restore', previous], store, build)).stdout).toContain('What it held before is kept in');
    expect(await rowsIn('pears')).toEqual([{ n: 1 }]);
  });

  test('a file that cannot be restored is refused by its cause, and the store is as it was', async () => {
    const store = await emptyStore();
    const file = await backUpOrchard(store);
    const good = readFileSync(file);
    const edited = (from: string, to: string) => gzipSync(gunzipSync(good).toString().replace(from, to));
    const flipped = Buffer.from(good);
    flipped[flipped.length - 200] ^= 1;
    const cases: [string | Buffer, RegExp][] = [
      [good.subarray(0, -4), /damaged or cut short/],
      [flipped, /damaged or cut short/],
      ['', /is not a file as/],
      [gzipSync('{"format":"fourship-profile"}\n'), /is not a file as/],
      ['SQLite format 3\0', /is an SQLite file/],
      [edited('"version":1', '"version":2'), /newer release/],
      [edited('"001"', '"002"'), /newer release.*"002"/],
    ];
    for (const [contents, cause] of cases) {
      writeFileSync(file, contents);
      expect(await run(['restore', file], store)).toMatchObject({ code: 2, stderr: expect.stringMatching(cause) });
    }
    expect(readdirSync(store.data).filter((name) => name.startsWith('before'))).toEqual([]);
    // This one fails half way through, once the old tables have gone.
    writeFileSync(file, edited('"photo"', '"picture"'));
    expect((await run(['restore', file], store)).stderr).toMatch(/^Nothing was restored: .*picture/);
    await expectOrchard(store);
  });
}
