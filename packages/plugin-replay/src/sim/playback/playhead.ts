import { ticksIn, type Run, type SimPlugin, type Step } from '@fourship/core/sim';
import { crossGap, gapAround, startReplay, type Replay } from '../replay.ts';
import type { Indexer } from './indexer.ts';

/** Farther ahead than this, a seek waits for the indexer, which would otherwise do the same work again. */
const REACH_TICKS = ticksIn(5);

/** The run on show, and the ways to move it. It never rests in a menu, so its measure is game time. */
export interface Playhead {
  readonly run: Run;
  /** There is no frame left. */
  readonly ended: () => boolean;
  /** Plays one tick of game time, and any menu that it opens. */
  advance(step: Step): void;
  /** Goes towards a game time without a sound, until `shouldYield` says to stop. Returns whether it has arrived. */
  seek(time: number, shouldYield?: () => boolean): boolean;
  /** Goes to the last moment before this one. Returns false if that has to wait for the indexer. */
  stepBack(): boolean;
}

/** A playhead at the replay's start, which seeks by `indexer`'s keyframes. */
export function createPlayhead(plugins: readonly SimPlugin[], replay: Replay, indexer: Indexer): Playhead {
  const run = startReplay(plugins, replay);
  const nextFrame = replay.framesFor(run);
  const ended = (): boolean => nextFrame() === undefined;

  function advance(step: Step): void {
    for (let frame = nextFrame(); frame; frame = run.held ? nextFrame() : undefined) {
      crossGap(replay, run);
      step(frame);
    }
  }

  function seek(time: number, shouldYield = (): boolean => false): boolean {
    const keyframe = indexer.keyframes.before(time);
    const goesOn = run.time <= time && run.time >= keyframe.time;
    const distance = Math.min(time, replay.end.time) - (goesOn ? run.time : keyframe.time);
    if (!indexer.done && time > indexer.time && distance > REACH_TICKS) return false;
    if (!goesOn) run.restore(keyframe.snapshot);
    // The last frames may take no game time, and the end is after them.
    const target = time >= replay.end.time ? Infinity : time;
    while (run.time < target && !ended()) {
      advance((frame) => run.step(frame));
      if (run.time < target && shouldYield()) return false;
    }
    return true;
  }

  return {
    run,
    ended,
    advance,
    seek,
    stepBack() {
      const from = run.time;
      // A tick that opens a menu is never rested on, so going to it leads straight back here.
      for (let time = from - 1; time >= replay.start.time && run.time >= from; time--) {
        time = gapAround(replay, time)?.from.time ?? time;
        if (!seek(time)) return false;
      }
      return true;
    },
  };
}
