import { formatList } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { rounded } from '../parts/statistics.ts';
import { compare, sampleTicks, type Comparison, type Pair, type Spread } from './compare.ts';
import { ComparisonPlot } from './comparison-plot.tsx';
import type { Measure } from './measures.ts';
import type { FlownTrial } from './previewer.ts';

const FAILURES_SHOWN = 3;

interface ReportProps {
  readonly flown: FlownTrial;
  readonly measures: readonly Measure[];
  /** What was flown against the live values, in lower case. */
  readonly subject: string;
}

const isEffect = ({ verdict }: Pick<Comparison, 'verdict'>): boolean => verdict === 'Higher' || verdict === 'Lower';

/** What one trial showed: broken invariants, the plots with clear effects first, and the figures with their noise. */
export function TrialReport({ flown: { trial, pairs }, measures, subject }: ReportProps): VNode {
  const { ticks, comparisons } = useMemo(() => {
    const { ticks } = sampleTicks(trial.ticks);
    const samples = pairs.flatMap(({ live, draft }) => [...live.samples, ...draft.samples]);
    const telling = measures.filter(({ showsIn }) => !showsIn || samples.some(showsIn));
    return { ticks, comparisons: telling.flatMap((measure) => compare(measure, pairs, ticks) ?? []) };
  }, [trial, pairs]);
  const heading = subject[0].toUpperCase() + subject.slice(1);
  const clear = comparisons.filter(isEffect);
  const findings = clear.map(({ measure, verdict }) => `${verdict.toLowerCase()} ${measure.title.toLowerCase()}`);

  return (
    <section class="trial">
      <h2>{trial.label}</h2>
      <Failures pairs={pairs} side="draft" subject={`The ${subject} breaks`} />
      <Failures pairs={pairs} side="live" subject="The live values break" />
      <p>
        <strong>
          {clear.length > 0 ? `The ${subject} brings ${formatList(findings)}.` : 'No effect stands out from the noise.'}
        </strong>{' '}
        <span class="key live">Live</span> <span class="key draft">{heading}</span>{' '}
        <span class="muted">Lines are means of {pairs.length} seeds; bands reach the lowest and highest.</span>
      </p>
      <div class="plots">
        {[...new Set([...clear, ...comparisons])].map((comparison) => (
          <ComparisonPlot key={comparison.measure.title} comparison={comparison} ticks={ticks} />
        ))}
      </div>
      <div class="scrolls" role="group" aria-label={`Figures: ${trial.label}`} tabIndex={0}>
        <Figures comparisons={comparisons} heading={heading} />
      </div>
    </section>
  );
}

function Failures({
  pairs,
  side,
  subject,
}: {
  pairs: readonly Pair[];
  side: 'live' | 'draft';
  subject: string;
}): VNode | null {
  const failed = pairs.filter((pair) => pair[side].failures.length > 0);
  if (failed.length === 0) return null;
  return (
    <div role="alert">
      <strong>
        {subject} an invariant on {failed.length} of {pairs.length} seeds.
      </strong>
      {failed.slice(0, FAILURES_SHOWN).map((pair) => (
        <div key={pair.seed}>
          Seed {pair.seed}, {pair[side].failures.join('; ')}
        </div>
      ))}
    </div>
  );
}

function Figures({
  comparisons,
  heading,
}: {
  readonly comparisons: readonly Comparison[];
  readonly heading: string;
}): VNode {
  const cell = ({ mean, low, high }: Spread): VNode => (
    <td class="number">
      {rounded(mean)}{' '}
      <span class="muted">
        ({rounded(low)} to {rounded(high)})
      </span>
    </td>
  );
  return (
    <table>
      <thead>
        <tr>
          <th>Figure</th>
          <th class="number">Live (range of seeds)</th>
          <th class="number">{heading} (range of seeds)</th>
          <th class="number">Change ± 95% margin</th>
          <th>Verdict</th>
        </tr>
      </thead>
      <tbody>
        {comparisons.map(({ measure, live, draft, change, margin, verdict }) => (
          <tr key={measure.figure}>
            <th scope="row">{measure.figure}</th>
            {cell(live.figure)}
            {cell(draft.figure)}
            <td class="number">
              {change > 0 && '+'}
              {rounded(change)} <span class="muted">± {rounded(margin)}</span>
            </td>
            <td class={isEffect({ verdict }) ? 'effect' : 'muted'}>{verdict}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
