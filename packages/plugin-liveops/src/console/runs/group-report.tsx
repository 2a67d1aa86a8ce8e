import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import uPlot from 'uplot';
import type { Labelled, Quartiles, RunGroup } from '../../shared/run-summary.ts';
import { percent } from '../parts/counts.ts';
import { FROM_ZERO, Plot, type Colour, type Drawing } from '../parts/plot.tsx';
import { rounded } from '../parts/statistics.ts';
import { winRate } from './tally-table.tsx';

interface ReportProps {
  /** What the groups share, as a heading: "Revision". */
  readonly name: string;
  readonly groups: readonly RunGroup[];
  /** The game's own. The first is plotted beside the length. */
  readonly figures: readonly Labelled[];
}

function describe(quartiles: Quartiles | undefined): VNode {
  if (!quartiles) return <>–</>;
  const [low, median, high] = quartiles.map(rounded);
  return (
    <>
      {median}{' '}
      <small class="muted">
        ({low} to {high})
      </small>
    </>
  );
}

/** Runs by revision or by pilot count, as two plots and a table. */
export function GroupReport({ name, groups, figures }: ReportProps): VNode {
  return (
    <section>
      <h2>By {name.toLowerCase()}</h2>
      <div class="plots">
        <QuartilePlot name={name} groups={groups} />
        {figures.length > 0 && <QuartilePlot name={name} groups={groups} figure={figures[0]} />}
      </div>
      <div class="scrolls" role="group" aria-label={`Figures by ${name.toLowerCase()}`} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {[name, 'Runs', 'Win rate', 'Quit', 'Minutes', ...figures.map(({ label }) => label)].map((heading) => (
                <th key={heading} class="number">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {groups.map((group) => (
              <tr key={group.value}>
                <th scope="row" class="number">
                  {group.value}
                </th>
                <td class="number">{group.runs}</td>
                <td class="number">{winRate(group)}</td>
                <td class="number">{percent(group.quit, group.runs)}</td>
                <td class="number">{describe(group.minutes)}</td>
                {figures.map(({ id }) => (
                  <td key={id} class="number">
                    {describe(group.figures[id])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

/** Plots one of the game's figures, or without one the runs' length. */
function QuartilePlot({ name, groups, figure }: Omit<ReportProps, 'figures'> & { readonly figure?: Labelled }): VNode {
  const [title, axis] = figure ? [figure.label, figure.label.toLowerCase()] : ['Length', 'minutes'];
  const quartilesOf = (group: RunGroup): Quartiles | undefined => (figure ? group.figures[figure.id] : group.minutes);
  const draw = useCallback(
    (colour: Colour): Drawing => {
      const [low, median, high] = [0, 1, 2].map((at) => groups.map((group) => quartilesOf(group)?.[at] ?? null));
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
      readout={(index) => groups.at(index) && describe(quartilesOf(groups[index]))}
    />
  );
}
