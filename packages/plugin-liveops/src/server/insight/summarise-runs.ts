import { compareText, TICKS_PER_SECOND } from '@fourship/core/sim';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ReportedOutcome, StoredRun } from '../../shared/run-report.ts';
import type { NamedTally, Quartiles, RunGroup, RunsSummary, Tally } from '../../shared/run-summary.ts';
import { quantile } from '../../shared/statistics.ts';
import type { Vocabulary } from './vocabulary.ts';

/** What a summary lists at most. More revisions or steps would not fit on an axis. */
const SHOWN = { revisions: 10, steps: 30, choices: 100, latest: 25 } as const;
/** Anybody may report any names. Of each kind of pick, and of stages, those that were met most recently are counted. */
const MOST_IDS = 2000;
const STEP_SECONDS = [5, 10, 30, 60, 120, 300, 600] as const;

/** Which of the period's runs to sum up. */
export interface Selection {
  readonly mode?: string;
  readonly bots: boolean;
}

type Counts = Record<keyof Tally, number>;

/** The numbers of the runs that share a revision or a pilot count. */
interface Group {
  readonly counts: Counts;
  readonly minutes: number[];
  readonly figures: Map<string, number[]>;
}

const noRuns = (): Counts => ({ runs: 0, won: 0, lost: 0, quit: 0, finished: 0 });
const noGroup = (): Group => ({ counts: noRuns(), minutes: [], figures: new Map() });

function count(counts: Counts, outcome: ReportedOutcome): void {
  counts.runs++;
  counts[outcome]++;
}

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, fresh: () => Value): Value {
  const value = map.get(key) ?? fresh();
  map.set(key, value);
  return value;
}

function countUnder(tallies: Map<string, Counts>, id: string, outcome: ReportedOutcome): void {
  if (tallies.size < MOST_IDS || tallies.has(id)) count(entryOf(tallies, id, noRuns), outcome);
}

/** Sorting takes long enough that rooms get a turn before each. */
async function sorted(values: readonly number[]): Promise<Float64Array> {
  await nextTurn();
  return new Float64Array(values).sort();
}

async function quartilesOf(values: readonly number[]): Promise<Quartiles> {
  const inOrder = await sorted(values);
  return [quantile(inOrder, 0.25), quantile(inOrder, 0.5), quantile(inOrder, 0.75)];
}

async function describeGroups(groups: ReadonlyMap<number, Group>): Promise<RunGroup[]> {
  const described: RunGroup[] = [];
  for (const [value, group] of [...groups].sort(([a], [b]) => a - b).slice(-SHOWN.revisions)) {
    const figures: Record<string, Quartiles> = {};
    for (const [id, values] of group.figures) figures[id] = await quartilesOf(values);
    described.push({ value, ...group.counts, minutes: await quartilesOf(group.minutes), figures });
  }
  return described;
}

function heaviest(tallies: ReadonlyMap<string, Tally>, weight: (counts: Tally) => number): NamedTally[] {
  return [...tallies]
    .sort(([aId, a], [bId, b]) => weight(b) - weight(a) || compareText(aId, bId))
    .slice(0, SHOWN.choices)
    .map(([id, counts]) => ({ id, ...counts }));
}

/** The steps are sized for all but the longest hundredth, which the last step takes in. */
async function endingsOf(
  lengths: readonly number[],
  outcomes: readonly ReportedOutcome[],
): Promise<RunsSummary['endings']> {
  const longest = lengths.length > 0 ? quantile(await sorted(lengths), 0.99) : 0;
  const seconds = STEP_SECONDS.find((step) => longest < step * SHOWN.steps) ?? Math.max(...STEP_SECONDS);
  const steps: Counts[] = [];
  await nextTurn();
  lengths.forEach((length, run) => {
    const step = Math.min(Math.floor(length / seconds), SHOWN.steps - 1);
    while (steps.length <= step) steps.push(noRuns());
    count(steps[step], outcomes[run]);
  });
  return { seconds, steps };
}

/** Sums up runs, which come newest first. Only their numbers are kept, since collecting whole reports would stop rooms. */
export async function summariseRuns(
  all: AsyncIterable<StoredRun>,
  { mode, bots }: Selection,
  names: Vocabulary,
): Promise<RunsSummary> {
  const modes = new Set<string>();
  const figures = new Set<string>();
  const flownBy = { people: 0, bots: 0 };
  const total = noRuns();
  const [byRevision, byPilots] = [new Map<number, Group>(), new Map<number, Group>()];
  const picks = names.picks.map((kind) => ({ ...kind, runs: 0, choices: new Map<string, Counts>() }));
  const stages = new Map<string, Counts>();
  const lengths: number[] = [];
  const outcomes: ReportedOutcome[] = [];
  const latest: StoredRun[] = [];

  function addTo(group: Group, run: StoredRun): void {
    count(group.counts, run.outcome);
    group.minutes.push(run.ticks / TICKS_PER_SECOND / 60);
    for (const { id } of names.figures) {
      const value = run.figures?.[id];
      if (value === undefined) continue;
      figures.add(id);
      entryOf(group.figures, id, (): number[] => []).push(value);
    }
  }

  function add(run: StoredRun): void {
    const { outcome, stage } = run;
    count(total, outcome);
    lengths.push(run.ticks / TICKS_PER_SECOND);
    outcomes.push(outcome);
    addTo(entryOf(byRevision, run.revision, noGroup), run);
    addTo(entryOf(byPilots, run.pilotCount, noGroup), run);
    for (const kind of picks) {
      const picked = new Set(run.picks?.[kind.id]);
      if (picked.size > 0) kind.runs++;
      for (const id of picked) countUnder(kind.choices, id, outcome);
    }
    if (stage !== undefined) countUnder(stages, stage, outcome);
    if (latest.length < SHOWN.latest) latest.push(run);
  }

  for await (const run of all) {
    modes.add(run.mode);
    if (mode !== undefined && run.mode !== mode) continue;
    flownBy[run.bots ? 'bots' : 'people']++;
    if ((run.bots ?? false) === bots) add(run);
  }

  return {
    modes: [...modes].sort().map((id) => names.modes.find((known) => known.id === id) ?? { id, label: id }),
    flownBy,
    total,
    figures: names.figures.filter(({ id }) => figures.has(id)),
    byRevision: await describeGroups(byRevision),
    byPilots: await describeGroups(byPilots),
    picks: picks
      .filter((kind) => kind.runs > 0)
      .map((kind) => ({ ...kind, choices: heaviest(kind.choices, (counts) => counts.runs) })),
    endings: await endingsOf(lengths, outcomes),
    stages: heaviest(stages, ({ lost, quit }) => lost + quit),
    latest,
  };
}
