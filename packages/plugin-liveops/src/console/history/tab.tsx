import { FourshipError } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { changesBetween } from '../../shared/changes.ts';
import { foreignValues, NO_OVERRIDES, usableValues, type Overrides, type Revision } from '../../shared/overrides.ts';
import { useAction } from '../parts/action.tsx';
import { Diff } from '../parts/diff.tsx';
import { download } from '../parts/download.ts';
import { useLoaded } from '../parts/hooks.ts';
import { withLive, type LiveProps } from '../parts/with-live.tsx';
import { historyCsv } from './history-csv.ts';
import './history.css';

const PAGE = 20;
const START: Revision = { ...NO_OVERRIDES, note: 'The defaults, before anything was published.', at: '' };

function History({ desk, live }: LiveProps): VNode {
  const { tunables } = desk;
  const { value: history, fault } = useLoaded(desk.history, live.revision);
  const [shown, setShown] = useState(PAGE);
  const { act, outcome } = useAction();
  const top = useRef<HTMLDivElement>(null);
  if (!history) return fault ? <p role="alert">{fault}</p> : <p class="muted">Loading…</p>;

  const entries = [...history, START];
  // The base is what is on show, so a rollback never undoes a publish that its author has not seen.
  const [latest] = entries;
  const restored = ({ values }: Overrides): Overrides['values'] => ({
    ...foreignValues(tunables, latest.values),
    ...usableValues(tunables, values),
  });

  async function rollBack(target: Overrides): Promise<string> {
    const published = await desk.publish(latest, restored(target), `Roll back to revision ${target.revision}`);
    top.current?.focus();
    if (!published)
      throw new FourshipError('Somebody else has just published, so nothing was rolled back. Their change is below.');
    return `Rolled back to revision ${target.revision}, as revision ${published.revision}.`;
  }

  /** A rollback moves the list, so the second half of a double click would land on the revision just undone. */
  function press({ detail: clicks }: MouseEvent, target: Overrides): void {
    if (clicks <= 1) act(() => rollBack(target));
  }

  return (
    <div class="history" ref={top} tabIndex={-1}>
      <div class="row">
        <span class="muted">A rollback publishes an earlier revision's values at once, as a new revision.</span>
        <button onClick={() => download('fourship-history.csv', 'text/csv', historyCsv(history))}>Export CSV</button>
      </div>
      {fault && <p role="alert">{fault}</p>}
      {outcome}
      <ol>
        {entries.slice(0, shown).map((entry, index) => (
          <li key={entry.revision} class="panel">
            <div>
              <h2>
                Revision {entry.revision} {index === 0 && <span class="tag">live</span>}
              </h2>
              {entry.at && (
                <time class="muted" dateTime={entry.at}>
                  {new Date(entry.at).toLocaleString()}
                </time>
              )}
              <p class="note">{entry.note}</p>
            </div>
            <div>
              {entry !== START && <Diff tunables={tunables} before={entries[index + 1].values} after={entry.values} />}
            </div>
            {changesBetween(latest.values, restored(entry)).length > 0 && index > 0 ? (
              <div>
                <button onClick={(click) => press(click, entry)}>Roll back to revision {entry.revision}</button>
                <details open={index === 1}>
                  <summary>What that changes</summary>
                  <Diff tunables={tunables} before={latest.values} after={restored(entry)} sides={['Live', 'After']} />
                </details>
              </div>
            ) : (
              index > 0 && <p class="muted">The same values as are live.</p>
            )}
          </li>
        ))}
      </ol>
      {shown < entries.length && <button onClick={() => setShown(shown + PAGE)}>Show older revisions</button>}
    </div>
  );
}

export default withLive(History);
