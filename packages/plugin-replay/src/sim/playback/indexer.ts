import type { SimPlugin } from '@fourship/core/sim';
import { joinersOf } from '../names.ts';
import type { Replay } from '../replay.ts';
import { createVerifier, type Mismatch } from '../verifier.ts';
import { createKeyframes, type Keyframes } from './keyframes.ts';
import { watchForMarks, type Mark } from './marks.ts';

/** One pass through a replay, ahead of the viewer, that verifies it and leaves keyframes and marks. */
export interface Indexer {
  /** The game time that it has reached. */
  readonly time: number;
  readonly done: boolean;
  readonly mismatch: Mismatch | undefined;
  readonly keyframes: Keyframes;
  readonly marks: readonly Mark[];
  /** Goes on until it is done or `shouldYield` says to stop. */
  work(shouldYield: () => boolean): void;
  /** Who flies a slot at a tick that it has reached. */
  nameAt(slot: number, tick: number): string | undefined;
}

/** Starts indexing. Throws one sentence if this build cannot play the replay. */
export function createIndexer(plugins: readonly SimPlugin[], replay: Replay, budget?: number): Indexer {
  const verifier = createVerifier(plugins, replay);
  const { run } = verifier;
  const marks: Mark[] = [];
  const noteMarks = watchForMarks(run, marks);
  // By slot, the latest first.
  const names = run.pilots.slots.map(({ slot }) => [{ tick: 0, name: replay.names.at(slot) }]);
  const indexer = {
    time: run.time,
    done: false,
    mismatch: verifier.mismatch,
    keyframes: createKeyframes(run, replay.end.time, budget),
    marks,
    work(shouldYield: () => boolean): void {
      while (!indexer.done) {
        const gap = replay.gaps.get(run.tick);
        if (gap) names.forEach((history, slot) => history.unshift({ tick: gap.to.tick, name: gap.names.at(slot) }));
        const frame = verifier.step();
        indexer.mismatch = verifier.mismatch;
        indexer.done = !frame;
        if (!frame) return;
        indexer.time = run.time;
        indexer.keyframes.offer();
        noteMarks();
        for (const { slot, name } of joinersOf(run, frame)) names[slot].unshift({ tick: run.tick, name });
        if (shouldYield()) return;
      }
    },
    nameAt: (slot: number, tick: number) => names[slot].find((since) => since.tick <= tick)?.name ?? undefined,
  };
  return indexer;
}
