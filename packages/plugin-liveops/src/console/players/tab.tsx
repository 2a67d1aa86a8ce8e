import type { Host } from '@fourship/core/sim';
import { askApi, useLoaded } from '@fourship/kit/console';
import { downloadName } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { VISIT_DAYS, type PlayerDay } from '../../shared/visit.ts';
import { counted, percent } from '../parts/counts.ts';
import { toCsv } from '../parts/csv.ts';
import { download } from '../parts/download.ts';
import '../parts/parts.css';
import { StackedBars } from '../parts/stacked-bars.tsx';
import { Totals } from '../parts/totals.tsx';
import { returnsAfter } from './returns.ts';

const DAYS_SHOWN = 30;

function exportCsv(days: readonly PlayerDay[]): void {
  const rows = days.map((row) => [row.day, row.players, row.newPlayers, row.backAfter1 ?? '', row.backAfter7 ?? '']);
  download(
    downloadName('players.csv'),
    'text/csv',
    toCsv([['day', 'players', 'new', 'back_after_1', 'back_after_7'], ...rows]),
  );
}

/** How many play each day, and how many of them come back. */
export default function PlayersTab({ host }: { readonly host: Host }): VNode {
  const [refreshes, setRefreshes] = useState(0);
  const { value: days, fault } = useLoaded(() => askApi<PlayerDay[]>(host, 'api/players'), refreshes);
  const shown = useMemo(() => days?.slice(0, DAYS_SHOWN) ?? [], [days]);
  return (
    <>
      <div class="row">
        <button onClick={() => setRefreshes(refreshes + 1)}>Refresh</button>
        <button disabled={shown.length === 0} onClick={() => exportCsv(days ?? [])}>
          Export CSV
        </button>
        <span class="muted">
          {!days && 'Loading… '}A player is a browser that opened the game. Days are in UTC: {DAYS_SHOWN} are shown, and{' '}
          {VISIT_DAYS} are kept.
        </span>
      </div>
      {fault && <p role="alert">{fault}</p>}
      {days?.length === 0 && <p>No players yet. Each browser that opens the game says so once a day.</p>}
      {shown.length > 0 && <Days days={shown} />}
    </>
  );
}

function Days({ days }: { readonly days: readonly PlayerDay[] }): VNode {
  const rising = days.toReversed();
  const layers = useMemo(
    () => [
      { label: 'Returning', colour: '--accent', counts: rising.map(({ players, newPlayers }) => players - newPlayers) },
      { label: 'New', colour: '--edge', counts: rising.map(({ newPlayers }) => newPlayers) },
    ],
    [days],
  );
  const returns = ([1, 7] as const).map((after) => {
    const { back, of } = returnsAfter(days, after);
    const note = of > 0 ? `${back} of ${counted(of, 'new player')}` : 'too early to tell';
    return { label: `Back after ${counted(after, 'day')}`, value: percent(back, of), note };
  });
  const headline = days.slice(0, 2).map(({ players, newPlayers }, ago) => ({
    label: ago === 0 ? 'Today, so far' : 'Yesterday',
    value: players.toLocaleString('en'),
    note: `${newPlayers} new`,
  }));
  const cell = (back: number | null, of: number): string => (back === null ? '–' : `${back} (${percent(back, of)})`);
  return (
    <>
      <Totals of={[...headline, ...returns]} />
      <StackedBars
        title="Daily players"
        names={rising.map(({ day }) => day.slice('2030-'.length))}
        layers={layers}
        xLabel="month and day"
        yLabel="players"
      />
      <div class="scrolls" role="region" aria-label="Players by day" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>Day</th>
              {['Players', 'New', 'New, and back after 1 day', 'New, and back after 7 days'].map((heading) => (
                <th key={heading} class="number">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {days.map(({ day, players, newPlayers, backAfter1, backAfter7 }) => (
              <tr key={day}>
                <th scope="row" style={{ whiteSpace: 'nowrap' }}>
                  {day}
                </th>
                <td class="number">{players}</td>
                <td class="number">{newPlayers}</td>
                <td class="number">{cell(backAfter1, newPlayers)}</td>
                <td class="number">{cell(backAfter7, newPlayers)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
