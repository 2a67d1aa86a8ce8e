import { createRun, ticksIn, type Frame, type Run, type SimPlugin } from '@fourship/core/sim';
import { copyFrame } from '../recorder.ts';

/** How far before its end a run is rewound to, in game time. */
const REWIND_SECONDS = 10;

/** A rewind steps through at most this much, so it is over within a few drawn frames. */
const SNAPSHOT_EVERY = ticksIn(2);

/** Enough of a run's recent past to go back into it. */
export interface LastMoments {
  /** Takes the frame that the run has just stepped. */
  frame(frame: Frame): void;
  /** A new run that stands where this one did ten seconds ago, or where it was first seen if that is later. */
  rewind(plugins: readonly SimPlugin[]): Run;
}

/** Starts following a run from where it is. */
export function followLastMoments(run: Run): LastMoments {
  const takeSnapshot = (): { time: number; snapshot: Uint8Array; frames: Frame[] } => ({
    time: run.time,
    snapshot: run.snapshot(),
    frames: [],
  });
  const spans = [takeSnapshot()];
  const target = (): number => run.time - ticksIn(REWIND_SECONDS);
  return {
    frame(frame) {
      const latest = spans[spans.length - 1];
      latest.frames.push(copyFrame(frame));
      if (run.time - latest.time >= SNAPSHOT_EVERY) spans.push(takeSnapshot());
      if (spans.length > 1 && spans[1].time <= target()) spans.shift();
    },
    rewind(plugins) {
      const [{ snapshot, frames }] = spans;
      const earlier = createRun(plugins, run.setup, snapshot);
      for (const frame of frames) if (earlier.time < target()) earlier.step(frame);
      return earlier;
    },
  };
}
