import { build, messageOf } from '@fourship/core/sim';
import { shell, type ScreenProps } from '@fourship/core/view';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { libraryOf } from '../library/library-of.ts';
import { RUNS_KEPT, type Library } from '../library/library.ts';
import { watchReplay } from '../watch-replay.ts';
import { fileNameOf } from './file-name.ts';
import './list.css';
import { RunRow } from './run-row.tsx';

/** The Replays screen. */
export default function ListScreen({ host, close }: ScreenProps): JSX.Element {
  const game = host.get(shell);
  const library = libraryOf(host);
  const [stored, setStored] = useState<Awaited<ReturnType<Library['list']>>>();
  const [problem, setProblem] = useState('');
  const [chosenMode, setChosenMode] = useState<string>();

  /** Does something to the library and lists it again, as another tab may have changed it too. */
  function attempt(action?: () => Promise<void>): void {
    const report = (error: unknown): void => setProblem(messageOf(error));
    setProblem('');
    void Promise.resolve(action?.())
      .catch(report)
      .then(async () => setStored(await library.list()))
      .catch(report);
  }

  useEffect(() => {
    const reload = (): void => attempt();
    reload();
    window.addEventListener('focus', reload);
    return () => window.removeEventListener('focus', reload);
  }, []);

  // With no control on show yet, the focus waits for the first run's.
  if (!stored && problem === '') return <h1>Replays</h1>;
  const entries = stored?.entries ?? [];
  const labels = new Map(entries.map(({ mode, label }) => [mode, label]));
  const modes = [undefined, ...labels.keys()];
  // The chosen mode's last run may have been deleted.
  const shown = modes.includes(chosenMode) ? chosenMode : undefined;
  const scenarios = host.get(build).sim.flatMap((plugin) => plugin.scenarios ?? []);
  const listed = entries.filter(({ mode }) => shown === undefined || mode === shown);
  return (
    <div class="panel wide replay-list">
      <header class="row">
        <h1>Replays</h1>
        {labels.size > 1 && (
          <button type="button" onClick={() => setChosenMode(modes[modes.indexOf(shown) + 1])}>
            Show: {shown === undefined ? 'all' : labels.get(shown)}
          </button>
        )}
        <button type="button" onClick={() => game.pickFile()}>
          Open a file
        </button>
        <button type="button" onClick={close}>
          Back
        </button>
      </header>
      {problem !== '' && (
        <p class="error" role="alert">
          {problem}
        </p>
      )}
      {stored?.entries.length === 0 && <p>No runs yet. Every run that you play is recorded here.</p>}
      <ul>
        {listed.map((entry, index) => (
          <RunRow
            key={entry.id}
            entry={entry}
            wonLabel={scenarios.find(({ id }) => id === entry.mode)?.wonLabel}
            first={index === 0}
            watch={() => attempt(async () => watchReplay(host, await library.load(entry.id), 'This replay'))}
            download={() =>
              attempt(async () => game.download(fileNameOf(entry), new Blob([await library.load(entry.id)])))
            }
            pin={(pinned) => attempt(() => library.pin(entry.id, pinned))}
            remove={() => attempt(() => library.remove(entry.id))}
          />
        ))}
      </ul>
      <p class="muted">
        The last {RUNS_KEPT} runs of each mode are kept, and any that you pin. To watch a file, open it or drop it here.
        {Boolean(stored?.unreadable) &&
          ` ${stored?.unreadable} more, damaged or from a newer Fourship, are left as they are.`}
      </p>
    </div>
  );
}
