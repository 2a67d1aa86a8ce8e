import { clockTime } from '@fourship/core/sim';
import type { VNode } from 'preact';
import type { StoredRun } from '../../shared/run-report.ts';
import type { RunsSummary } from '../../shared/run-summary.ts';
import { rounded } from '../parts/statistics.ts';
import { listSides } from './runs-csv.ts';

/** The newest reports, with the game's own figures and picks. */
export function LatestRuns({ summary }: { readonly summary: RunsSummary }): VNode {
  const { latest, figures, picks } = summary;
  const figureOf = (run: StoredRun, id: string): string =>
    run.figures?.[id] === undefined ? '–' : rounded(run.figures[id]);
  return (
    <>
      <h2 id="latest-runs">Latest runs</h2>
      <div class="scrolls" role="region" aria-labelledby="latest-runs" tabIndex={0}>
        <table class="latest-runs">
          <thead>
            <tr>
              <th>Ended</th>
              <th>Mode</th>
              <th>Outcome</th>
              {['Length', 'Pilots', ...figures.map(({ label }) => label)].map((heading) => (
                <th key={heading} class="number">
                  {heading}
                </th>
              ))}
              <th>Revision</th>
              {picks.map(({ id, label }) => (
                <th key={id}>{label}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {latest.map((run, index) => (
              <tr key={index}>
                <td>{new Date(run.at).toLocaleString()}</td>
                <td>{run.mode}</td>
                <td>{run.outcome}</td>
                <td class="number">{clockTime(run.ticks)}</td>
                <td class="number">{run.pilotCount}</td>
                {figures.map(({ id }) => (
                  <td key={id} class="number">
                    {figureOf(run, id)}
                  </td>
                ))}
                <td>
                  {run.revision} <span class="muted">{listSides(run)}</span>
                </td>
                {picks.map(({ id }) => (
                  <td key={id}>{run.picks?.[id]?.join(', ')}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
