import type { TrialSample } from '@fourship/core/console';
import { shownIn, type Figure } from '@fourship/kit/sim';
import { mean } from '../parts/statistics.ts';

/** One thing that a preview plots over time, and sums up for each run. */
export interface Measure {
  readonly title: string;
  readonly axis: string;
  readonly read: (sample: TrialSample) => number | undefined;
  /** It is left out of a report in which no sample passes this, as survival is where nobody went down. */
  readonly showsIn?: (sample: TrialSample) => boolean;
  /** After a run has ended, its last value still counts. Otherwise the run drops out of the plot. */
  readonly outlastsRun: boolean;
  /** What `sumUp` gives. */
  readonly figure: string;
  readonly sumUp: (values: readonly number[]) => number;
}

const last = (values: readonly number[]): number => values[values.length - 1];

function flying({ pilots, live, outcome }: TrialSample): TrialSample['pilots'] {
  return outcome === 'lost' ? [] : pilots.filter(({ slot }) => live.includes(slot));
}

function widestGap(sample: TrialSample): number | undefined {
  const group = flying(sample);
  if (group.length < 2) return undefined;
  return Math.max(...group.flatMap((a) => group.map((b) => Math.hypot(a.x - b.x, a.y - b.y))));
}

const SURVIVAL: Measure = {
  title: 'Survival',
  axis: 'pilots flying (%)',
  read: (sample) => (sample.pilots.length === 0 ? undefined : (100 * flying(sample).length) / sample.pilots.length),
  showsIn: ({ live, pilots }) => live.length < pilots.length,
  outlastsRun: true,
  figure: 'Time spent flying (%)',
  sumUp: mean,
};

const SPREAD: Measure = {
  title: 'Spread',
  axis: 'widest gap (units)',
  read: widestGap,
  outlastsRun: false,
  figure: 'Widest spread (units)',
  sumUp: (values) => Math.max(...values),
};

function measureOf({ id, label, of, gauge = false, shownIn: places }: Figure): Measure {
  // One that is only for previews is left out while it stays at 0, as a boss's health does in a run with no boss.
  const isMinor = places?.includes('console') === false;
  const name = of === 'pilot' ? `${label} per pilot` : label;
  return {
    title: label,
    axis: name.toLowerCase(),
    read({ figures, pilotFigures }) {
      // A scenario has only the figures of the plugins that take part in it.
      const values = (of === 'run' ? [figures] : pilotFigures).filter((each) => Object.hasOwn(each, id));
      return values.length > 0 ? mean(values.map((each) => each[id])) : undefined;
    },
    showsIn: ({ figures, pilotFigures }) => !isMinor || [figures, ...pilotFigures].some((each) => each[id]),
    outlastsRun: !gauge || of === 'pilot',
    figure: `${name}, ${gauge ? 'on average' : 'at the end'}`,
    sumUp: gauge ? mean : last,
  };
}

/** What a preview measures, in the order shown: the figures that the game declares, and what any game has. */
export function measuresOf(declared: readonly Figure[]): Measure[] {
  const shown = new Set([...shownIn('console', declared), ...shownIn('preview', declared)]);
  return [...[...shown].map(measureOf), SURVIVAL, SPREAD];
}
