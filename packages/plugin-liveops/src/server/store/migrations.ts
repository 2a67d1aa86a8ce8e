import type { Database } from '@fourship/core/server';
import type { Generated, Migration } from 'kysely';
import { addOperators } from './002-operators.ts';
import { addOverlays } from './003-overlays.ts';
import { addInsight } from './004-insight.ts';

/** The tables, as the migrations leave them. Times are ISO 8601 text, which sorts the same in both stores. */
export type Tables = {
  liveops_revisions: {
    revision: number;
    overrides: string;
    overlays: string;
    message: string;
    by: string;
    note: string;
    at: string;
  };
  liveops_runs: { id: Generated<number>; report: string; at: string };
};

/** Never edit one that has been released: add the next. */
export default function migrations(dialect: Database['dialect']): Record<string, Migration> {
  return {
    '001-revisions-and-runs': {
      async up({ schema }) {
        await schema
          .createTable('liveops_revisions')
          .addColumn('revision', 'integer', (column) => column.primaryKey())
          .addColumn('overrides', 'text', (column) => column.notNull())
          .addColumn('note', 'text', (column) => column.notNull())
          .addColumn('at', 'text', (column) => column.notNull())
          .execute();
        await schema
          .createTable('liveops_runs')
          .addColumn('id', dialect === 'postgres' ? 'bigserial' : 'integer', (column) => column.primaryKey())
          .addColumn('report', 'text', (column) => column.notNull())
          .addColumn('at', 'text', (column) => column.notNull())
          .execute();
        await schema.createIndex('liveops_runs_at').on('liveops_runs').column('at').execute();
      },
    },
    '002-operators': addOperators,
    '003-overlays': addOverlays,
    '004-insight': addInsight,
  };
}
