import type { Host } from '@fourship/core/sim';
import { useLoaded } from '@fourship/kit/console';
import { formatList } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MIN_RUNS_A_SIDE, type Comparison, type Estimate, type Experiment } from '../../shared/experiment.ts';
import type { Overlay } from '../../shared/overlays.ts';
import { rounded } from '../parts/statistics.ts';
import { percentOf } from './describe.ts';
import { fetchExperiment } from './requests.ts';

function describeVerdict({ verdict, measures }: Experiment): string {
  if (verdict === 'too-early') return `Too early to tell. Each side needs ${MIN_RUNS_A_SIDE} runs.`;
  if (verdict === 'unclear') return 'No clear difference. The intervals say how large one could still be.';
  const different = measures.filter((measure) => measure.verdict === 'different');
  return `The sides differ in ${formatList(different.map(({ label }) => label.toLowerCase()))}.`;
}

function EstimateCell({
  of,
  measure,
}: {
  readonly of: 'on' | 'off' | 'difference';
  readonly measure: Comparison;
}): VNode {
  const estimate: Estimate | undefined = measure.estimates?.[of];
  const isDifference = of === 'difference';
  const unit = { share: isDifference ? ' points' : '%', seconds: ' s', number: '' }[measure.unit];
  const show = (value: number): string =>
    (isDifference && value > 0 ? '+' : '') + rounded(measure.unit === 'share' ? value * 100 : value).replace('-', '−');
  return (
    <td class="number">
      {estimate && show(estimate.value) + unit}
      <small>
        {estimate && `${show(estimate.low)} to ${show(estimate.high)}`}
        {!isDifference && `${estimate ? ', of ' : ''}${measure.runs[of]} runs`}
      </small>
    </td>
  );
}

function MeasureRow({ measure }: { readonly measure: Comparison }): VNode {
  const direction = (measure.estimates?.difference.value ?? 0) > 0 ? 'Higher' : 'Lower';
  return (
    <tr class={measure.verdict}>
      <th scope="row">{measure.label}</th>
      <EstimateCell of="off" measure={measure} />
      <EstimateCell of="on" measure={measure} />
      <EstimateCell of="difference" measure={measure} />
      <td>{{ 'too-early': 'Too early', unclear: 'Unclear', different: direction }[measure.verdict]}</td>
    </tr>
  );
}

/** An overlay's two sides, compared. It is asked for again only on request, since each look is another chance of a false alarm. */
export function ExperimentReport({ host, overlay }: { readonly host: Host; readonly overlay: Overlay }): VNode {
  const { name, share, values } = overlay;
  const [{ bots, mode, looks }, setChoice] = useState({ bots: false, mode: '', looks: 0 });
  const asked = JSON.stringify([bots, mode, looks, share, values]);
  const { value: answer, fault } = useLoaded(() => fetchExperiment(host, name, bots, mode), asked);
  if (!answer) return fault ? <p role="alert">{fault}</p> : <p class="muted">Loading…</p>;
  const { runs, flownBy, modes, setAside, measures } = answer;

  return (
    <section class="experiment" aria-label={`Sides of ${name}`}>
      <div class="row">
        <select
          aria-label="Flown by"
          value={`${bots}`}
          onChange={({ currentTarget }) => setChoice({ bots: currentTarget.value === 'true', mode, looks })}
        >
          <option value="false">People's runs ({flownBy.people})</option>
          <option value="true">Bots' runs ({flownBy.bots})</option>
        </select>
        <select
          aria-label="Mode"
          value={mode}
          onChange={({ currentTarget }) => setChoice({ bots, mode: currentTarget.value, looks })}
        >
          <option value="">Every mode</option>
          {modes.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
        <button onClick={() => setChoice({ bots, mode, looks: looks + 1 })}>Refresh</button>
      </div>
      {fault && <p role="alert">{fault}</p>}
      <p role="status">
        <strong>{describeVerdict(answer)}</strong> {runs.on} runs with the overlay, and {runs.off} without.
        {setAside > 0 && ` Left out: ${setAside} from when it had other values or another share.`}
      </p>
      {answer.lopsided && (
        <p class="merge">
          <strong>The split is lopsided.</strong> {rounded((100 * runs.on) / (runs.on + runs.off))}% of runs had the
          overlay, and its share is {percentOf(share)}%. A few players may have flown most runs, or one side may play or
          report less. Find out which before you trust the figures.
        </p>
      )}
      {answer.verdict !== 'too-early' && (
        <>
          <div class="scrolls" role="group" aria-label={`Measures of ${name}`} tabIndex={0}>
            <table>
              <thead>
                <tr>
                  <th>Measure</th>
                  <th class="number">Without</th>
                  <th class="number">With the overlay</th>
                  <th class="number">Difference</th>
                  <th>Verdict</th>
                </tr>
              </thead>
              <tbody>
                {measures.map((measure, index) => (
                  <MeasureRow key={index} measure={measure} />
                ))}
              </tbody>
            </table>
          </div>
          <p class="muted">
            Each side has its mean and 95% interval. The differences' intervals hold for all {measures.length} measures
            together, so identical sides are called different at most about one time in twenty. That is for one look, at
            a number of runs chosen beforehand. Looking again and again, or a few players flying many runs each, makes
            false alarms more likely.
          </p>
        </>
      )}
    </section>
  );
}
