import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import uPlot from 'uplot';
import { FROM_ZERO, Plot, type Colour, type Drawing } from '../parts/plot.tsx';
import { rounded } from '../parts/statistics.ts';
import type { Quartiles, RunGroup } from './group-runs.ts';

interface ReportProps {
  /** What the groups share, as a heading: "Revision". */
  readonly name: string;
  readonly groups: readonly RunGroup[];
}

const FIGURES = { minutes: { title: 'Length', axis: 'minutes' }, level: { title: 'Level reached', axis: 'level' } };

function describe([low, median, high]: Quartiles): string {
  return `${rounded(median)} (${rounded(low)} to ${rounded(high)})`;
}

/** Runs by revision or by pilot count, as two plots and a table. */
export function GroupReport({ name, groups }: ReportProps): VNode {
  return (
    <section>
      <h2>By {name.toLowerCase()}</h2>
      <div class="plots">
        <QuartilePlot name={name} groups={groups} figure="minutes" />
        <QuartilePlot name={name} groups={groups} figure="level" />
      </div>
      <div class="scrolls" role="group" aria-label={`Figures by ${name.toLowerCase()}`} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {[name, 'Runs', 'Won', 'Minutes', 'Level'].map((heading) => (
                <th key={heading} class="number">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {groups.map(({ value, runs, won, minutes, level }) => (
              <tr key={value}>
                <th scope="row" class="number">
                  {value}
                </th>
                <td class="number">{runs}</td>
                <td class="number">{Math.round((100 * won) / runs)}%</td>
                <td class="number">{describe(minutes)}</td>
                <td class="number">{describe(level)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function QuartilePlot({ name, groups, figure }: ReportProps & { readonly figure: keyof typeof FIGURES }): VNode {
  const { title, axis } = FIGURES[figure];
  const draw = useCallback(
    (colour: Colour): Drawing => {
      const [low, median, high] = [0, 1, 2].map((at) => groups.map((group) => group[figure][at]));
      const places = groups.map((_, place) => place);
      const accent = colour('--accent');
      const boxes = uPlot.paths.bars?.({
        size: [0.5, 28],
        // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- uPlot's enum exists only in its types.
        disp: { y0: { unit: 1, values: () => low }, y1: { unit: 1, values: () => high } },
      });
      return {
        data: [places, high, median],
        series: [
          {},
          { paths: boxes, fill: `${accent}40`, width: 0, points: { show: false } },
          { paths: () => null, stroke: accent, points: { show: true, size: 8, fill: accent } },
        ],
        scales: { x: { time: false, range: [-0.5, groups.length - 0.5] }, y: FROM_ZERO },
        xAxis: {
          label: name.toLowerCase(),
          grid: { show: false },
          splits: () => places,
          values: () => groups.map(({ value }) => value),
        },
        yAxis: { label: axis },
      };
    },
    [groups, figure],
  );
  return (
    <Plot
      title={title}
      description={`${title} by ${name.toLowerCase()}. The table below has the figures.`}
      draw={draw}
      readout={(index) => groups.at(index) && describe(groups[index][figure])}
    />
  );
}
