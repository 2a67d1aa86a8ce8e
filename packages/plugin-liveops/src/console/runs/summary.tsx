import type { VNode } from 'preact';
import type { RunsSummary, Tally } from '../../shared/run-summary.ts';
import { counted, percent } from '../parts/counts.ts';
import { Totals, type Total } from '../parts/totals.tsx';
import { Endings } from './endings.tsx';
import { GroupReport } from './group-report.tsx';
import { LatestRuns } from './latest-runs.tsx';
import { TallyTable, winRate } from './tally-table.tsx';

function totalsOf(total: Tally): Total[] {
  const { runs, won, lost, quit, finished } = total;
  const wins = { label: 'Win rate', value: winRate(total), note: `${won} won, ${lost} lost` };
  const others = { label: 'Finished', value: percent(finished, runs), note: `${finished} in modes with no victory` };
  return [
    { label: 'Runs', value: runs.toLocaleString('en'), note: `${runs - quit} flown to the end` },
    ...(won + lost > 0 ? [wins] : []),
    { label: 'Quit', value: percent(quit, runs), note: `${counted(quit, 'run')} left early` },
    ...(finished > 0 ? [others] : []),
  ];
}

/** Some runs, from the totals down to the newest of them. A game that names no picks has no tables of them. */
export function Summary({ summary }: { readonly summary: RunsSummary }): VNode {
  const { total, picks, figures, byRevision, byPilots } = summary;
  return (
    <>
      <Totals of={totalsOf(total)} />
      <Endings summary={summary} />
      {picks.length > 0 && (
        <section>
          <h2>Picks and wins</h2>
          <p class="muted">
            A run counts for all that its pilots had at the end. Long runs gather more, so late picks look like winners.
            A win rate leaves out the runs that were quit.
          </p>
          <div class="run-picks">
            {picks.map(({ id, label, choices, runs }) => (
              <TallyTable key={id} heading={label} share="Picked" rows={choices} runs={runs} />
            ))}
          </div>
        </section>
      )}
      <div class="run-groups">
        <GroupReport name="Revision" groups={byRevision} figures={figures} />
        <GroupReport name="Pilot count" groups={byPilots} figures={figures} />
      </div>
      <p class="muted">Dots are medians. Bars and brackets hold the middle half of the runs.</p>
      <LatestRuns summary={summary} />
    </>
  );
}
