import { TICKS_PER_SECOND, type Side } from '@fourship/core/sim';
import { MIN_RUNS_A_SIDE, type Comparison, type Experiment } from '../../shared/experiment.ts';
import type { RunningOverlay } from '../../shared/overlays.ts';
import type { RunReport } from '../../shared/run-report.ts';
import type { Labelled } from '../../shared/run-summary.ts';
import { estimateDifference, estimateMean, isLopsided, MOST_INTERVALS, sampleOf } from './intervals.ts';

interface Measure extends Pick<Comparison, 'label' | 'unit'> {
  /** Undefined for a run that says nothing of it. */
  readonly of: (run: RunReport) => number | undefined;
}

const STOCK_MEASURES: readonly Measure[] = [
  {
    label: 'Wins',
    unit: 'share',
    of: ({ outcome }) => (outcome === 'won' || outcome === 'lost' ? Number(outcome === 'won') : undefined),
  },
  { label: 'Quits', unit: 'share', of: ({ outcome }) => Number(outcome === 'quit') },
  { label: 'Run length', unit: 'seconds', of: ({ ticks }) => ticks / TICKS_PER_SECOND },
];

/** A measure, and its values on each side. */
interface Measured extends Measure {
  readonly values: Record<Side, number[]>;
}

function compare({ label, unit, values }: Measured, intervals: number): Comparison {
  const [on, off] = [values.on, values.off].map((side) => sampleOf(side, unit === 'share'));
  const runs = { on: on.count, off: off.count };
  if (Math.min(runs.on, runs.off) < MIN_RUNS_A_SIDE) return { label, unit, runs, verdict: 'too-early' };
  const difference = estimateDifference(on, off, intervals);
  const estimates = { on: estimateMean(on), off: estimateMean(off), difference };
  // Sums of one fraction, of two lengths, can differ in their last digits.
  const noise = 1e-9 * Math.abs(off.mean);
  const verdict = difference.low > noise || difference.high < -noise ? 'different' : 'unclear';
  return { label, unit, runs, estimates, verdict };
}

/** Takes runs one at a time, and keeps only their numbers. */
export interface SidesComparison {
  add(run: RunReport): void;
  result(): Experiment;
}

/** Compares the runs on an overlay's two sides. Each run counts as one draw, since no report says whose it is. */
export function compareSides({ name, share }: RunningOverlay, figures: readonly Labelled[]): SidesComparison {
  const withValues = (measure: Measure): Measured => ({ ...measure, values: { on: [], off: [] } });
  const stock = STOCK_MEASURES.map(withValues);
  const own = figures.map(({ id, label }) => withValues({ label, unit: 'number', of: (run) => run.figures?.[id] }));
  const all = [...stock, ...own];
  const runs = { on: 0, off: 0 };
  return {
    add(run) {
      const side = run.sides?.[name];
      if (side !== 'on' && side !== 'off') return;
      runs[side]++;
      for (const { of, values } of all) {
        const value = of(run);
        if (value !== undefined) values[side].push(value);
      }
    },
    result() {
      const reported = own.filter(({ values }) => values.on.length + values.off.length > 0);
      const shown = [...stock, ...reported].slice(0, MOST_INTERVALS);
      const measures = shown.map((measure) => compare(measure, shown.length));
      const found = (['different', 'unclear'] as const).find((verdict) =>
        measures.some((each) => each.verdict === verdict),
      );
      return { runs, lopsided: isLopsided(runs.on, runs.off, share), measures, verdict: found ?? 'too-early' };
    },
  };
}
