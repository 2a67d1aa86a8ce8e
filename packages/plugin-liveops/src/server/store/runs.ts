import type { Database } from '@fourship/core/server';
import { sql } from 'kysely';
import { RETENTION, type RunReport, type StoredRun } from '../../shared/run-report.ts';
import { DAY_MS } from '../../shared/visit.ts';
import type { Tables } from './migrations.ts';
import { inPages, type Page } from './pages.ts';

/** Rooms share the event loop, so reports are read this many at a time. */
const ROWS_A_TURN = 50;

/** Which reports to read. A field that is left out lets all through. */
export interface RunFilter {
  readonly mode?: string;
  /** Only runs that no person flew in, or only the others. */
  readonly bots?: boolean;
  /** Only runs that were on either side of this overlay. */
  readonly overlay?: string;
  readonly since?: Date;
  /** False leaves out the runs that were quit. */
  readonly quits?: boolean;
}

function passes(report: RunReport, { mode, bots, overlay, quits = true }: RunFilter): boolean {
  return (
    (quits || report.outcome !== 'quit') &&
    (mode === undefined || report.mode === mode) &&
    (bots === undefined || (report.bots ?? false) === bots) &&
    (overlay === undefined || Object.hasOwn(report.sides ?? {}, overlay))
  );
}

/** The reports of runs. */
export interface RunStore {
  add(report: RunReport, now: Date): Promise<void>;
  /** Newest first, a few at a time, from below the id `before`. */
  pages(filter?: RunFilter, before?: number): AsyncIterable<Page<StoredRun>>;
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
    async *pages(filter = {}, before) {
      const since = filter.since?.toISOString() ?? '';
      const newestFirst = tables.selectFrom('liveops_runs').selectAll().orderBy('id', 'desc').limit(ROWS_A_TURN);
      const rows = inPages(before, async (below) => {
        const page = await (below === undefined ? newestFirst : newestFirst.where('id', '<', below)).execute();
        // PostgreSQL gives its large numbers as text.
        return page.map((row) => ({ id: Number.parseInt(`${row.id}`), item: row }));
      });
      // The store does no filtering, since a query that matches few rows would read all the others in one go.
      for await (const page of rows) {
        yield page.flatMap(({ id, item: { report: text, at } }) => {
          const report = at >= since ? (JSON.parse(text) as RunReport) : undefined;
          if (!report || !passes(report, filter)) return [];
          return { id, item: Object.assign(report, { pilotCount: report.pilots.length, at }) };
        });
      }
    },
  };
}
