import type { TrialResult, TrialSample } from '@fourship/core/console';
import { marginOfMean, mean } from '../parts/statistics.ts';
import type { Measure } from './measures.ts';

/** One seed, flown on the live values and on the draft. */
export interface Pair {
  readonly seed: number;
  readonly live: TrialResult;
  readonly draft: TrialResult;
}

/** The mean of some seeds, and their lowest and highest. */
export interface Spread {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

/** One side of a comparison. */
export interface Side {
  /** At each of the ticks; undefined where no run has a value. */
  readonly curve: readonly (Spread | undefined)[];
  readonly figure: Spread;
}

/** What the draft does to one measure. */
export interface Comparison {
  readonly measure: Measure;
  readonly live: Side;
  readonly draft: Side;
  /** The mean of draft less live, seed by seed, and its 95% margin. */
  readonly change: number;
  readonly margin: number;
  readonly verdict: 'No change' | 'Within noise' | 'Higher' | 'Lower';
}

/** About how many points a curve has. */
const POINTS = 120;

/** The ticks at which a trial of this length is sampled. */
export function sampleTicks(length: number): { readonly every: number; readonly ticks: number[] } {
  const every = Math.max(1, Math.ceil(length / POINTS));
  return {
    every,
    ticks: Array.from({ length: Math.ceil(length / every) + 1 }, (_, at) => Math.min(at * every, length)),
  };
}

/** Undefined where the measure does not apply, as spread does not to a lone pilot. */
export function compare(measure: Measure, pairs: readonly Pair[], ticks: readonly number[]): Comparison | undefined {
  const seeds = pairs.map(({ live, draft }) =>
    [live, draft].map(({ samples }) => seriesOf(measure, samples, ticks.length)),
  );
  const figures = seeds
    .map(whileBothLast)
    .filter(([values]) => values.length > 0)
    .map((sides) => sides.map(measure.sumUp));
  if (figures.length === 0) return undefined;

  const [live, draft] = [0, 1].map((side): Side => {
    const columns = ticks.map((_, at) => defined(seeds.map((sides) => sides[side][at])));
    return {
      curve: columns.map((values) => (values.length > 0 ? spreadOf(values) : undefined)),
      figure: spreadOf(figures.map((sides) => sides[side])),
    };
  });
  const changes = figures.map(([before, after]) => after - before);
  const [change, margin] = [mean(changes), marginOfMean(changes)];
  const direction = change > 0 ? 'Higher' : 'Lower';
  const verdict = changes.every((one) => one === 0)
    ? 'No change'
    : Math.abs(change) > margin
      ? direction
      : 'Within noise';
  return { measure, live, draft, change, margin, verdict };
}

function seriesOf(measure: Measure, samples: readonly TrialSample[], length: number): (number | undefined)[] {
  const final = samples.at(-1);
  const afterwards = measure.outlastsRun && final?.outcome !== 'running' ? final : undefined;
  return Array.from({ length }, (_, at) => samples.at(at) ?? afterwards).map(
    (sample) => sample && measure.read(sample),
  );
}

/** Otherwise a run that is lost sooner would seem to have had fewer enemies. */
function whileBothLast(sides: readonly (readonly (number | undefined)[])[]): number[][] {
  return sides.map((series) => defined(series.filter((_, at) => sides.every((other) => other[at] !== undefined))));
}

function defined(values: readonly (number | undefined)[]): number[] {
  return values.filter((value) => value !== undefined);
}

function spreadOf(values: readonly number[]): Spread {
  return { mean: mean(values), low: Math.min(...values), high: Math.max(...values) };
}
