import type { ReportedOutcome, StoredRun } from './run-report.ts';

/** How many runs there are, and how many ended each way. */
export type Tally = Readonly<Record<'runs' | ReportedOutcome, number>>;

/** The lower quartile, the median and the upper quartile. */
export type Quartiles = readonly [number, number, number];

/** Something that the game names, with the words for it. */
export interface Labelled {
  readonly id: string;
  readonly label: string;
}

/** The runs that share a revision, or a pilot count. */
export interface RunGroup extends Tally {
  readonly value: number;
  readonly minutes: Quartiles;
  /** By the figure's id. One that none of these runs reported is left out. */
  readonly figures: Readonly<Partial<Record<string, Quartiles>>>;
}

/** The runs that share a pick, or a stage. */
export interface NamedTally extends Tally {
  readonly id: string;
}

/** One kind of pick. `runs` counts those that reported the kind at all. */
export interface PickSummary extends Labelled {
  readonly runs: number;
  /** The most picked first. */
  readonly choices: readonly NamedTally[];
}

/** What `GET /api/runs/summary` answers. */
export interface RunsSummary {
  /** Every mode that has runs in the period, whichever was asked for. */
  readonly modes: readonly Labelled[];
  /** How many runs of the mode and period were flown by people, and by bots alone. The rest is of one or the other. */
  readonly flownBy: { readonly people: number; readonly bots: number };
  readonly total: Tally;
  readonly figures: readonly Labelled[];
  /** In rising order. */
  readonly byRevision: readonly RunGroup[];
  readonly byPilots: readonly RunGroup[];
  readonly picks: readonly PickSummary[];
  /** Runs by length, in steps of `seconds` from 0. */
  readonly endings: { readonly seconds: number; readonly steps: readonly Tally[] };
  /** Where runs were lost or quit most comes first. */
  readonly stages: readonly NamedTally[];
  readonly latest: readonly StoredRun[];
}
