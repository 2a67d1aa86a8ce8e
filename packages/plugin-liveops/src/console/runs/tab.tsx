import type { Host } from '@fourship/core/sim';
import { askApi, createAction, Outcome, useLoaded } from '@fourship/kit/console';
import { downloadName } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { RETENTION, type StoredRun } from '../../shared/run-report.ts';
import type { RunsSummary } from '../../shared/run-summary.ts';
import { editor } from '../draft/editor.ts';
import { counted } from '../parts/counts.ts';
import { download } from '../parts/download.ts';
import '../parts/parts.css';
import { runsCsv } from './runs-csv.ts';
import './runs.css';
import { Summary } from './summary.tsx';

const PERIODS = [1, 7, 30, RETENTION.days];

/** What games have reported of their runs, as the server sums it up. */
export default function RunsTab({ host }: { readonly host: Host }): VNode {
  const [refreshes, setRefreshes] = useState(0);
  const [mode, setMode] = useState('');
  const [bots, setBots] = useState(false);
  const [days, setDays] = useState<number>(RETENTION.days);
  const query = new URLSearchParams({ ...(mode && { mode }), bots: `${bots}`, days: `${days}` }).toString();
  const exporting = useMemo(createAction, [query, refreshes]);
  const read = <T,>(route: string): Promise<T> => askApi(host, `api/runs/${route}?${query}`);
  const { value: summary, fault } = useLoaded(() => read<RunsSummary>('summary'), `${query} ${refreshes}`);
  const modes = summary?.modes ?? [];

  async function exportCsv(): Promise<string> {
    const runs = await read<StoredRun[]>('all');
    download(downloadName('runs.csv'), 'text/csv', runsCsv(runs, await host.get(editor).history()));
    return `Exported ${counted(runs.length, 'run')}.`;
  }

  return (
    <>
      <div class="row run-filters">
        <span>
          <label for="mode">Mode</label>{' '}
          <select id="mode" value={mode} onChange={({ currentTarget }) => setMode(currentTarget.value)}>
            <option value="">All</option>
            {modes.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
            {mode && !modes.some(({ id }) => id === mode) && <option>{mode}</option>}
          </select>
        </span>
        <span>
          <label for="period">Last</label>{' '}
          <select id="period" value={days} onChange={({ currentTarget }) => setDays(Number(currentTarget.value))}>
            {PERIODS.map((period) => (
              <option key={period} value={period}>
                {counted(period, 'day')}
              </option>
            ))}
          </select>
        </span>
        <span role="group" aria-label="Flown by">
          <button aria-pressed={!bots} onClick={() => setBots(false)}>
            People {summary && `(${summary.flownBy.people})`}
          </button>{' '}
          <button aria-pressed={bots} onClick={() => setBots(true)}>
            Bots {summary && `(${summary.flownBy.bots})`}
          </button>
        </span>
        <button onClick={() => setRefreshes(refreshes + 1)}>Refresh</button>
        <button disabled={!summary?.total.runs} onClick={() => void exporting.start(exportCsv)}>
          Export CSV
        </button>
        <span class="muted">
          {!summary && 'Loading… '}The newest {RETENTION.runs.toLocaleString('en')} runs are kept, for {RETENTION.days}{' '}
          days.
        </span>
      </div>
      {fault && <p role="alert">{fault}</p>}
      <Outcome of={exporting} />
      {summary?.total.runs === 0 && <p>No runs here yet. The game reports each run when it is won, lost or quit.</p>}
      {summary && summary.total.runs > 0 && <Summary summary={summary} />}
    </>
  );
}
