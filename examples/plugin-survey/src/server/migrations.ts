import type { Migration } from 'kysely';

/** One row for each answer, however many people give it. */
export default function migrations(): Record<string, Migration> {
  return {
    '001-counts': {
      up: ({ schema }) =>
        schema
          .createTable('survey_counts')
          .addColumn('answer', 'text', (column) => column.primaryKey())
          .addColumn('votes', 'integer', (column) => column.notNull())
          .execute(),
    },
  };
}
