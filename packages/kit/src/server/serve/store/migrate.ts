import { database, migrations, type Database } from '@fourship/core/server';
import { FourshipError, isFourshipError, messageOf, type Host } from '@fourship/core/sim';
import { Migrator, sql, type Kysely, type Migration } from 'kysely';

/** Each plugin's migrations, by name. */
export type MigrationsByPlugin = Map<string, Record<string, Migration>>;

/** Names this project's advisory lock in PostgreSQL. Any fixed number would do. */
const LOCK_ID = 0x4f5348;

/** Brings the tables of this build's plugins up to date. Other plugins' tables are never touched. */
export async function migrate(host: Host): Promise<void> {
  const store = host.get(database);
  const byPlugin = await migrationsOf(host, store.dialect);
  await alone(store, async () => {
    const schema = await schemaOf(store);
    await refuseNewer(store.kysely, schema, byPlugin);
    for (const [plugin, known] of byPlugin) {
      const { error } = await new Migrator({
        db: store.kysely,
        provider: { getMigrations: () => Promise.resolve(known) },
        migrationTableName: tableOf(plugin),
        migrationTableSchema: schema,
      }).migrateToLatest();
      if (error !== undefined) {
        throw new FourshipError(`The tables of the plugin "${plugin}" could not be updated: ${messageOf(error)}.`);
      }
    }
  }).catch((error: unknown) => {
    throw isFourshipError(error) ? error : new FourshipError(`Cannot use the database: ${messageOf(error)}.`);
  });
}

/** The migrations of this build's plugins. */
export async function migrationsOf(host: Host, dialect: Database['dialect']): Promise<MigrationsByPlugin> {
  const byPlugin: MigrationsByPlugin = new Map();
  for (const { plugin, value } of host.owned(migrations)) {
    byPlugin.set(plugin, { ...byPlugin.get(plugin), ...(await value.load()).default(dialect) });
  }
  return byPlugin;
}

/** Unless it is given a schema, Kysely takes a table of the same name in any other for its own. */
async function schemaOf({ dialect, kysely }: Database): Promise<string | undefined> {
  if (dialect === 'sqlite') return undefined;
  const { rows } = await sql<{ name: string | null }>`select current_schema() as name`.execute(kysely);
  return rows[0].name ?? undefined;
}

/** The table that records which of a plugin's migrations have run. */
export function tableOf(plugin: string): string {
  return `${plugin.replace(/\W/g, '_')}_migrations`;
}

async function refuseNewer(
  kysely: Kysely<object>,
  schema: string | undefined,
  byPlugin: MigrationsByPlugin,
): Promise<void> {
  const tables = (await kysely.introspection.getTables()).filter((table) => table.schema === schema);
  for (const [plugin, known] of byPlugin) {
    if (!tables.some(({ name }) => name === tableOf(plugin))) continue;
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
  await sql`begin immediate`.execute(kysely);
  try {
    await work();
    await sql`commit`.execute(kysely);
  } catch (error) {
    // After a full disk, SQLite has rolled back by itself.
    await sql`rollback`.execute(kysely).catch(() => undefined);
    throw error;
  }
}
