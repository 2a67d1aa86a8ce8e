import type { Database } from '@fourship/core/server';
import { DAY_MS, VISIT_DAYS, type Cohort, type PlayerDay } from '../../shared/visit.ts';
import type { InsightTables } from './004-insight.ts';

/** How many players there were each day. */
export interface VisitStore {
  add(cohort: Cohort, now: Date): Promise<void>;
  /** Every day from today back to the first with a player. */
  days(now: Date): Promise<PlayerDay[]>;
  /** Drops the days that are past the limit. */
  prune(now: Date): Promise<void>;
}

const dayAgo = (now: Date, days: number): string => new Date(now.getTime() - days * DAY_MS).toISOString().slice(0, 10);

/** Keeps one count for each day and cohort. */
export function createVisitStore({ kysely }: Database): VisitStore {
  const tables = kysely.withTables<InsightTables>();
  return {
    async add(cohort, now) {
      await tables
        .insertInto('liveops_visits')
        .values({ day: dayAgo(now, 0), cohort, players: 1 })
        .onConflict((conflict) =>
          conflict
            .columns(['day', 'cohort'])
            .doUpdateSet((row) => ({ players: row('liveops_visits.players', '+', 1) })),
        )
        .execute();
    },
    async days(now) {
      const rows = await tables.selectFrom('liveops_visits').selectAll().orderBy('day').execute();
      const byDay = new Map<string, typeof rows>();
      for (const row of rows) byDay.set(row.day, [...(byDay.get(row.day) ?? []), row]);
      const days: string[] = [];
      while (rows.length > 0 && dayAgo(now, days.length) >= rows[0].day) days.push(dayAgo(now, days.length));
      const count = (ago: number, cohort?: Cohort): number => {
        const matching = (byDay.get(days[ago]) ?? []).filter((row) => row.cohort === (cohort ?? row.cohort));
        return matching.reduce((sum, { players }) => sum + players, 0);
      };
      return days.map((day, ago) => ({
        day,
        players: count(ago),
        newPlayers: count(ago, 'new'),
        backAfter1: ago >= 1 ? count(ago - 1, 'day-1') : null,
        backAfter7: ago >= 7 ? count(ago - 7, 'day-7') : null,
      }));
    },
    async prune(now) {
      await tables.deleteFrom('liveops_visits').where('day', '<=', dayAgo(now, VISIT_DAYS)).execute();
    },
  };
}
