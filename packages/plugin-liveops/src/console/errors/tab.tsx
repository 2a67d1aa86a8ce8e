import { api } from '@fourship/core/console';
import type { Host } from '@fourship/core/sim';
import { createAction, Outcome, useLoaded } from '@fourship/kit/console';
import { readAnswer } from '@fourship/kit/sim';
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
  const load = async (): Promise<ErrorGroup[]> =>
    (await readAnswer(await host.get(api).fetch('api/errors'))) as ErrorGroup[];
  const { value: groups, fault } = useLoaded(load, refreshes);
  const sorted = order === 'recent' ? groups : groups?.toSorted((a, b) => b.count - a.count);

  async function dismiss({ id }: ErrorGroup): Promise<string> {
    const answer = await host.get(api).fetch(`api/errors/${id}`, { method: 'DELETE' });
    setRefreshes((count) => count + 1);
    if (!answer.ok) await readAnswer(answer);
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
