import { DEFAULT_MIGRATION_LOCK_TABLE, sql } from 'kysely';
import type { Catalog, Cell, Table } from './catalog.ts';

const PAGE_ROWS = 5000;

/** SQLite's side of a backup. */
export const sqliteCatalog: Catalog = {
  beginSnapshot: 'begin deferred',
  insertClause: '',

  async tables(db) {
    const { rows } = await sql<{ name: string; columns: string; definition: string }>`
      select name,
        (select json_group_array(name) from pragma_table_info(t.name)) as columns,
        (select json_group_array(sql) from
          (select sql from sqlite_schema where tbl_name = t.name and sql is not null order by type <> 'table', name)
        ) as definition
      from pragma_table_list t
      where schema = 'main' and type in ('table', 'virtual') and substr(name, 1, 7) <> 'sqlite_' and name <> ${DEFAULT_MIGRATION_LOCK_TABLE}
      order by name`.execute(db);
    return rows.map(({ name, columns, definition }): Table => ({
      name,
      columns: JSON.parse(columns) as string[],
      definition: JSON.parse(definition) as string[],
    }));
  },

  async *rows(db, { name, columns }) {
    // An integer that a double cannot hold travels as text, which its column turns back.
    const cells = columns.map((column, index) => {
      const [id, safe] = [sql.id(column), sql.lit(Number.MAX_SAFE_INTEGER)];
      const isHuge = sql`typeof(${id}) = 'integer' and ${id} not between -${safe} and ${safe}`;
      return sql`case when ${isHuge} then cast(${id} as text) else ${id} end as ${sql.id(`c${index}`)}`;
    });
    for (let offset = 0; ; offset += PAGE_ROWS) {
      const page = sql`limit ${sql.lit(PAGE_ROWS)} offset ${sql.lit(offset)}`;
      const { rows } = await sql<Record<string, Cell>>`select ${sql.join(cells)} from ${sql.id(name)} ${page}`.execute(
        db,
      );
      yield rows.map((row) => columns.map((_, index) => row[`c${index}`]));
      if (rows.length < PAGE_ROWS) return;
    }
  },

  async drop(db, names) {
    for (const name of names) await sql`drop table ${sql.id(name)}`.execute(db);
  },

  // Foreign keys are off for the whole restore, since they cannot be switched inside a transaction.
  async whileFilling(db, _tables, fill) {
    const { rows: triggers } = await sql<{ name: string; definition: string }>`
      select name, sql as definition from sqlite_schema where type = 'trigger'`.execute(db);
    for (const { name } of triggers) await sql`drop trigger ${sql.id(name)}`.execute(db);
    await fill();
    for (const { definition } of triggers) await sql.raw(definition).execute(db);
  },
};
