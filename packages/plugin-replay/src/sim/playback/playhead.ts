import { ticksIn, type Frame, type Run, type SimPlugin, type Step } from '@fourship/core/sim';
import type { Bookmark } from '../../contract/index.ts';
import { crossGap, gapAround, startReplay, type Replay } from '../replay.ts';
import type { ReplayIndex } from './replay-index.ts';
import { readShortcut, type Shortcut } from './shortcut.ts';

/** A seek as short as this never waits for the indexer. */
const REACH_TICKS = ticksIn(5);

/** The indexer has a thread to itself, and a seek only part of each drawn frame. */
const INDEXER_SPEEDUP = 3;

/** The run on show, and the ways to move it. It never rests in a menu, so its measure is game time. */
export interface Playhead {
  readonly run: Run;
  readonly start: Bookmark;
  readonly shortcut: Shortcut | undefined;
  /** There is no frame left. */
  readonly ended: () => boolean;
  /** Plays one tick of game time, and any menu that it opens. */
  advance(step: Step): void;
  /** Works towards a game time until `shouldYield` says to stop. The run stays put until this returns true. */
  seek(time: number, shouldYield?: () => boolean): boolean;
  /** The same, for the last moment before this one. */
  stepBack(shouldYield: () => boolean): boolean;
}

/** A run, and the frames that lie ahead of it. */
type Cursor = Pick<Playhead, 'run' | 'ended' | 'advance'>;

function createCursor(plugins: readonly SimPlugin[], replay: Replay): Cursor {
  const run = startReplay(plugins, replay);
  const nextFrame = replay.framesFor(run);
  return {
    run,
    ended: () => nextFrame() === undefined,
    advance(step) {
      for (let frame = nextFrame(); frame; frame = run.held ? nextFrame() : undefined) {
        crossGap(replay, run);
        step(frame);
      }
    },
  };
}

/** A playhead at the replay's start, which seeks by `index`'s keyframes and by `snapshot`, if that is one of its moments. */
export function createPlayhead(
  plugins: readonly SimPlugin[],
  replay: Replay,
  index: ReplayIndex,
  snapshot?: Uint8Array,
): Playhead {
  const shown = createCursor(plugins, replay);
  const { run } = shown;
  const start = { time: run.time, snapshot: run.snapshot() };
  const shortcut = snapshot && readShortcut(replay, run, snapshot);
  /** Seeks are flown out of sight, so that one which takes several drawn frames shows none of the way there. */
  const scout = createCursor(plugins, replay);
  const stepScout = (frame: Frame): void => scout.run.step(frame);
  /** How far a step back from this tick has had to look. */
  let back = { tick: -1, time: 0 };

  function keyframeBefore(time: number): Bookmark {
    const indexed = index.keyframes.filter((keyframe) => keyframe.time <= time).at(-1) ?? start;
    return shortcut && shortcut.time <= time && !index.done && shortcut.time > index.time ? shortcut : indexed;
  }

  /** Returns whether the scout has arrived. */
  function scoutTo(time: number, shouldYield: () => boolean): boolean {
    const keyframe = keyframeBefore(time);
    const [scouted, played] = [scout.run, run].map((one) => (one.time <= time ? one.time : -1));
    const goal = Math.min(time, replay.end.time);
    const distance = goal - Math.max(keyframe.time, scouted, played);
    const indexerIsSooner = goal > index.time && goal - index.time <= distance * INDEXER_SPEEDUP;
    if (!index.done && distance > REACH_TICKS && indexerIsSooner) return false;
    if (scouted < Math.max(keyframe.time, played))
      scout.run.restore(played >= keyframe.time ? run.snapshot() : keyframe.snapshot);
    // The last frames may take no game time, and the end is after them.
    const target = time >= replay.end.time ? Infinity : time;
    while (scout.run.time < target && !scout.ended()) {
      scout.advance(stepScout);
      if (scout.run.time < target && shouldYield()) return false;
    }
    return true;
  }

  return {
    ...shown,
    start,
    shortcut,
    seek(time, shouldYield = (): boolean => false) {
      const arrived = scoutTo(time, shouldYield);
      if (arrived) run.restore(scout.run.snapshot());
      return arrived;
    },
    stepBack(shouldYield) {
      if (back.tick !== run.tick) back = { tick: run.tick, time: run.time - 1 };
      // A tick that opens a menu is never rested on, so going to it leads straight back here.
      for (; back.time >= replay.start.time; back.time--) {
        back.time = gapAround(replay, back.time)?.from.time ?? back.time;
        if (!scoutTo(back.time, shouldYield)) return false;
        if (scout.run.time >= run.time) continue;
        run.restore(scout.run.snapshot());
        break;
      }
      return true;
    },
  };
}
