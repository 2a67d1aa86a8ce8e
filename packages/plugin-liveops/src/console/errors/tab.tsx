import type { Host } from '@fourship/core/sim';
import { askApi, createAction, Outcome, useLoaded } from '@fourship/kit/console';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ERROR_LIMITS, type ErrorGroup } from '../../shared/error-report.ts';
import { counted } from '../parts/counts.ts';
import '../parts/parts.css';
import { ErrorRow } from './error-row.tsx';
import './errors.css';

/** What has gone wrong in players' browsers, one row for each bug. */
export default function ErrorsTab({ host }: { readonly host: Host }): VNode {
  const [refreshes, setRefreshes] = useState(0);
  const [order, setOrder] = useState('recent');
  const dismissing = useMemo(createAction, []);
  const { value: groups, fault } = useLoaded(() => askApi<ErrorGroup[]>(host, 'api/errors'), refreshes);
  const sorted = order === 'recent' ? groups : groups?.toSorted((a, b) => b.count - a.count);

  async function dismiss({ id }: ErrorGroup): Promise<string> {
    await askApi(host, `api/errors/${id}`, { method: 'DELETE' }).finally(() => setRefreshes((count) => count + 1));
    return 'Dismissed. It comes back if a game meets it again.';
  }

  return (
    <>
      <div class="row">
        <label for="error-order">Show first</label>
        <select id="error-order" value={order} onChange={({ currentTarget }) => setOrder(currentTarget.value)}>
          <option value="recent">Most recent</option>
          <option value="frequent">Most frequent</option>
        </select>
        <button onClick={() => setRefreshes(refreshes + 1)}>Refresh</button>
        <span class="muted">
          {groups ? `${counted(groups.length, 'error')}.` : 'Loading…'} A page reports each one once. The newest{' '}
          {ERROR_LIMITS.kept} are kept, for {ERROR_LIMITS.days} days.
        </span>
      </div>
      {fault && <p role="alert">{fault}</p>}
      <Outcome of={dismissing} />
      {groups?.length === 0 && (
        <p>No errors. The game reports what it does not catch, and each plugin that it switches off.</p>
      )}
      {sorted?.map((group) => (
        <ErrorRow
          key={group.id}
          host={host}
          group={group}
          dismiss={() => void dismissing.start(() => dismiss(group))}
        />
      ))}
    </>
  );
}
