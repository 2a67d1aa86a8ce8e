import type { Curve } from '@fourship/kit/console';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import uPlot from 'uplot';
import { FROM_ZERO, Plot, WHOLE_STEPS, type Colour, type Drawing } from '../parts/plot.tsx';
import { rounded } from '../parts/statistics.ts';

const spell = ({ points }: Curve): string => points.map(([x, y]) => `${rounded(y)} at ${rounded(x)}`).join(', ');

/** One curve of a row: live dashed and the draft solid. */
export function CurvePlot({ live, draft }: { readonly live: Curve; readonly draft: Curve }): VNode {
  const { data, draw } = useMemo(() => {
    // The two may have their points at different places.
    const data = uPlot.join([live, draft].map(({ points }) => [points.map(([x]) => x), points.map(([, y]) => y)]));
    const xs = Array.from(data[0]);
    const line = (stroke: string): uPlot.Series => ({
      stroke,
      spanGaps: true,
      points: { show: true, size: 6, fill: stroke },
    });
    const draw = (colour: Colour): Drawing => ({
      data,
      series: [
        {},
        { ...line(colour('--accent')), width: 2.5, dash: [6, 4] },
        { ...line(colour('--warning')), width: 1.5 },
      ],
      scales: { x: { time: false, ...(xs.length === 1 && { range: [xs[0] - 0.5, xs[0] + 0.5] }) }, y: FROM_ZERO },
      xAxis: { label: draft.x, ...(xs.every(Number.isInteger) && { incrs: WHOLE_STEPS, space: 36 }) },
      yAxis: { label: draft.y },
    });
    return { data, draw };
  }, [JSON.stringify([live, draft])]);
  const at = (series: number, index: number): string => {
    const value = data[series][index];
    return typeof value === 'number' ? rounded(value) : '–';
  };
  return (
    <Plot
      title={draft.title}
      description={`${draft.title}. Live: ${spell(live)}. Draft: ${spell(draft)}.`}
      draw={draw}
      readout={(index) => `${at(0, index)}: live ${at(1, index)}, draft ${at(2, index)}`}
    />
  );
}
