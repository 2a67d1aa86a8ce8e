import { TICKS_PER_SECOND } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type uPlot from 'uplot';
import { FROM_ZERO, Plot, type Colour, type Drawing } from '../parts/plot.tsx';
import { rounded } from '../parts/statistics.ts';
import type { Comparison, Side } from './compare.ts';

const EDGE: uPlot.Series = { width: 0, stroke: 'transparent', points: { show: false } };

/** One measure over time: live dashed and the draft solid, each in the band of its seeds. */
export function ComparisonPlot({ comparison, ticks }: { comparison: Comparison; ticks: readonly number[] }): VNode {
  const { measure, live, draft, verdict } = comparison;
  const draw = useCallback(
    (colour: Colour): Drawing => {
      const lines = ({ curve }: Side): (number | null)[][] =>
        (['high', 'low', 'mean'] as const).map((line) => curve.map((point) => point?.[line] ?? null));
      const [liveColour, draftColour] = [colour('--accent'), colour('--warning')];
      return {
        data: [ticks.map((tick) => tick / TICKS_PER_SECOND), ...lines(live), ...lines(draft)],
        series: [
          {},
          { ...EDGE },
          { ...EDGE },
          { ...EDGE, stroke: liveColour, width: 2.5, dash: [6, 4] },
          { ...EDGE },
          { ...EDGE },
          { ...EDGE, stroke: draftColour, width: 1.5 },
        ],
        bands: [
          { series: [1, 2], fill: `${liveColour}2a` },
          { series: [4, 5], fill: `${draftColour}2a` },
        ],
        scales: { x: { time: false }, y: FROM_ZERO },
        xAxis: { label: 'time (s)' },
        yAxis: { label: measure.axis },
      };
    },
    [comparison, ticks],
  );
  const meanAt = ({ curve }: Side, index: number): string => (curve[index] ? rounded(curve[index].mean) : '–');
  return (
    <Plot
      title={measure.title}
      description={`${measure.title} over time, live against draft. ${verdict}; the table below has the figures.`}
      draw={draw}
      readout={(index) =>
        `${rounded(ticks[index] / TICKS_PER_SECOND)} s: live ${meanAt(live, index)}, draft ${meanAt(draft, index)}`
      }
    />
  );
}
