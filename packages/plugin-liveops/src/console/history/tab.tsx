import { FourshipError } from '@fourship/core/sim';
import { createAction, NeedsRole, Outcome, useLoaded } from '@fourship/kit/console';
import { downloadName } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Revision } from '../../shared/history.ts';
import { foreignValues, NO_OVERRIDES, withinBounds } from '../../shared/overrides.ts';
import { describeTime } from '../overlays/local-time.ts';
import { counted } from '../parts/counts.ts';
import { download } from '../parts/download.ts';
import { withLive, type LiveProps } from '../parts/with-live.tsx';
import { historyCsv } from './history-csv.ts';
import './history.css';
import { contentsDiffer, RevisionDiff } from './revision-diff.tsx';

const PAGE = 20;
const START: Revision = { ...NO_OVERRIDES, note: 'The defaults, before anything was published.', at: '', by: '' };

function History({ host, editor, live }: LiveProps): VNode {
  const { tunables } = editor;
  const [wanted, setWanted] = useState(PAGE);
  // One more than is shown, since a revision is drawn as its difference from the one before.
  const load = async (): Promise<[Revision[], number]> => [await editor.history(wanted + 1), wanted];
  const { value: loaded, fault } = useLoaded(load, `${live.revision} ${wanted}`);
  const exporting = useMemo(createAction, []);
  const { rollingBack } = editor.actions;
  const [lastAction, setLastAction] = useState(rollingBack);
  const top = useRef<HTMLDivElement>(null);
  if (!loaded) return fault ? <p role="alert">{fault}</p> : <p class="muted">Loading…</p>;

  const [history, shown] = loaded;
  const entries = history.length > shown ? history : [...history, START];
  // The base is what is on show, so a rollback never undoes a publish that its author has not seen.
  const [latest] = entries;
  const restored = (entry: Revision): Revision => ({
    ...entry,
    values: { ...foreignValues(tunables, latest.values), ...withinBounds(tunables, entry.values) },
  });

  async function rollBack(target: Revision): Promise<string> {
    setLastAction(rollingBack);
    const note = `Roll back to revision ${target.revision}`;
    const published = await editor.publish(latest, restored(target).values, note, target.revision);
    top.current?.focus();
    if (!published)
      throw new FourshipError('Somebody else has just published, so nothing was rolled back. Their change is below.');
    return `Rolled back to revision ${target.revision}, as revision ${published.revision}.`;
  }

  async function exportCsv(): Promise<string> {
    setLastAction(exporting);
    const whole = await editor.history();
    download(downloadName('history.csv'), 'text/csv', historyCsv(whole));
    return `Exported ${counted(whole.length, 'revision')}.`;
  }

  return (
    <div class="history" ref={top} tabIndex={-1}>
      <div class="row">
        <span class="muted">
          A rollback publishes an earlier revision's values, overlays and message at once, as a new revision.
        </span>
        <button onClick={() => void exporting.start(exportCsv)}>Export CSV</button>
      </div>
      {fault && <p role="alert">{fault}</p>}
      <Outcome of={lastAction} doing={lastAction === exporting ? 'Exporting…' : 'Rolling back…'} />
      <ol>
        {entries.slice(0, shown).map((entry, index) => (
          <li key={entry.revision} class="panel">
            <div>
              <h2>
                Revision {entry.revision} {index === 0 && <span class="tag">live</span>}
              </h2>
              {entry.at && (
                <p class="muted">
                  <time dateTime={entry.at}>{describeTime(entry.at)}</time>, by {entry.by}
                </p>
              )}
              <p class="note">{entry.note}</p>
            </div>
            <div>
              {entry !== START && <RevisionDiff tunables={tunables} before={entries[index + 1]} after={entry} />}
            </div>
            {contentsDiffer(latest, restored(entry)) && index > 0 ? (
              <div>
                <NeedsRole host={host} role="editor">
                  <button onClick={() => void rollingBack.start(() => rollBack(entry))}>
                    Roll back to revision {entry.revision}
                  </button>
                </NeedsRole>
                <details open={index === 1}>
                  <summary>What that changes</summary>
                  <RevisionDiff tunables={tunables} before={latest} after={restored(entry)} sides={['Live', 'After']} />
                </details>
              </div>
            ) : (
              index > 0 && <p class="muted">The same values as are live.</p>
            )}
          </li>
        ))}
      </ol>
      {shown < entries.length && <button onClick={() => setWanted(shown + PAGE)}>Show older revisions</button>}
    </div>
  );
}

export default withLive(History);
