import { DEFAULT_MIGRATION_LOCK_TABLE, sql, type RawBuilder } from 'kysely';
import { PAGE_BYTES, type Catalog, type Cell, type Table } from './catalog.ts';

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
    const lengths = columns.map((column) => sql`iif(typeof(${sql.id(column)}) = 'blob', length(${sql.id(column)}), 0)`);
    for (let offset = 0; ;) {
      const next = (count: number): RawBuilder<unknown> =>
        sql`from ${sql.id(name)} limit ${sql.lit(count)} offset ${sql.lit(offset)}`;
      const ahead = await sql<{
        bytes: number;
      }>`select ${sql.join(lengths, sql` + `)} as bytes ${next(PAGE_ROWS)}`.execute(db);
      if (ahead.rows.length === 0) return;
      let total = 0;
      const count = Math.max(1, ahead.rows.filter(({ bytes }) => (total += bytes) <= PAGE_BYTES).length);
      const { rows } = await sql<Record<string, Cell>>`select ${sql.join(cells)} ${next(count)}`.execute(db);
      yield rows.map((row) => columns.map((_, index) => row[`c${index}`]));
      offset += count;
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
