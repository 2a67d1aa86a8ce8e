import { build, messageOf, type Host, type Run, type RunWatch } from '@fourship/core/sim';
import { clock, shell } from '@fourship/core/view';
import { joinersOf } from '../sim/names.ts';
import { BLOCK_SECONDS, createRecorder } from '../sim/recorder.ts';
import type { Flyer, RunFacts } from './library/entry.ts';
import { libraryOf } from './library/library-of.ts';
import type { Draft } from './library/library.ts';

/** A block fills by itself at full speed. When the game is paused or slow, this is how long its frames wait. */
const MAX_WAIT_MS = BLOCK_SECONDS * 1000 + 250;

/** One file on its way from a run to the library. */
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

/** Starts at once and never waits for storage. A run without a frame is not stored. */
export function startRecording(host: Host, run: Run, names: readonly (string | null)[]): Recording {
  const time = host.get(clock);
  const library = libraryOf(host);
  const mode = run.setup.scenario;
  const scenarios = host.get(build).sim.flatMap((plugin) => plugin.scenarios ?? []);
  const label = scenarios.find(({ id }) => id === mode)?.label ?? mode;
  const crew = new Map<number, Flyer>(
    run.pilots.present.map(({ slot, bot }) => [slot, { slot, bot, name: names[slot] }]),
  );
  const start = { startedAt: time.now(), mode, label, startTime: run.time };
  const firstTick = run.tick;
  const pieces: Uint8Array[] = [];
  const recorder = createRecorder(run, (piece) => pieces.push(piece), names);
  const factsNow = (): RunFacts => ({
    ...start,
    crew: [...crew.values()].sort((a, b) => a.slot - b.slot),
    endTime: recorder.position.time,
    outcome: recorder.ended ? recorder.outcome : null,
  });
  const draft: Draft = { id: newId(start.startedAt), pieces, facts: factsNow(), stored: { pieces: 0, parts: 0 } };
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
      if (!warned) host.get(shell).notify(`This run's replay cannot be saved: ${messageOf(error)}`);
      warned = true;
    });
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
      for (const { slot, name } of joinersOf(run, frame))
        crew.set(slot, { slot, name, bot: run.pilots.slots[slot].bot });
      if (!recorder.ended) timer ??= setTimeout(flush, MAX_WAIT_MS);
      saveWhatIsNew();
    },
    end() {
      recorder.end();
      saveWhatIsNew();
    },
  };
}
