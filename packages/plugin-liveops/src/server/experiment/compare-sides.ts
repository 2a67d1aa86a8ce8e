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

/** Those of the game's own figures that the reports have. */
function figureMeasures(declared: readonly Labelled[], runs: readonly RunReport[]): Measure[] {
  return declared
    .map(({ id, label }): Measure => ({ label, unit: 'number', of: ({ figures }) => figures?.[id] }))
    .filter(({ of }) => runs.some((run) => of(run) !== undefined));
}

function compare({ label, unit, of }: Measure, sides: Record<Side, RunReport[]>, intervals: number): Comparison {
  const [on, off] = [sides.on, sides.off].map((runs) =>
    sampleOf(
      runs.flatMap((run) => of(run) ?? []),
      unit === 'share',
    ),
  );
  const runs = { on: on.count, off: off.count };
  if (Math.min(runs.on, runs.off) < MIN_RUNS_A_SIDE) return { label, unit, runs, verdict: 'too-early' };
  const difference = estimateDifference(on, off, intervals);
  const estimates = { on: estimateMean(on), off: estimateMean(off), difference };
  // Sums of one fraction, of two lengths, can differ in their last digits.
  const noise = 1e-9 * Math.abs(off.mean);
  const verdict = difference.low > noise || difference.high < -noise ? 'different' : 'unclear';
  return { label, unit, runs, estimates, verdict };
}

/** Compares the runs on an overlay's two sides. Each run counts as one draw, since no report says whose it is. */
export function compareSides(
  { name, share }: RunningOverlay,
  figures: readonly Labelled[],
  reports: readonly RunReport[],
): Experiment {
  const [on, off] = ['on', 'off'].map((side) => reports.filter(({ sides }) => sides?.[name] === side));
  const shown = [...STOCK_MEASURES, ...figureMeasures(figures, reports)].slice(0, MOST_INTERVALS);
  const measures = shown.map((measure) => compare(measure, { on, off }, shown.length));
  const found = (['different', 'unclear'] as const).find((verdict) =>
    measures.some((each) => each.verdict === verdict),
  );
  return {
    runs: { on: on.length, off: off.length },
    lopsided: isLopsided(on.length, off.length, share),
    measures,
    verdict: found ?? 'too-early',
  };
}
