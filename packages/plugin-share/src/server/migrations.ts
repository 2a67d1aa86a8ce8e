import type { Database } from '@fourship/core/server';
import type { Migration } from 'kysely';

/** Times are milliseconds since 1970. The files are apart, so that noting a visit does not write them again. */
export type LinkTables = {
  share_links: {
    id: string;
    owner: string;
    /** Of the replay and the moment, so that sharing them twice makes one link. */
    digest: string;
    /** A link's document. */
    about: string;
    bytes: number;
    made_at: number;
    opened_at: number;
  };
  share_files: { link: string; name: string; content: Buffer };
};

/** The plugin's tables. Times are doubles because `pg` reads a bigint as text. */
export default function migrations(dialect: Database['dialect']): Record<string, Migration> {
  return {
    '001-links': {
      async up({ schema }) {
        await schema
          .createTable('share_links')
          .addColumn('id', 'text', (column) => column.primaryKey())
          .addColumn('owner', 'text', (column) => column.notNull())
          .addColumn('digest', 'text', (column) => column.notNull())
          .addColumn('about', 'text', (column) => column.notNull())
          .addColumn('bytes', 'integer', (column) => column.notNull())
          .addColumn('made_at', 'double precision', (column) => column.notNull())
          .addColumn('opened_at', 'double precision', (column) => column.notNull())
          .execute();
        await schema.createIndex('share_links_by_owner').on('share_links').column('owner').execute();
        await schema.createIndex('share_links_by_age').on('share_links').column('made_at').execute();
        await schema.createIndex('share_links_by_visit').on('share_links').columns(['opened_at', 'bytes']).execute();
        await schema
          .createTable('share_files')
          .addColumn('link', 'text', (column) => column.notNull())
          .addColumn('name', 'text', (column) => column.notNull())
          .addColumn('content', dialect === 'postgres' ? 'bytea' : 'blob', (column) => column.notNull())
          .addPrimaryKeyConstraint('share_files_key', ['link', 'name'])
          .execute();
      },
    },
  };
}
