import type { Database } from '@fourship/core/server';
import { sql } from 'kysely';
import { RETENTION, type RunReport, type StoredRun } from '../../shared/run-report.ts';
import type { Tables } from './migrations.ts';

const DAY_MS = 86_400_000;

/** The reports of finished runs. */
export interface RunStore {
  add(report: RunReport, now: Date): Promise<void>;
  /** Newest first. */
  list(): Promise<StoredRun[]>;
  /** Drops what is past the retention limit. */
  prune(now: Date): Promise<void>;
}

/** Keeps no more than `retention` allows. */
export function createRunStore({ kysely }: Database, retention: { days: number; runs: number } = RETENTION): RunStore {
  const tables = kysely.withTables<Tables>();

  async function prune(now: Date): Promise<void> {
    const oldest = new Date(now.getTime() - retention.days * DAY_MS).toISOString();
    const lastToGo = sql<number>`(select max(id) from liveops_runs) - ${sql.lit(retention.runs)}`;
    await tables.deleteFrom('liveops_runs').where('at', '<', oldest).execute();
    await tables.deleteFrom('liveops_runs').where('id', '<=', lastToGo).execute();
  }

  return {
    prune,
    async add(report, now) {
      await tables
        .insertInto('liveops_runs')
        .values({ report: JSON.stringify(report), at: now.toISOString() })
        .execute();
      await prune(now);
    },
    async list() {
      const rows = await tables.selectFrom('liveops_runs').select(['report', 'at']).orderBy('id', 'desc').execute();
      return rows.map(({ report: text, at }) => {
        const report = JSON.parse(text) as RunReport;
        return { ...report, pilotCount: report.pilots.length, at };
      });
    },
  };
}
