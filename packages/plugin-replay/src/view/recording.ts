import { build, type Driver, type Host, type Run, type RunWatch } from '@fourship/core/sim';
import { clock, couch, shell } from '@fourship/core/view';
import { describeError, t } from '@fourship/kit/sim';
import { runNotes, wasSlowed } from '@fourship/kit/view';
import { MAX_TICKS } from '../sim/limits.ts';
import { joinersOf, namesAtStart } from '../sim/names.ts';
import { BLOCK_SECONDS, createRecorder } from '../sim/recorder.ts';
import { resultsOf } from '../sim/results.ts';
import type { RunFacts } from './library/entry.ts';
import { libraryOf } from './library/library-of.ts';
import type { Draft } from './library/library.ts';
import { distinctFlyers } from './library/stored-run.ts';

/** A block fills by itself at full speed. When the game is paused or slow, this is how long its frames wait. */
const MAX_WAIT_MS = BLOCK_SECONDS * 1000 + 250;

/** One stretch of a run on its way to the library. */
export interface Recording extends Required<RunWatch> {
  flush(): void;
  ended(): boolean;
}

let begun = 0;

/** Sorts in the order begun even within a millisecond, and differs between tabs. */
function newId(now: number): string {
  const random = Math.random().toString(36).slice(2, 8);
  return `${now.toString(36).padStart(9, '0')}-${(begun++).toString(36).padStart(4, '0')}-${random}`;
}

/** Past its first tick, a run may have other people in it than its setup names, and only its driver knows them. */
function namesIn(run: Run, driver: Driver | undefined): (string | null)[] {
  return run.tick === 0 ? namesAtStart(run.setup) : run.pilots.slots.map(({ slot }) => driver?.nameOf?.(slot) ?? null);
}

/** Starts at once and never waits for storage. A run without a frame is not stored. `onSave` hears of each write. */
export function startRecording(host: Host, run: Run, onSave: () => void): Recording {
  const game = host.get(shell);
  const driver = game.driver?.run === run ? game.driver : undefined;
  const names = namesIn(run, driver);
  const driversId = driver?.runId;
  const time = host.get(clock);
  const library = libraryOf(host);
  const mode = run.setup.scenario;
  const scenarios = host.get(build).sim.flatMap((plugin) => plugin.scenarios ?? []);
  const label = scenarios.find(({ id }) => id === mode)?.label ?? mode;
  const crew = run.pilots.present.map(({ slot, bot }) => ({
    slot,
    name: names[slot],
    bot: bot && !driver?.isHuman(slot),
  }));
  const start = { startedAt: time.now(), mode, label, startTime: run.time };
  const goesOn = run.tick > 0 && host.get(couch).started(run);
  const firstTick = run.tick;
  const pieces: Uint8Array[] = [];
  const recorder = createRecorder(
    run,
    (piece) => pieces.push(piece),
    names,
    () => wasSlowed(host, run),
  );
  // A run that ended while the link was down comes back as another, which is over and so is never observed.
  const driversRun = (): Run | undefined =>
    driversId !== undefined && game.driver?.runId === driversId ? game.driver.run : undefined;
  const factsNow = (): RunFacts => ({
    ...start,
    ...(goesOn && { goesOn }),
    crew: distinctFlyers(crew),
    endTime: recorder.position.time,
    outcome: recorder.ended && !host.get(runNotes).isSetAside(run) ? (driversRun() ?? recorder).outcome : null,
    results: resultsOf(driversRun() ?? run),
  });
  const id = newId(start.startedAt);
  // No file holds more than six hours, so each six are a row of their own.
  const runId = driversId === undefined ? id : `${driversId}/${Math.floor(firstTick / MAX_TICKS)}`;
  library.noteRow(runId, run, driversId);
  const draft: Draft = { id, runId, pieces, facts: factsNow(), stored: { pieces: 0, parts: 0 } };
  let savedPieces = pieces.length;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let warned = false;

  function saveWhatIsNew(): void {
    if (pieces.length === savedPieces || recorder.position.tick === firstTick) return;
    savedPieces = pieces.length;
    clearTimeout(timer);
    timer = undefined;
    draft.facts = factsNow();
    library.save(draft, time.now()).catch((error: unknown) => {
      if (!warned) game.notify(t('This run’s replay cannot be saved. {cause}', { cause: describeError(error) }));
      warned = true;
    });
    onSave();
  }

  function flush(): void {
    recorder.flush();
    saveWhatIsNew();
  }

  return {
    flush,
    ended: () => recorder.ended,
    frame(frame) {
      recorder.frame(frame);
      for (const { slot, name } of joinersOf(run, frame)) crew.push({ slot, name, bot: run.pilots.slots[slot].bot });
      if (!recorder.ended) timer ??= setTimeout(flush, MAX_WAIT_MS);
      saveWhatIsNew();
    },
    end() {
      recorder.end();
      saveWhatIsNew();
    },
  };
}
