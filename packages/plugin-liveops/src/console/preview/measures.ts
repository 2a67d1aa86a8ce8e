import type { TrialSample } from '@fourship/core/console';
import type { PilotSummary } from '@fourship/core/sim';
import { mean } from '../parts/statistics.ts';

/** One thing that a preview plots over time, and sums up for each run. */
export interface Measure {
  readonly title: string;
  readonly axis: string;
  readonly read: (sample: TrialSample) => number | undefined;
  /** After a run has ended, its last value still counts. Otherwise the run drops out of the plot. */
  readonly outlastsRun: boolean;
  /** What `sumUp` gives. */
  readonly figure: string;
  readonly sumUp: (values: readonly number[]) => number;
}

const last = (values: readonly number[]): number => values[values.length - 1];

function flying({ pilots, live, outcome }: TrialSample): PilotSummary[] {
  return outcome === 'lost' ? [] : pilots.filter(({ slot }) => live.includes(slot));
}

function widestGap(sample: TrialSample): number | undefined {
  const group = flying(sample);
  if (group.length < 2) return undefined;
  return Math.max(...group.flatMap((a) => group.map((b) => Math.hypot(a.x - b.x, a.y - b.y))));
}

function perPilot(read: (pilot: PilotSummary) => number): Measure['read'] {
  return ({ pilots }) => (pilots.length === 0 ? undefined : mean(pilots.map(read)));
}

/** In the order shown. */
export const MEASURES: readonly Measure[] = [
  {
    title: 'Survival',
    axis: 'pilots flying (%)',
    read: (sample) => (sample.pilots.length === 0 ? undefined : (100 * flying(sample).length) / sample.pilots.length),
    outlastsRun: true,
    figure: 'Time spent flying (%)',
    sumUp: mean,
  },
  {
    title: 'Level',
    axis: 'mean level',
    read: perPilot(({ level }) => level),
    outlastsRun: true,
    figure: 'Level at the end',
    sumUp: last,
  },
  {
    title: 'Enemy count',
    axis: 'enemies on the field',
    read: ({ enemies }) => enemies,
    outlastsRun: false,
    figure: 'Enemies, on average',
    sumUp: mean,
  },
  {
    title: 'Spread',
    axis: 'widest gap (units)',
    read: widestGap,
    outlastsRun: false,
    figure: 'Widest spread (units)',
    sumUp: (values) => Math.max(...values),
  },
  {
    title: 'Health',
    axis: 'mean health (hp)',
    read: perPilot(({ hp }) => hp),
    outlastsRun: true,
    figure: 'Health, on average (hp)',
    sumUp: mean,
  },
  {
    title: 'Kill count',
    axis: 'kills per pilot',
    read: perPilot(({ kills }) => kills),
    outlastsRun: true,
    figure: 'Kills per pilot',
    sumUp: last,
  },
];
