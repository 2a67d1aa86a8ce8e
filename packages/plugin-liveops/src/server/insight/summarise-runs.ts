import { TICKS_PER_SECOND } from '@fourship/core/sim';
import type { StoredRun } from '../../shared/run-report.ts';
import type { Labelled, NamedTally, Quartiles, RunGroup, RunsSummary, Tally } from '../../shared/run-summary.ts';
import { quantile } from '../../shared/statistics.ts';
import type { Vocabulary } from './vocabulary.ts';

/** What a summary lists at most. More revisions or steps would not fit on an axis. */
const SHOWN = { revisions: 10, steps: 30, choices: 100, latest: 25 } as const;
const STEP_SECONDS = [5, 10, 30, 60, 120, 300, 600] as const;

/** Which of the period's runs to sum up. */
export interface Selection {
  readonly mode?: string;
  readonly bots: boolean;
}

function tally(runs: readonly StoredRun[]): Tally {
  const counts = { runs: runs.length, won: 0, lost: 0, quit: 0, finished: 0 };
  for (const { outcome } of runs) counts[outcome]++;
  return counts;
}

/** A run is in the group of each of its keys. */
function groupBy<Key>(runs: readonly StoredRun[], keysOf: (run: StoredRun) => readonly Key[]): Map<Key, StoredRun[]> {
  const groups = new Map<Key, StoredRun[]>();
  for (const run of runs) {
    for (const key of new Set(keysOf(run))) {
      const members = groups.get(key) ?? [];
      members.push(run);
      groups.set(key, members);
    }
  }
  return groups;
}

function quartilesOf(values: readonly number[]): Quartiles {
  return [quantile(values, 0.25), quantile(values, 0.5), quantile(values, 0.75)];
}

const secondsOf = ({ ticks }: StoredRun): number => ticks / TICKS_PER_SECOND;

function groupsBy(runs: readonly StoredRun[], by: 'revision' | 'pilotCount', figures: readonly Labelled[]): RunGroup[] {
  return [...groupBy(runs, (run) => [run[by]])]
    .sort(([a], [b]) => a - b)
    .slice(-SHOWN.revisions)
    .map(([value, members]) => ({
      value,
      ...tally(members),
      minutes: quartilesOf(members.map((run) => secondsOf(run) / 60)),
      figures: Object.fromEntries(
        figures.flatMap(({ id }) => {
          const values = members.flatMap((run) => run.figures?.[id] ?? []);
          return values.length > 0 ? [[id, quartilesOf(values)]] : [];
        }),
      ),
    }));
}

function talliesBy(
  runs: readonly StoredRun[],
  idsOf: (run: StoredRun) => readonly string[],
  weight: (counts: Tally) => number,
): NamedTally[] {
  return [...groupBy(runs, idsOf)]
    .map(([id, members]) => ({ id, ...tally(members) }))
    .sort((a, b) => weight(b) - weight(a) || a.id.localeCompare(b.id, 'en'))
    .slice(0, SHOWN.choices);
}

/** The steps are sized for all but the longest hundredth, which the last step takes in. */
function endingsOf(runs: readonly StoredRun[]): RunsSummary['endings'] {
  const longest = runs.length > 0 ? quantile(runs.map(secondsOf), 0.99) : 0;
  const seconds = STEP_SECONDS.find((step) => longest < step * SHOWN.steps) ?? Math.max(...STEP_SECONDS);
  const byStep = groupBy(runs, (run) => [Math.min(Math.floor(secondsOf(run) / seconds), SHOWN.steps - 1)]);
  const length = Math.max(-1, ...byStep.keys()) + 1;
  return { seconds, steps: Array.from({ length }, (_, step) => tally(byStep.get(step) ?? [])) };
}

/** Sums up runs, which are given newest first. */
export function summariseRuns(all: readonly StoredRun[], { mode, bots }: Selection, names: Vocabulary): RunsSummary {
  const ofMode = all.filter((run) => mode === undefined || run.mode === mode);
  const runs = ofMode.filter((run) => (run.bots ?? false) === bots);
  const byBots = ofMode.filter((run) => run.bots).length;
  const figures = names.figures.filter(({ id }) => runs.some((run) => run.figures?.[id] !== undefined));
  const picks = names.picks.map((kind) => {
    const picked = (run: StoredRun): readonly string[] => run.picks?.[kind.id] ?? [];
    const reported = runs.filter((run) => picked(run).length > 0);
    return { ...kind, runs: reported.length, choices: talliesBy(reported, picked, (counts) => counts.runs) };
  });
  return {
    modes: [...new Set(all.map((run) => run.mode))]
      .sort()
      .map((id) => names.modes.find((known) => known.id === id) ?? { id, label: id }),
    flownBy: { people: ofMode.length - byBots, bots: byBots },
    total: tally(runs),
    figures,
    byRevision: groupsBy(runs, 'revision', figures),
    byPilots: groupsBy(runs, 'pilotCount', figures),
    picks: picks.filter((kind) => kind.runs > 0),
    endings: endingsOf(runs),
    stages: talliesBy(
      runs,
      ({ stage }) => (stage === undefined ? [] : [stage]),
      ({ lost, quit }) => lost + quit,
    ),
    latest: runs.slice(0, SHOWN.latest),
  };
}
