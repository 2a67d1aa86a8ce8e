import { build } from '@fourship/core/sim';
import { shell, type ScreenProps } from '@fourship/core/view';
import { figuresOf, formatMoment, t, tIn } from '@fourship/kit/sim';
import { RowList, StorageAdvice, type ListRow } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { continueRun } from '../continue/continue-run.ts';
import { continuing } from '../continue/continuing.ts';
import { libraryOf } from '../library/library-of.ts';
import { RUNS_KEPT, type Listing } from '../library/library.ts';
import { isRowOf, type StoredRun } from '../library/stored-run.ts';
import { watchReplay } from '../watch-replay.ts';
import { fileNameOf } from './file-name.ts';
import './list.css';
import { RunSummary } from './run-summary.tsx';

/** The Replays screen. */
export default function ListScreen({ host, params, close }: ScreenProps<{ reopen: () => void }>): JSX.Element {
  const game = host.get(shell);
  const library = libraryOf(host);
  const figures = useMemo(() => figuresOf(host.get(build).sim), [host]);
  const [listing, setListing] = useState<Listing>();
  const [chosenMode, setChosenMode] = useState<string>();
  // After every action too, as another tab may have changed the library.
  const refresh = (): void => void library.list().then(setListing);
  useEffect(() => {
    refresh();
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, []);

  function rowOf(run: StoredRun): ListRow {
    const scenario = host
      .get(build)
      .sim.flatMap(({ scenarios = [] }) => scenarios)
      .find(({ id }) => id === run.mode);
    const values = { mode: t(run.label), date: formatMoment(run.startedAt) };
    const load = (): Promise<Uint8Array<ArrayBuffer>> => library.load(run.id).finally(refresh);
    const waiting = host.get(continuing).waiting.value.find(({ runId }) => isRowOf(run, runId));
    const question = {
      title: run.pinned ? t('Delete this pinned replay?') : t('Delete this replay?'),
      detail: t('{mode}, {date}', values),
      action: t('Delete'),
    };
    return {
      key: run.id,
      label: question.detail,
      content: <RunSummary run={run} figures={figures} wonLabel={scenario?.wonLabel} />,
      actions: [
        {
          label: tIn('a replay', 'Watch'),
          kind: 'primary',
          run: async () => watchReplay(host, await load(), { what: t('This replay'), afterwards: params.reopen }),
        },
        ...(waiting ? [{ label: t('Continue'), run: () => continueRun(host, waiting) }] : []),
        { label: t('Download'), run: async () => game.download(fileNameOf(run), new Blob([await load()])) },
        {
          label: run.pinned ? t('Pinned') : t('Pin'),
          pressed: run.pinned,
          run: () => library.pin(run.id, !run.pinned).finally(refresh),
        },
        { label: t('Delete'), question, run: () => library.remove(run.id).finally(refresh) },
      ],
    };
  }

  // With no control on show yet, the focus waits for the first run's.
  if (!listing) return <h1>{t('Replays')}</h1>;
  const { runs, unreadable } = listing;
  const modes = [undefined, ...new Set(runs.map(({ mode }) => mode))];
  // The chosen mode's last run may have been deleted.
  const shown = modes.includes(chosenMode) ? chosenMode : undefined;
  const listed = runs.filter(({ mode }) => shown === undefined || mode === shown);
  return (
    <div class="panel wide replay-list">
      <header class="row">
        <h1>{t('Replays')}</h1>
        {modes.length > 2 && (
          <button type="button" data-repeatable onClick={() => setChosenMode(modes[modes.indexOf(shown) + 1])}>
            {shown === undefined ? t('Show: all') : t('Show: {mode}', { mode: t(listed[0].label) })}
          </button>
        )}
        <button type="button" onClick={() => game.pickFile()}>
          {t('Open a file')}
        </button>
        <button type="button" onClick={close}>
          {t('Back')}
        </button>
      </header>
      {runs.length === 0 && <p>{t('No runs yet. Every run that you play is recorded here.')}</p>}
      <RowList host={host} rows={listed.map(rowOf)} rowTestId="replay-run" autofocus />
      <p class="muted">
        {t(
          'The last {count} runs of each mode are kept, and any that you pin. To watch a file, open it or drop it here.',
          { count: RUNS_KEPT },
        )}
      </p>
      {unreadable > 0 && (
        <p class="muted">
          {t(
            '{count, plural, one {# more is damaged or from a newer release, and is left as it is.} other {# more are damaged or from a newer release, and are left as they are.}}',
            { count: unreadable },
          )}
        </p>
      )}
      {runs.length > 0 && <StorageAdvice />}
    </div>
  );
}
