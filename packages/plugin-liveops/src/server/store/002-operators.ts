import type { Migration } from 'kysely';

/** A revoked operator's row stays, so that their token is told apart from a guess. Only `held_name` is cleared. */
export const addOperators: Migration = {
  async up({ schema }) {
    await schema
      .createTable('liveops_operators')
      .addColumn('token_hash', 'text', (column) => column.primaryKey())
      .addColumn('name', 'text', (column) => column.notNull())
      .addColumn('held_name', 'text', (column) => column.unique())
      .addColumn('role', 'text', (column) => column.notNull())
      .addColumn('added_at', 'text', (column) => column.notNull())
      .addColumn('added_by', 'text', (column) => column.notNull())
      .addColumn('revoked_at', 'text')
      .addColumn('revoked_by', 'text')
      .execute();
  },
};
