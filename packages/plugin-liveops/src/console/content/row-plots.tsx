import type { Host } from '@fourship/core/sim';
import type { ReadContent } from '@fourship/kit/console';
import type { VNode } from 'preact';
import { CurvePlot } from './curve-plot.tsx';
import { askGuides } from './guides.ts';
import { TimelinePlot } from './timeline-plot.tsx';

interface PlotsProps {
  readonly host: Host;
  readonly table: string;
  readonly row: string;
  readonly live: ReadContent;
  readonly draft: ReadContent;
}

/** The plots that a table's guide has for one row, live against draft. */
export function RowPlots({ host, table, row, live, draft }: PlotsProps): VNode | null {
  const [before, after] = [live, draft].map(
    (content) =>
      askGuides(host, table, (guide) => {
        const found = content(guide.table).find(({ id }) => id === row);
        return found && guide.plots?.(found, content);
      }) ?? [],
  );
  if (after.length === 0) return null;
  return (
    <div class="row-plots">
      <p>
        <span class="key live">Live</span> <span class="key draft">Draft</span>
      </p>
      <div class="plots">
        {after.map((plot) => {
          const other = before.find(({ title }) => title === plot.title);
          return 'lanes' in plot ? (
            <TimelinePlot
              key={plot.title}
              live={other && 'lanes' in other ? other : { ...plot, lanes: [] }}
              draft={plot}
            />
          ) : (
            <CurvePlot
              key={plot.title}
              live={other && 'points' in other ? other : { ...plot, points: [] }}
              draft={plot}
            />
          );
        })}
      </div>
    </div>
  );
}
