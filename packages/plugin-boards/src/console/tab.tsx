import { MAX_PILOTS, type Host } from '@fourship/core/sim';
import { askApi, createAction, NeedsRole, Outcome, useLoaded, whyNot } from '@fourship/kit/console';
import { formatBytes } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Board } from '../shared/documents.ts';
import type { Moderation } from '../shared/moderation.ts';
import type { Change } from './changes.ts';
import { BanTable, RowTable } from './tables.tsx';

const CREWS = Array.from({ length: MAX_PILOTS }, (_, index) => `${index + 1}`);

/** The boards' entries, and what an operator can do about them. */
export default function BoardsTab({ host }: { readonly host: Host }): VNode {
  const [search, setSearch] = useState({ board: '', pilots: '1', name: '', page: 0 });
  const [refreshes, setRefreshes] = useState(0);
  const changing = useMemo(createAction, []);
  const query = new URLSearchParams({ ...search, name: search.name.trim(), page: `${search.page}` }).toString();
  const { value: boards = [] } = useLoaded(() => askApi<Board[]>(host, 'api/boards'), refreshes);
  const { value: found, fault } = useLoaded(
    () => askApi<Moderation>(host, `api/board-moderation?${query}`),
    `${query} ${refreshes}`,
  );
  const refresh = (): void => setRefreshes((count) => count + 1);
  const narrow = (change: Partial<typeof search>): void => setSearch({ ...search, page: 0, ...change });

  function apply({ method, path, done }: Omit<Change, 'label'>): void {
    void changing.start(() =>
      askApi(host, `api/board-moderation/${path}`, { method })
        .then(() => done)
        .finally(refresh),
    );
  }

  function remove(): void {
    const effect =
      'Its rows are deleted for every size of crew. If it is current, it opens again with the values that are live now.';
    if (!confirm(`Clear ${search.board}? ${effect} It cannot be undone.`)) return;
    apply({ method: 'DELETE', path: `boards/${encodeURIComponent(search.board)}`, done: `Cleared ${search.board}.` });
  }

  const notAdmin = whyNot(host, 'admin');
  return (
    <>
      <div class="row">
        <label for="boards-board">Show</label>
        <select
          id="boards-board"
          value={search.board}
          onChange={({ currentTarget }) => narrow({ board: currentTarget.value, name: '' })}
        >
          <option value="">Newest entries</option>
          {boards.map(({ id }) => (
            <option key={id} value={id}>
              {id}
            </option>
          ))}
        </select>
        {search.board && (
          <>
            <label for="boards-pilots">Pilots</label>
            <select
              id="boards-pilots"
              value={search.pilots}
              onChange={({ currentTarget }) => narrow({ pilots: currentTarget.value })}
            >
              {CREWS.map((size) => (
                <option key={size} value={size}>
                  {size}
                </option>
              ))}
            </select>
            <button disabled={notAdmin !== undefined} title={notAdmin} onClick={remove}>
              Clear this board
            </button>
          </>
        )}
        <label for="boards-name">Find a whole name</label>
        <input
          id="boards-name"
          type="search"
          value={search.name}
          onInput={({ currentTarget }) => narrow({ name: currentTarget.value, board: '' })}
        />
        <button onClick={refresh}>Refresh</button>
      </div>
      <p class="muted">
        {found
          ? `${found.waiting} waiting to be checked. The rows take ${formatBytes(found.bytes)} of ${formatBytes(found.maxBytes)}.`
          : 'Loading…'}
      </p>
      {fault && <p role="alert">{fault}</p>}
      <Outcome of={changing} doing="Working…" />
      {found?.rows.length === 0 && (
        <p>No entries here. To give a board a par, use fourship boards fly, and then fourship boards enter.</p>
      )}
      {found && (
        <NeedsRole host={host} role="editor">
          {found.rows.length > 0 && <RowTable items={found.rows} apply={apply} />}
        </NeedsRole>
      )}
      {(search.page > 0 || found?.more) && (
        <div class="row">
          <button data-repeatable disabled={search.page === 0} onClick={() => narrow({ page: search.page - 1 })}>
            Previous
          </button>
          <span>{`Page ${search.page + 1}`}</span>
          <button data-repeatable disabled={!found?.more} onClick={() => narrow({ page: search.page + 1 })}>
            Next
          </button>
        </div>
      )}
      {found && found.bans.length > 0 && (
        <>
          <h2>Hidden names and barred owners</h2>
          <NeedsRole host={host} role="editor">
            <BanTable items={found.bans} apply={apply} />
          </NeedsRole>
        </>
      )}
    </>
  );
}
