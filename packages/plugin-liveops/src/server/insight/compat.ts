import type { StoredRun } from '../../shared/run-report.ts';
import { mean } from '../../shared/statistics.ts';

/**
 * A run as today's pages would have reported it. The first release's named no picks or figures but each pilot's hull,
 * weapons and level, and called it a win when a run of one of the `winless` modes ended.
 */
export function asOfToday(run: StoredRun, winless: ReadonlySet<string>): StoredRun {
  if (run.picks) return run;
  const { mode, outcome, pilots } = run;
  const named = (ids: string[]): string[] => [...new Set(ids)].filter((id) => id !== '');
  return {
    ...run,
    outcome: outcome === 'won' && winless.has(mode) ? 'finished' : outcome,
    picks: {
      weapon: named(pilots.flatMap(({ weapons }) => weapons.map(({ id }) => id))),
      hull: named(pilots.map(({ hull }) => hull)),
    },
    figures: run.figures ?? { level: mean(pilots.map(({ level }) => level)) },
  };
}
