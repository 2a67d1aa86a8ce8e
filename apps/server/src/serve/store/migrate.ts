import { database, migrations, type Database } from '@fourship/core/server';
import { FourshipError, messageOf, type Host } from '@fourship/core/sim';
import { Migrator, sql, type Kysely, type Migration } from 'kysely';

type MigrationsByPlugin = Map<string, Record<string, Migration>>;

/** Names this project's advisory lock in PostgreSQL. Any fixed number would do. */
const LOCK_ID = 0x4f5348;

/** Brings the tables of this build's plugins up to date. Other plugins' tables are never touched. */
export async function migrate(host: Host): Promise<void> {
  const store = host.get(database);
  const byPlugin: MigrationsByPlugin = new Map();
  for (const { plugin, value } of host.owned(migrations)) {
    byPlugin.set(plugin, { ...byPlugin.get(plugin), ...(await value.load()).default(store.dialect) });
  }
  await alone(store, async () => {
    await refuseNewer(store.kysely, byPlugin);
    for (const [plugin, known] of byPlugin) {
      const { error } = await new Migrator({
        db: store.kysely,
        provider: { getMigrations: () => Promise.resolve(known) },
        migrationTableName: tableOf(plugin),
      }).migrateToLatest();
      if (error !== undefined) {
        throw new FourshipError(`The tables of the plugin "${plugin}" could not be updated: ${messageOf(error)}.`);
      }
    }
  });
}

function tableOf(plugin: string): string {
  return `${plugin.replace(/\W/g, '_')}_migrations`;
}

async function refuseNewer(kysely: Kysely<object>, byPlugin: MigrationsByPlugin): Promise<void> {
  const tables = (await kysely.introspection.getTables()).map(({ name }) => name);
  for (const [plugin, known] of byPlugin) {
    if (!tables.includes(tableOf(plugin))) continue;
    const { rows } = await sql<{ name: string }>`select name from ${sql.table(tableOf(plugin))}`.execute(kysely);
    const unknown = rows.find(({ name }) => !Object.hasOwn(known, name));
    if (!unknown) continue;
    throw new FourshipError(
      `The database is from a newer release: this build's "${plugin}" plugin lacks its migration "${unknown.name}". Update Fourship; nothing was changed.`,
    );
  }
}

/** Keeps out a second process that starts at the same moment. In SQLite it also makes the work all or nothing. */
async function alone({ dialect, kysely }: Database, work: () => Promise<void>): Promise<void> {
  if (dialect === 'postgres') {
    return kysely.transaction().execute(async (holder) => {
      await sql`select pg_advisory_xact_lock(${sql.lit(LOCK_ID)})`.execute(holder);
      await work();
    });
  }
  // SQLite has one connection, so everything that `work` does falls inside this transaction.
  await sql`begin immediate`.execute(kysely).catch((error: unknown) => {
    throw new FourshipError(`Cannot write the database in the data folder: ${messageOf(error)}.`);
  });
  try {
    await work();
    await sql`commit`.execute(kysely);
  } catch (error) {
    await sql`rollback`.execute(kysely);
    throw error;
  }
}
