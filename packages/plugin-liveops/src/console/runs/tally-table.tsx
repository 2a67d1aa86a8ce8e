import type { VNode } from 'preact';
import type { NamedTally, Tally } from '../../shared/run-summary.ts';
import { percent } from '../parts/counts.ts';

/** The share of wins among the runs that were won or lost. */
export function winRate({ won, lost }: Tally): string {
  return percent(won, won + lost);
}

interface TallyTableProps {
  /** What the rows are: "Weapon". */
  readonly heading: string;
  /** What a row's share of `runs` is called: "Picked". */
  readonly share: string;
  readonly rows: readonly NamedTally[];
  readonly runs: number;
}

/** How often each of some things was in a run, and how those runs ended. */
export function TallyTable({ heading, share, rows, runs }: TallyTableProps): VNode {
  return (
    <div class="scrolls" role="group" aria-label={`Runs by ${heading.toLowerCase()}`} tabIndex={0}>
      <table class="tallies">
        <thead>
          <tr>
            <th>{heading}</th>
            {[share, 'Runs', 'Wins', 'Win rate', 'Quit'].map((column) => (
              <th key={column} class="number">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              <th scope="row">{row.id}</th>
              <td class="number share" style={{ '--share': percent(row.runs, runs) }}>
                {percent(row.runs, runs)}
              </td>
              <td class="number">{row.runs}</td>
              <td class="number">{row.won}</td>
              <td class="number">{winRate(row)}</td>
              <td class="number">{percent(row.quit, row.runs)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
