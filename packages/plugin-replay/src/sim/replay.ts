import {
  checkTunables,
  createRun,
  isFourshipError,
  type Frame,
  type Outcome,
  type Run,
  type Setup,
  type SimPlugin,
} from '@fourship/core/sim';
import { describeError, refusal } from '@fourship/kit/sim';
import type { NamedFingerprint } from './fingerprint.ts';

/** A run that can be played again, whichever kind of file it came from. */
export interface Replay {
  readonly form: 'fourship' | 'classic';
  readonly setup: Setup;
  /** Where it begins, when that is not where the setup does. */
  readonly snapshot?: Uint8Array;
  readonly start: Position;
  /** A classic file's `tick` leaves out the frames that its level-ups will take. */
  readonly end: Position;
  /** By the tick at which each begins, in order. */
  readonly gaps: ReadonlyMap<number, Gap>;
  /** How many roster slots are flown at some time. */
  readonly pilots: number;
  /** Pilots' names at the start, by slot. */
  readonly names: readonly (string | null)[];
  /** Undefined when the file does not say. */
  readonly outcome?: Outcome;
  /** It says that some of it was flown at a slower game speed. */
  readonly slowed?: boolean;
  /** The file stops before its end, and this is the part that is whole. */
  readonly cutShort: boolean;
  /** Makes what gives a run its next frame, wherever it stands, or undefined at the end. `crossGap` before each step. */
  readonly framesFor: (run: Run) => () => Frame | undefined;
  /** What the state was after this tick, if the file says. */
  readonly fingerprintAt: (tick: number) => NamedFingerprint | undefined;
}

/** A place in a run. */
export interface Position {
  readonly tick: number;
  /** Game time, which leaves out the ticks for which the run was held. */
  readonly time: number;
}

/** A part of the run that was not seen, as while a room's link was down. It is empty where the run was only resynced. */
export interface Gap {
  readonly from: Position;
  readonly to: Position;
  /** The run at `to`, and who flew in it then. */
  readonly snapshot: Uint8Array;
  readonly names: Replay['names'];
}

/** A run at the replay's first tick. Throws one sentence if this build cannot play it. */
export function startReplay(plugins: readonly SimPlugin[], { setup, snapshot, start }: Replay): Run {
  try {
    const run = createRun(plugins, setup, snapshot);
    if (snapshot || start.tick > 0 || start.time > 0) checkState(run, start);
    return run;
  } catch (error) {
    if (isFourshipError(error)) throw error;
    throw refusal('damaged', 'The replay’s setup cannot be run: {cause}.', { cause: describeError(error) });
  }
}

/** Takes a run that stands at a gap to its far side. */
export function crossGap({ gaps }: Replay, run: Run): void {
  const gap = gaps.get(run.tick);
  if (!gap) return;
  run.restore(gap.snapshot);
  checkState(run, gap.to);
}

/** The gap that this game time is inside. The moment at its far side is, as nothing rests there. */
export function gapAround({ gaps }: Replay, time: number): Gap | undefined {
  return [...gaps.values()].find(({ from, to }) => time > from.time && time <= to.time);
}

/** The ticks between which a replay skips, as the command reports them. */
export function listGaps({ gaps }: Replay): { from: number; to: number }[] {
  return [...gaps.values()].map(({ from, to }) => ({ from: from.tick, to: to.tick }));
}

/** A snapshot brings tunable values and state that no setup check has seen. */
export function checkState(run: Run, { tick, time }: Position): void {
  if (run.tick !== tick || run.time !== time) {
    throw refusal('damaged', 'The replay is damaged: its state is not from the tick that it starts on.');
  }
  checkTunables(run.tunables, Object.fromEntries(run.tunables.map((declared) => [declared.key, run.tuned(declared)])));
  const field = run.findNonFinite().at(0);
  if (field !== undefined)
    throw refusal('damaged', 'The replay is damaged: {field} is not a finite number.', { field });
}
