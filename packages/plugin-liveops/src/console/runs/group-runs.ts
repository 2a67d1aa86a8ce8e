import { TICKS_PER_SECOND } from '@fourship/core/sim';
import type { StoredRun } from '../../shared/run-report.ts';
import { mean, quantile } from '../parts/statistics.ts';

/** The lower quartile, the median and the upper quartile. */
export type Quartiles = readonly [number, number, number];

/** The runs that share a revision, or a pilot count. */
export interface RunGroup {
  readonly value: number;
  readonly runs: number;
  readonly won: number;
  readonly minutes: Quartiles;
  /** Of each run's mean level. */
  readonly level: Quartiles;
}

/** In rising order of `by`. */
export function groupRuns(runs: readonly StoredRun[], by: 'revision' | 'pilotCount'): RunGroup[] {
  const groups = new Map<number, StoredRun[]>();
  for (const run of runs) {
    const members = groups.get(run[by]) ?? [];
    members.push(run);
    groups.set(run[by], members);
  }
  return [...groups]
    .sort(([a], [b]) => a - b)
    .map(([value, members]) => ({
      value,
      runs: members.length,
      won: members.filter(({ outcome }) => outcome === 'won').length,
      minutes: quartilesOf(members.map(({ ticks }) => ticks / TICKS_PER_SECOND / 60)),
      level: quartilesOf(members.map(({ pilots }) => mean(pilots.map(({ level }) => level)))),
    }));
}

function quartilesOf(values: readonly number[]): Quartiles {
  return [quantile(values, 0.25), quantile(values, 0.5), quantile(values, 0.75)];
}
