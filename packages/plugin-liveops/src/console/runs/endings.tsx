import { clockTime, ticksIn } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { RunsSummary } from '../../shared/run-summary.ts';
import { StackedBars } from '../parts/stacked-bars.tsx';
import { TallyTable } from './tally-table.tsx';

const OUTCOMES = [
  { outcome: 'lost', label: 'Lost', colour: '--danger' },
  { outcome: 'quit', label: 'Quit', colour: '--edge' },
  { outcome: 'won', label: 'Won', colour: '--accent' },
  { outcome: 'finished', label: 'Finished', colour: '--ink' },
] as const;

/** Where runs end: by their length, and by the game's own stages if it names any. */
export function Endings({ summary }: { readonly summary: RunsSummary }): VNode {
  const { endings, stages, total } = summary;
  const layers = useMemo(
    () =>
      OUTCOMES.filter(({ outcome }) => total[outcome] > 0).map(({ outcome, ...layer }) => ({
        ...layer,
        counts: endings.steps.map((step) => step[outcome]),
      })),
    [summary],
  );
  return (
    <section>
      <h2>Where runs end</h2>
      <div class="run-endings">
        <StackedBars
          title="Runs by length"
          names={endings.steps.map((_, step) => clockTime(ticksIn(step * endings.seconds)))}
          layers={layers}
          xLabel={`game time, in steps of ${endings.seconds} s`}
          yLabel="runs"
        />
        {stages.length > 0 && (
          <TallyTable
            heading="Stage"
            share="Ended here"
            rows={stages}
            runs={stages.reduce((sum, { runs }) => sum + runs, 0)}
          />
        )}
      </div>
    </section>
  );
}
