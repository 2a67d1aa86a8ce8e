import type { Database } from '@fourship/core/server';
import type { ColumnDataType, CreateIndexBuilder, CreateTableBuilder, Kysely, Migration } from 'kysely';

/** A type that ends in `?` may be null. */
type Columns = Readonly<Record<string, ColumnDataType | `${ColumnDataType}?`>>;

async function createTable({ schema }: Kysely<unknown>, name: string, key: string[], columns: Columns): Promise<void> {
  let table: CreateTableBuilder<string, string> = schema.createTable(name);
  for (const [column, declared] of Object.entries(columns)) {
    const type = declared.replace('?', '') as ColumnDataType;
    table = table.addColumn(column, type, (made) => (declared.endsWith('?') ? made : made.notNull()));
  }
  await table.addPrimaryKeyConstraint(`${name}_key`, key).execute();
}

/** Never edit one that has been released: add the next. */
export default function migrations(dialect: Database['dialect']): Record<string, Migration> {
  const blob = dialect === 'postgres' ? 'bytea' : 'blob';
  return {
    '001-boards': {
      // Large columns come last, since SQLite reads through a row to reach a column.
      async up(db: Kysely<unknown>) {
        await createTable(db, 'boards_boards', ['id'], {
          id: 'text',
          kind: 'text',
          sector: 'text?',
          sector_name: 'text?',
          opens_at: 'text',
          closes_at: 'text?',
          stamp: 'text',
          bytes: 'double precision',
          pinned: 'text',
        });
        await createTable(db, 'boards_rows', ['id'], {
          id: 'text',
          board: 'text',
          pilots: 'integer',
          hidden: 'integer',
          minus_score: 'double precision',
          entered_at: 'text',
          owner: 'text',
          name: 'text',
          name_key: 'text',
          flight_mark: 'text',
          bytes: 'integer',
          facts: 'text',
        });
        await createTable(db, 'boards_replays', ['row_id'], { row_id: 'text', file: blob });
        await createTable(db, 'boards_queue', ['ticket'], {
          ticket: 'text',
          board: 'text',
          owner: 'text',
          name: 'text',
          sender: 'text',
          from_operator: 'integer',
          queued_at: 'text',
          attempts: 'integer',
          claim: 'text',
          claimed_until: 'text',
          room_run: 'text?',
        });
        await createTable(db, 'boards_uploads', ['ticket'], { ticket: 'text', file: blob });
        await createTable(db, 'boards_verdicts', ['ticket'], {
          ticket: 'text',
          at: 'text',
          row_id: 'text?',
          score: 'double precision?',
          code: 'text?',
          reason_values: 'text?',
        });
        await createTable(db, 'boards_bans', ['kind', 'value'], {
          kind: 'text',
          value: 'text',
          by: 'text',
          at: 'text',
        });
        await createTable(db, 'boards_room_runs', ['id'], {
          id: 'text',
          touched_at: 'text',
          end_tick: 'integer?',
          end_hash: 'double precision?',
          crew_keys: 'text?',
          crew: 'text',
        });
        await createTable(db, 'boards_room_frames', ['run', 'from_tick'], {
          run: 'text',
          from_tick: 'integer',
          lost_ticks: 'double precision',
          frames: blob,
        });

        const index = (name: string, ...columns: string[]): CreateIndexBuilder<string> =>
          db.schema.createIndex(`boards_rows_${name}`).on('boards_rows').columns(columns);
        await index('order', 'board', 'pilots', 'hidden', 'minus_score', 'entered_at', 'id').execute();
        await index('owner', 'owner', 'board', 'pilots').unique().execute();
        await index('flight', 'flight_mark', 'board').unique().execute();
        await index('name', 'name_key').execute();
        await index('time', 'entered_at').execute();
      },
    },
    '002-hidden-flights': {
      up: (db: Kysely<unknown>) =>
        createTable(db, 'boards_hidden_flights', ['board', 'flight_mark'], { board: 'text', flight_mark: 'text' }),
    },
    '003-scores': {
      up: ({ schema }: Kysely<unknown>) =>
        schema
          .createIndex('boards_rows_score')
          .on('boards_rows')
          .columns(['board', 'pilots', 'hidden', 'minus_score'])
          .execute(),
    },
  };
}
