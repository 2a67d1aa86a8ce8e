import { FourshipError } from '@fourship/core/sim';
import { sql, type Kysely, type Migration } from 'kysely';
import { tableOf, type MigrationsByPlugin } from '../serve/store/migrate.ts';
import type { BackupHeader } from './backup-file.ts';
import type { Store } from './open-store.ts';

/** By the name of each plugin's table of migrations: those that had run when a backup was made. */
export type Applied = ReadonlyMap<string, readonly string[]>;

/** The store's transaction, and what is to be made in it. */
interface Rebuild extends Pick<Store, 'catalog' | 'dialect'> {
  readonly db: Kysely<object>;
  readonly header: BackupHeader;
  readonly known: MigrationsByPlugin;
  readonly applied: Applied;
}

/**
 * Leaves a backup's tables as they were shaped when it was made. This build's migrations make those that they can, in
 * either kind of store, and the backup's own definitions the rest. Tables that neither knows are left alone.
 */
export async function rebuildTables(rebuild: Rebuild): Promise<void> {
  const { db, catalog, dialect, header, known, applied } = rebuild;
  const replaced = [...(await tablesOfBuild(rebuild)), ...header.tables.map(({ name }) => name)];
  await catalog.drop(
    db,
    (await namesIn(rebuild)).filter((name) => replaced.includes(name)),
  );
  for (const [plugin, migrations] of known) {
    const names = applied.get(tableOf(plugin));
    if (names) await migrate(db, plugin, migrations, names);
  }

  const made = await namesIn(rebuild);
  const rest = header.tables.filter(({ name }) => !made.includes(name));
  if (rest.length > 0 && header.dialect !== dialect) {
    const names = rest.map(({ name }) => name).join(', ');
    throw new FourshipError(
      `No plugin in this build makes the tables ${names}, so they can be restored only to the kind of store that they came from.`,
      { code: 'unknown-tables' },
    );
  }
  const isReference = (statement: string): number => Number(/^alter table .* FOREIGN KEY/.test(statement));
  const additions = rest
    .flatMap(({ definition }) => definition.slice(1))
    .sort((a, b) => isReference(a) - isReference(b));
  for (const statement of [...rest.map(({ definition }) => definition[0]), ...additions]) {
    await sql.raw(statement).execute(db);
  }
}

async function namesIn({ db, catalog }: Rebuild): Promise<string[]> {
  return (await catalog.tables(db)).map(({ name }) => name);
}

/** Found by running every migration on an emptied store, and undoing that. */
async function tablesOfBuild(rebuild: Rebuild): Promise<string[]> {
  const { db, catalog, known } = rebuild;
  await sql`savepoint trial`.execute(db);
  await catalog.drop(db, await namesIn(rebuild));
  for (const [plugin, migrations] of known) await migrate(db, plugin, migrations, Object.keys(migrations));
  const names = await namesIn(rebuild);
  await sql`rollback to savepoint trial`.execute(db);
  return names;
}

/** As Kysely's migrator would, which cannot run inside a transaction. The record of them comes with the backup's rows. */
async function migrate(
  db: Kysely<object>,
  plugin: string,
  migrations: Record<string, Migration>,
  names: readonly string[],
): Promise<void> {
  await db.schema
    .createTable(tableOf(plugin))
    .addColumn('name', 'varchar(255)', (column) => column.notNull().primaryKey())
    .addColumn('timestamp', 'varchar(255)', (column) => column.notNull())
    .execute();
  for (const name of names.toSorted()) await migrations[name].up(db);
}
