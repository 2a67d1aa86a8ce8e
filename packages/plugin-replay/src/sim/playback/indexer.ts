import type { Run, SimPlugin } from '@fourship/core/sim';
import type { Bookmark, ReplayEnding } from '../../contract/index.ts';
import { checksum } from '../format/chunk.ts';
import { joinersOf } from '../names.ts';
import type { Replay } from '../replay.ts';
import { resultsOf } from '../results.ts';
import { createVerifier, mismatchAt, type Mismatch } from '../verifier.ts';
import { takeKeyframes } from './keyframes.ts';
import { watchForMarks, type Mark } from './marks.ts';
import type { Shortcut } from './shortcut.ts';

/** Who flies a slot from a tick on. */
export interface Naming {
  readonly slot: number;
  readonly tick: number;
  readonly name: string | null;
}

/** How a pass through a replay stands. It is plain data, so that it can come from another thread. */
export interface IndexNews {
  /** The game time that it has reached. */
  readonly time: number;
  readonly mismatch: Mismatch | undefined;
  /** Only those since the last news. */
  readonly keyframes: readonly Bookmark[];
  readonly marks: readonly Mark[];
  /** Each change of a slot's pilot, in order. */
  readonly namings: readonly Naming[];
  /** It is done. */
  readonly ending?: ReplayEnding;
}

/** Goes on until it is done or `shouldYield` says to stop. */
export type Indexer = (shouldYield: () => boolean) => IndexNews;

/** What an indexer may be told. */
export interface IndexerOptions {
  /** It is compared with the run when that gets there. */
  readonly shortcut?: Shortcut;
  /** For its keyframes, in bytes. */
  readonly budget?: number;
}

/** Starts one pass through a replay that verifies it and leaves keyframes and marks. Throws if this build cannot play it. */
export function createIndexer(
  plugins: readonly SimPlugin[],
  replay: Replay,
  { shortcut, budget }: IndexerOptions = {},
): Indexer {
  const verifier = createVerifier(plugins, replay);
  const { run } = verifier;
  const [keyframes, marks, namings] = [new Array<Bookmark>(), new Array<Mark>(), new Array<Naming>()];
  const offerKeyframe = takeKeyframes(run, replay.end.time, keyframes, budget);
  const noteMarks = watchForMarks(run, marks);
  let { mismatch } = verifier;

  function step(): boolean {
    const gap = replay.gaps.get(run.tick);
    if (gap)
      for (const { slot } of run.pilots.slots)
        namings.push({ slot, tick: gap.to.tick, name: gap.names.at(slot) ?? null });
    const frame = verifier.step();
    mismatch ??= verifier.mismatch ?? (run.tick === shortcut?.tick ? checkShortcut(run, shortcut) : undefined);
    if (!frame) return false;
    offerKeyframe();
    noteMarks();
    for (const joiner of joinersOf(run, frame)) namings.push({ ...joiner, tick: run.tick });
    return true;
  }

  function ending(): ReplayEnding {
    const results = verifier.crashed ? { figures: {}, pilots: [] } : resultsOf(run);
    return { ...results, time: run.time, outcome: run.outcome, verified: !mismatch };
  }

  return (shouldYield) => {
    let goesOn = step();
    while (goesOn && !shouldYield()) goesOn = step();
    const news = { time: run.time, mismatch, keyframes: keyframes.splice(0), marks, namings };
    return goesOn ? news : { ...news, ending: ending() };
  };
}

/** By its bytes, as a run's hash leaves out its tunables. */
function checkShortcut(run: Run, { snapshot }: Shortcut): Mismatch | undefined {
  if (checksum(run.snapshot()) === checksum(snapshot)) return undefined;
  return mismatchAt(run, [], 'the run differs from the moment that came with it');
}
