import type { Side } from '@fourship/core/sim';

/** Nothing is judged until both sides have this many runs. */
export const MIN_RUNS_A_SIDE = 30;

/** A measured figure, and the interval that should hold the true one. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** `unclear` does not mean the same: the interval says how large a difference could still be there. */
export type Verdict = 'too-early' | 'unclear' | 'different';

/** One measure, on both sides. */
export interface Comparison {
  readonly label: string;
  /** `share` is from 0 to 1. */
  readonly unit: 'share' | 'seconds' | 'number';
  readonly runs: Readonly<Record<Side, number>>;
  /** Left out while it is too early. `difference` is on less off. */
  readonly estimates?: Readonly<Record<Side | 'difference', Estimate>>;
  readonly verdict: Verdict;
}

/** An overlay's two sides, compared. */
export interface Experiment {
  readonly runs: Readonly<Record<Side, number>>;
  /** The runs are split further from the overlay's share than chance explains. */
  readonly lopsided: boolean;
  readonly measures: readonly Comparison[];
  readonly verdict: Verdict;
}

/** What `GET /api/overlays/NAME/experiment` answers. */
export interface ExperimentAnswer extends Experiment {
  /** The runs that there are to choose from, in every mode. */
  readonly flownBy: { readonly people: number; readonly bots: number };
  readonly modes: readonly string[];
  /** Runs from when the overlay had other values or another share. They are not counted. */
  readonly setAside: number;
}
