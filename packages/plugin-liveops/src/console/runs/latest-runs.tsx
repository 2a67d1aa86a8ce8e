import { clockTime } from '@fourship/core/sim';
import type { VNode } from 'preact';
import type { StoredRun } from '../../shared/run-report.ts';
import { listWeapons } from './runs-csv.ts';

const SHOWN = 25;

/** The newest reports, in full. */
export function LatestRuns({ runs }: { readonly runs: readonly StoredRun[] }): VNode {
  return (
    <>
      <h2 id="latest-runs">Latest runs</h2>
      <div class="scrolls" role="region" aria-labelledby="latest-runs" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>Ended</th>
              <th>Mode</th>
              <th>Outcome</th>
              <th class="number">Length</th>
              <th class="number">Revision</th>
              <th>Pilots</th>
            </tr>
          </thead>
          <tbody>
            {runs.slice(0, SHOWN).map(({ at, mode, outcome, ticks, revision, pilots }, index) => (
              <tr key={index}>
                <td>{new Date(at).toLocaleString()}</td>
                <td>{mode}</td>
                <td>{outcome}</td>
                <td class="number">{clockTime(ticks)}</td>
                <td class="number">{revision}</td>
                <td>
                  {pilots.map((pilot, place) => (
                    <div key={place}>
                      {pilot.hull}, level {pilot.level} <span class="muted">{listWeapons(pilot)}</span>
                    </div>
                  ))}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
