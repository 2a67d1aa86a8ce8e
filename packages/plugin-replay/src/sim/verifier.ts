import {
  clockTime,
  formatHash,
  messageOf,
  TICKS_PER_SECOND,
  type Frame,
  type Run,
  type SimPlugin,
} from '@fourship/core/sim';
import { differingSlices, fingerprintOf, nameSlices, sliceKeysOf } from './fingerprint.ts';
import { crossGap, startReplay, type Replay } from './replay.ts';

/** Where playing a replay first parts from what was recorded. */
export interface Mismatch {
  readonly tick: number;
  /** On the game's clock, in ticks. */
  readonly time: number;
  /** The second of the recording that ends on or after that tick, from 1. */
  readonly second: number;
  /** The keys of the state slices that differ. */
  readonly slices: readonly string[];
  /** One sentence for the command to print. */
  readonly message: string;
}

/** Plays a replay in a run of its own, and compares each fingerprint on the way. */
export interface Verifier {
  readonly run: Run;
  /** The first, if there has been one. */
  readonly mismatch: Mismatch | undefined;
  /** The rules threw, so the run can go no further. */
  readonly crashed: boolean;
  /** Steps one frame and returns it, or returns undefined when there is no more to play. */
  step(): Frame | undefined;
}

/** Starts verifying. Throws one sentence if this build cannot play the replay at all. */
export function createVerifier(plugins: readonly SimPlugin[], replay: Replay): Verifier {
  const run = startReplay(plugins, replay);
  const nextFrame = replay.framesFor(run);
  const verifier = {
    run,
    mismatch: compare(run, replay),
    crashed: false,
    step(): Frame | undefined {
      const frame = verifier.crashed ? undefined : nextFrame();
      if (!frame) return undefined;
      try {
        crossGap(replay, run);
        run.step(frame);
      } catch (error) {
        verifier.crashed = true;
        verifier.mismatch ??= mismatchAt(run, [], `the rules fail (${messageOf(error)})`);
        return undefined;
      }
      verifier.mismatch ??= compare(run, replay);
      return frame;
    },
  };
  return verifier;
}

function compare(run: Run, replay: Replay): Mismatch | undefined {
  const recorded = replay.fingerprintAt(run.tick);
  if (!recorded || recorded.hash === run.hash()) return undefined;
  const slices = differingSlices(recorded, { ...fingerprintOf(run), keys: sliceKeysOf(run) });
  const hashes = `hash ${formatHash(run.hash())}, recorded as ${formatHash(recorded.hash)}`;
  return mismatchAt(run, slices, `the run differs from its recording in ${nameSlices(slices)} (${hashes})`);
}

/** A mismatch where the run stands. */
export function mismatchAt({ tick, time }: Run, slices: readonly string[], cause: string): Mismatch {
  const second = Math.ceil(tick / TICKS_PER_SECOND);
  const message = `At second ${second} (tick ${tick}, ${clockTime(time)} on the game's clock) ${cause}.`;
  return { tick, time, second, slices, message };
}
