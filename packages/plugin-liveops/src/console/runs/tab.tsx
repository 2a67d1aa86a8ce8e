import { api } from '@fourship/core/console';
import type { Host } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { readAnswer } from '../../shared/answers.ts';
import { RETENTION, type StoredRun } from '../../shared/run-report.ts';
import { desk } from '../draft/desk.ts';
import { useAction } from '../parts/action.tsx';
import { download } from '../parts/download.ts';
import { useLoaded } from '../parts/hooks.ts';
import '../parts/parts.css';
import { GroupReport } from './group-report.tsx';
import { groupRuns } from './group-runs.ts';
import { LatestRuns } from './latest-runs.tsx';
import { runsCsv } from './runs-csv.ts';
import './runs.css';

/** More would not fit on an axis. */
const REVISIONS_SHOWN = 10;

/** What games have reported of finished runs. */
export default function RunsTab({ host }: { readonly host: Host }): VNode {
  const [refreshes, setRefreshes] = useState(0);
  const [mode, setMode] = useState('');
  const { act, outcome } = useAction();
  const load = async (): Promise<StoredRun[]> =>
    (await readAnswer(await host.get(api).fetch('api/runs'))) as StoredRun[];
  const { value: all, fault } = useLoaded(load, refreshes);
  const { runs, byRevision, byPilots } = useMemo(() => {
    const runs = all?.filter((run) => mode === '' || run.mode === mode) ?? [];
    return {
      runs,
      byRevision: groupRuns(runs, 'revision').slice(-REVISIONS_SHOWN),
      byPilots: groupRuns(runs, 'pilotCount'),
    };
  }, [all, mode]);
  const count = `${runs.length.toLocaleString('en')} ${runs.length === 1 ? 'run' : 'runs'}`;

  async function exportCsv(): Promise<string> {
    download('fourship-runs.csv', 'text/csv', runsCsv(runs, await host.get(desk).history()));
    return `Exported ${count}.`;
  }

  return (
    <>
      <div class="row">
        <label for="mode">Mode</label>
        <select id="mode" value={mode} onChange={({ currentTarget }) => setMode(currentTarget.value)}>
          <option value="">All</option>
          {[...new Set(all?.map((run) => run.mode))].sort().map((id) => (
            <option key={id}>{id}</option>
          ))}
        </select>
        <button onClick={() => setRefreshes(refreshes + 1)}>Refresh</button>
        <button disabled={runs.length === 0} onClick={() => act(exportCsv)}>
          Export CSV
        </button>
        <span class="muted">
          {all ? `${count}.` : 'Loading…'} The newest {RETENTION.runs.toLocaleString('en')} are kept, for{' '}
          {RETENTION.days} days.
          {runs.length > 0 && ' Dots are medians; bars and brackets hold the middle half of the runs.'}
        </span>
      </div>
      {fault && <p role="alert">{fault}</p>}
      {outcome}
      {all?.length === 0 && <p>No runs yet. A game that this server served reports each run that is won or lost.</p>}
      {runs.length > 0 && (
        <>
          <div class="run-groups">
            <GroupReport name="Revision" groups={byRevision} />
            <GroupReport name="Pilot count" groups={byPilots} />
          </div>
          <LatestRuns runs={runs} />
        </>
      )}
    </>
  );
}
