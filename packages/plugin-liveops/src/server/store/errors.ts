import type { Database } from '@fourship/core/server';
import { ERROR_LIMITS, type ErrorGroup, type ErrorReport } from '../../shared/error-report.ts';
import { DAY_MS } from '../../shared/visit.ts';
import { groupOfError } from '../insight/group-of-error.ts';
import type { InsightTables } from './004-insight.ts';
import { itemsIn, pagesOf } from './pages.ts';

/** The errors that games have met. */
export interface ErrorStore {
  add(report: ErrorReport, now: Date): Promise<void>;
  /** The most recently seen first. */
  groups(): Promise<ErrorGroup[]>;
  /** Resolves to whether there was such a group. */
  remove(id: string): Promise<boolean>;
  /** Drops what is past the limits. */
  prune(now: Date): Promise<void>;
}

/** Keeps one row for each error and build, with a count and the newest report. */
export function createErrorStore(
  { kysely }: Database,
  limits: { readonly kept: number; readonly days: number } = ERROR_LIMITS,
): ErrorStore {
  const tables = kysely.withTables<InsightTables>();
  const newestFirst = tables.selectFrom('liveops_errors').orderBy('last_at', 'desc');

  async function prune(now: Date): Promise<void> {
    const oldest = new Date(now.getTime() - limits.days * DAY_MS).toISOString();
    const firstToGo = newestFirst.select('last_at').limit(1).offset(limits.kept);
    await tables.deleteFrom('liveops_errors').where('last_at', '<', oldest).execute();
    await tables.deleteFrom('liveops_errors').where('last_at', '<=', firstToGo).execute();
  }

  return {
    prune,
    async add(error, now) {
      const { build, ...rest } = error;
      const newest = { report: JSON.stringify(rest), last_at: now.toISOString() };
      await tables
        .insertInto('liveops_errors')
        .values({ id: groupOfError(error), build, count: 1, first_at: newest.last_at, ...newest })
        .onConflict((conflict) =>
          conflict
            .columns(['id', 'build'])
            .doUpdateSet((row) => ({ ...newest, count: row('liveops_errors.count', '+', 1) })),
        )
        .execute();
      await prune(now);
    },
    async groups() {
      const groups = new Map<string, ErrorGroup>();
      for await (const row of itemsIn(pagesOf(await newestFirst.selectAll().execute()))) {
        const { id, build, count, first_at: firstAt, last_at: lastAt } = row;
        const report = JSON.parse(row.report) as Omit<ErrorReport, 'build'>;
        const group = groups.get(id) ?? { id, ...report, count: 0, firstAt, lastAt, builds: [] };
        groups.set(id, {
          ...group,
          count: group.count + count,
          firstAt: firstAt < group.firstAt ? firstAt : group.firstAt,
          builds: [...group.builds, { build, count, firstAt, lastAt }],
        });
      }
      return [...groups.values()];
    },
    async remove(id) {
      return (await tables.deleteFrom('liveops_errors').where('id', '=', id).returning('id').execute()).length > 0;
    },
  };
}
