import type { Database } from '@fourship/core/server';
import { sql } from 'kysely';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { RETENTION, type RunReport, type StoredRun } from '../../shared/run-report.ts';
import { DAY_MS } from '../../shared/visit.ts';
import type { Tables } from './migrations.ts';

/** Rooms share the event loop, so reports are parsed this many at a time. */
const PAGE = 1000;

/** Which reports to read. A field that is left out lets all through. */
export interface RunFilter {
  readonly mode?: string;
  /** Only runs that no person flew in, or only the others. */
  readonly bots?: boolean;
  /** Only runs that were on either side of this overlay. */
  readonly overlay?: string;
  readonly since?: Date;
}

function passes(report: RunReport, { mode, bots, overlay }: RunFilter): boolean {
  return (
    (mode === undefined || report.mode === mode) &&
    (bots === undefined || (report.bots ?? false) === bots) &&
    (overlay === undefined || Object.hasOwn(report.sides ?? {}, overlay))
  );
}

/** The reports of runs. */
export interface RunStore {
  add(report: RunReport, now: Date): Promise<void>;
  /** Newest first, with the runs that were quit. */
  list(filter?: RunFilter): Promise<StoredRun[]>;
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
    async list(filter = {}) {
      const newest = tables
        .selectFrom('liveops_runs')
        .selectAll()
        .where('at', '>=', filter.since?.toISOString() ?? '')
        .orderBy('id', 'desc')
        .limit(PAGE);
      const runs: StoredRun[] = [];
      for (let rows = await newest.execute(); rows.length > 0;) {
        for (const { report: text, at } of rows) {
          const report = JSON.parse(text) as RunReport;
          if (passes(report, filter)) runs.push({ ...report, pilotCount: report.pilots.length, at });
        }
        await nextTurn();
        rows = await newest.where('id', '<', rows[rows.length - 1].id).execute();
      }
      return runs;
    },
  };
}
