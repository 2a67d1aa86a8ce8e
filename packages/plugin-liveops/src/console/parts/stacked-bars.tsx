import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import uPlot from 'uplot';
import { FROM_ZERO, Plot, WHOLE_STEPS, type Colour, type Drawing } from './plot.tsx';
import './totals.css';

/** One colour of a stack, with a count for each bar. */
export interface Layer {
  readonly label: string;
  /** One of the console's colours, such as `--accent`. */
  readonly colour: string;
  readonly counts: readonly number[];
}

interface StackedBarsProps {
  readonly title: string;
  /** A name for each bar. */
  readonly names: readonly string[];
  /** From the bottom up. The plot is drawn again when this changes. */
  readonly layers: readonly Layer[];
  readonly xLabel: string;
  readonly yLabel: string;
}

/** Counts as stacked bars, with a legend. */
export function StackedBars({ title, names, layers, xLabel, yLabel }: StackedBarsProps): VNode {
  const draw = useCallback(
    (colour: Colour): Drawing => {
      const heightTo = (top: number): number[] =>
        names.map((_, bar) => layers.slice(0, top + 1).reduce((sum, { counts }) => sum + counts[bar], 0));
      const paths = uPlot.paths.bars?.({ size: [0.75, 48] });
      // Each is drawn from the axis, so the tallest goes behind.
      const stacked = layers.map((layer, top) => ({ heights: heightTo(top), fill: colour(layer.colour) })).reverse();
      return {
        data: [names.map((_, bar) => bar), ...stacked.map(({ heights }) => heights)],
        series: [{}, ...stacked.map(({ fill }) => ({ paths, fill, width: 0, points: { show: false } }))],
        scales: { x: { time: false, range: [-0.5, names.length - 0.5] }, y: FROM_ZERO },
        xAxis: {
          label: xLabel,
          grid: { show: false },
          incrs: WHOLE_STEPS,
          values: (_plot, splits) => splits.map((bar) => names[bar]),
        },
        yAxis: { label: yLabel, incrs: WHOLE_STEPS },
      };
    },
    [layers],
  );
  const describe = (bar: number): string =>
    `${names[bar]}: ${layers.map(({ label, counts }) => `${counts[bar]} ${label.toLowerCase()}`).join(', ')}`;
  return (
    <div>
      <Plot
        title={title}
        description={`${title}. ${names.map((_, bar) => describe(bar)).join('. ')}.`}
        draw={draw}
        readout={(bar) => bar < names.length && describe(bar)}
      />
      <p class="legend muted">
        {layers.map(({ label, colour }) => (
          <span key={label}>
            <i style={{ background: `var(${colour})` }} />
            {label}
          </span>
        ))}
      </p>
    </div>
  );
}
