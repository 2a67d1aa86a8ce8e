import type { Frame, Input, SentCommand } from './frames/frame.ts';
import type { Point } from './maths.ts';
import type { Run } from './run/context.ts';

/** Steps the driver's run by one frame. A `mute` step, for seeking or catching up, sends no events out. */
export type Step = (frame: Frame, mute?: boolean) => void;

/** Supplies a run with frames: the couch, a replay, a room, a hotseat turn. */
export interface Driver {
  /** The run on show. The driver may replace it, or restore it to another tick, at any time. */
  readonly run: Run;
  /** The same text whenever the same run is on show, even after a lost link or a reload, and never for another run. */
  readonly runId?: string;
  /** Whether its run may pay the people at this screen, once for each `runId`. Left out, only the couch's own runs do. */
  readonly earns?: boolean;
  /** This screen's pilots came into a run that was under way, with no screen before it at which to choose their ships. */
  readonly droppedIn?: boolean;
  /** The roster slots of the pilots whom this screen shows. */
  readonly localPilots: readonly number[];
  /** Steps none or many frames for `seconds` of real time. Returns the fraction of a tick to draw with. */
  advance(seconds: number, step: Step): number;
  /** Queues a command for a coming frame. A driver that only shows a run has none. */
  send?(command: SentCommand): void;
  /** Whether a person at this screen answers for this pilot: true for no bot, stranger or recording. */
  isHuman(slot: number): boolean;
  /** Where to draw a pilot, when the driver knows better than the run does. */
  positionOf?(slot: number): Readonly<Point> | undefined;
  /** The same for a predicted body, by the key of its slice. */
  placeOf?(key: string): Readonly<Point> | undefined;
  /** A predicted pilot's inputs that have been read and that the run has yet to take, oldest first. */
  inputsAhead?(slot: number): readonly Readonly<Input>[] | undefined;
  /** A name to show by a pilot. */
  nameOf?(slot: number): string | undefined;
  /** The place whose number and colour a pilot goes by, when that is not their slot, as when people take turns. */
  seatOf?(slot: number): number;
  /** Called once, when the driver is put away. */
  dispose?(): void;
}

/** Follows one run. */
export interface RunWatch {
  /** Called after each frame has been stepped. */
  frame?(frame: Frame): void;
  /** Called once: when the run is won or lost, or when it is left while still running. */
  end?(): void;
}

/** Is told of each run that is played, under any driver. The run may be past tick 0, having come from a snapshot. */
export type RunObserver = (run: Run) => RunWatch | undefined;

/** Starts observers on a run, as one watch that ends by itself when the run does. */
export function observeRun(run: Run, observers: readonly RunObserver[]): Required<RunWatch> {
  let watches = observers.flatMap((observer) => observer(run) ?? []);
  const end = (): void => {
    const ending = watches;
    watches = [];
    for (const watch of ending) watch.end?.();
  };
  return {
    frame(frame) {
      for (const watch of watches) watch.frame?.(frame);
      if (run.outcome !== 'running') end();
    },
    end,
  };
}
