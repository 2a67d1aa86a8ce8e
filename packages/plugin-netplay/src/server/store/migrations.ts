import type { Database } from '@fourship/core/server';
import type { Migration } from 'kysely';

/** The rooms, their runs' snapshots, and operators' orders about them. Times are milliseconds since 1970, as doubles because `pg` reads a bigint as text. */
export default function migrations(dialect: Database['dialect']): Record<string, Migration> {
  return {
    '001-rooms': {
      async up({ schema }) {
        await schema
          .createTable('netplay_rooms')
          .addColumn('code', 'text', (column) => column.primaryKey())
          .addColumn('creator', 'text', (column) => column.notNull())
          .addColumn('created_at', 'double precision', (column) => column.notNull())
          .addColumn('owner', 'text', (column) => column.notNull())
          .addColumn('revision', 'integer', (column) => column.notNull())
          .addColumn('leased_until', 'double precision', (column) => column.notNull())
          .addColumn('expires_at', 'double precision', (column) => column.notNull())
          .addColumn('seats', 'integer', (column) => column.notNull())
          .addColumn('summary', 'text', (column) => column.notNull())
          .addColumn('checkpoint', dialect === 'postgres' ? 'bytea' : 'blob', (column) => column.notNull())
          .execute();
        await schema.createIndex('netplay_rooms_by_creator').on('netplay_rooms').column('creator').execute();
      },
    },
    '002-orders': {
      async up({ schema }) {
        await schema
          .createTable('netplay_orders')
          .addColumn('kind', 'text', (column) => column.notNull())
          .addColumn('target', 'text', (column) => column.notNull())
          .addColumn('operator', 'text', (column) => column.notNull())
          .addColumn('given_at', 'double precision', (column) => column.notNull())
          .addColumn('expires_at', 'double precision')
          .addPrimaryKeyConstraint('netplay_orders_key', ['kind', 'target'])
          .execute();
      },
    },
    '003-snapshots': {
      async up({ schema }) {
        await schema
          .createTable('netplay_snapshots')
          .addColumn('code', 'text', (column) => column.notNull())
          .addColumn('id', 'text', (column) => column.notNull())
          .addColumn('revision', 'integer', (column) => column.notNull())
          .addColumn('bytes', dialect === 'postgres' ? 'bytea' : 'blob', (column) => column.notNull())
          .addPrimaryKeyConstraint('netplay_snapshots_key', ['code', 'id'])
          .execute();
      },
    },
  };
}
