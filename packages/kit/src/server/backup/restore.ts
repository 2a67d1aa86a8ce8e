import { FourshipError, isFourshipError, type Host } from '@fourship/core/sim';
import { sql, type Kysely } from 'kysely';
import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { blame } from '../blame.ts';
import { inDataFolder, SQLITE_FILES } from '../serve/data-folder.ts';
import { migrationsOf, tableOf, type MigrationsByPlugin } from '../serve/store/migrate.ts';
import { saveStore, type BackupSummary } from './back-up.ts';
import { readHeader, readRows, type BackupHeader, type BackupRow } from './backup-file.ts';
import { PAGE_BYTES, type Catalog } from './catalog.ts';
import { withStore, type Store, type StoreFlags } from './open-store.ts';
import { rebuildTables, type Applied } from './rebuild-tables.ts';
import { refuseIfServing } from './refuse-if-serving.ts';

/** Well within what either store takes in one statement. */
const VALUES_PER_INSERT = 2000;

/** What was restored. */
export interface RestoreSummary extends BackupSummary {
  /** Where what the store held before is now, if it held anything. */
  readonly previous?: string;
}

/** `fourship restore`. The whole file is checked first, and the store changes in one transaction. */
export async function restore(host: Host, file: string, flags: StoreFlags): Promise<RestoreSummary> {
  const header = await readHeader(file);
  const known = await migrationsOf(host, flags.database === undefined ? 'sqlite' : 'postgres');
  const { applied, counts } = await survey(file, header, known);
  await refuseIfServing(flags);
  const aside = `before-restore-${new Date().toISOString().replace(/[:.]/g, '-')}`;
  const damaged = await moveAsideIfDamaged(flags, aside);

  async function replace(store: Store): Promise<RestoreSummary> {
    const { kysely, catalog, dialect } = store;
    const isEmpty = (await catalog.tables(kysely)).length === 0;
    const copy = isEmpty ? undefined : inDataFolder(flags.data, `${aside}.backup`, (path) => path);
    if (copy) await saveStore(store, copy);
    if (dialect === 'sqlite') await sql`pragma foreign_keys = off`.execute(kysely);
    await kysely
      .transaction()
      .execute(async (db) => {
        await rebuildTables({ db, catalog, dialect, header, known, applied });
        await catalog.whileFilling(db, header.tables, () => fill(db, catalog, header, readRows(file, header)));
      })
      .catch(async (error: unknown) => {
        // A commit whose answer was lost may have happened, so only a refusal of our own makes the copy needless.
        if (copy && isFourshipError(error)) await rm(copy);
        throw error;
      });
    return { file, store: store.name, at: header.at, tables: counts, previous: copy ?? damaged };
  }
  return withStore(flags, replace).catch(blame('Nothing was restored'));
}

/** Reads a backup to its end, and refuses one that is damaged or that a newer release made. */
async function survey(
  file: string,
  header: BackupHeader,
  known: MigrationsByPlugin,
): Promise<{ applied: Applied; counts: Record<string, number> }> {
  const counts = Object.fromEntries(header.tables.map(({ name }) => [name, 0]));
  const records = [...known.keys()].map(tableOf).filter((name) => name in counts);
  const applied = new Map(records.map((name): [string, string[]] => [name, []]));
  for await (const { table, cells } of readRows(file, header)) {
    const { name, columns } = header.tables[table];
    counts[name]++;
    applied.get(name)?.push(String(cells[columns.indexOf('name')]));
  }
  for (const [plugin, migrations] of known) {
    const unknown = applied.get(tableOf(plugin))?.find((name) => !Object.hasOwn(migrations, name));
    if (unknown === undefined) continue;
    throw new FourshipError(
      `${file} is from a newer release: this build's "${plugin}" plugin lacks its migration "${unknown}".`,
      { code: 'newer-version' },
    );
  }
  return { applied, counts };
}

/** A damaged SQLite file cannot be backed up, so it goes into a folder of its own as it is. Returns that folder. */
async function moveAsideIfDamaged(flags: StoreFlags, aside: string): Promise<string | undefined> {
  try {
    return await withStore(flags, () => Promise.resolve(undefined));
  } catch (error) {
    if (!isFourshipError(error) || error.code !== 'damaged') throw error;
  }
  const folder = inDataFolder(flags.data, aside, (path) => path);
  const cannotMove = blame(`Cannot move the damaged database to ${folder}`);
  await mkdir(folder).catch(cannotMove);
  // The log goes first, so that a failure cannot leave it beside a new store.
  for (const name of SQLITE_FILES.toReversed()) {
    if (existsSync(join(flags.data, name))) await rename(join(flags.data, name), join(folder, name)).catch(cannotMove);
  }
  return folder;
}

async function fill(
  db: Kysely<object>,
  { insertClause }: Catalog,
  { tables }: BackupHeader,
  rows: AsyncIterable<BackupRow>,
): Promise<void> {
  // A migration may have put rows in.
  for (const { name } of tables) await sql`delete from ${sql.id(name)}`.execute(db);
  let batch: BackupRow[] = [];
  let blobBytes = 0;
  async function flush(): Promise<void> {
    if (batch.length === 0) return;
    const { name, columns } = tables[batch[0].table];
    const into = sql`${sql.id(name)} (${sql.join(columns.map((column) => sql.id(column)))})`;
    const values = sql.join(batch.map(({ cells }) => sql`(${sql.join(cells)})`));
    await sql`insert into ${into} ${sql.raw(insertClause)} values ${values}`.execute(db);
    batch = [];
    blobBytes = 0;
  }
  for await (const row of rows) {
    const isFull = batch.length * row.cells.length >= VALUES_PER_INSERT || blobBytes >= PAGE_BYTES;
    if (row.table !== batch.at(0)?.table || isFull) await flush();
    batch.push(row);
    for (const cell of row.cells) if (Buffer.isBuffer(cell)) blobBytes += cell.length;
  }
  await flush();
}
