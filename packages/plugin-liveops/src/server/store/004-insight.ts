import type { Migration } from 'kysely';

/** The tables that this migration adds. Both hold counts, and no row is any one player's. */
export type InsightTables = {
  liveops_visits: { day: string; cohort: string; players: number };
  liveops_errors: { id: string; build: string; report: string; count: number; first_at: string; last_at: string };
};

/** Players by day and cohort, and errors by group and build. */
export const addInsight: Migration = {
  async up({ schema }) {
    await schema
      .createTable('liveops_visits')
      .addColumn('day', 'text', (column) => column.notNull())
      .addColumn('cohort', 'text', (column) => column.notNull())
      .addColumn('players', 'integer', (column) => column.notNull())
      .addPrimaryKeyConstraint('liveops_visits_key', ['day', 'cohort'])
      .execute();
    await schema
      .createTable('liveops_errors')
      .addColumn('id', 'text', (column) => column.notNull())
      .addColumn('build', 'text', (column) => column.notNull())
      .addColumn('report', 'text', (column) => column.notNull())
      .addColumn('count', 'integer', (column) => column.notNull())
      .addColumn('first_at', 'text', (column) => column.notNull())
      .addColumn('last_at', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('liveops_errors_key', ['id', 'build'])
      .execute();
  },
};
