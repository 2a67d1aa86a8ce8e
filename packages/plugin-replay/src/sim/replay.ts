import {
  checkTunables,
  createRun,
  FourshipError,
  isFourshipError,
  messageOf,
  type Frame,
  type Outcome,
  type Run,
  type Setup,
  type SimPlugin,
} from '@fourship/core/sim';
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
  /** How many roster slots are flown at some time. */
  readonly pilots: number;
  /** Pilots' names at the start, by slot. */
  readonly names: readonly (string | null)[];
  /** Undefined when the file does not say. */
  readonly outcome?: Outcome;
  /** The file stops before its end, and this is the part that is whole. */
  readonly cutShort: boolean;
  /** Makes what gives a run its next frame, wherever the run has been restored to, and undefined at the end. */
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

/** A run at the replay's first tick. Throws one sentence if this build cannot play it. */
export function startReplay(plugins: readonly SimPlugin[], { setup, snapshot, start }: Replay): Run {
  try {
    const run = createRun(plugins, setup, snapshot);
    if (run.tick !== start.tick || run.time !== start.time) {
      throw new FourshipError('The replay is damaged: its first state is not from the tick that it starts on.');
    }
    if (snapshot) checkRestored(run);
    return run;
  } catch (error) {
    throw isFourshipError(error) ? error : new FourshipError(`The replay's setup cannot be run: ${messageOf(error)}.`);
  }
}

/** A snapshot brings tunable values and state that no setup check has seen. */
function checkRestored(run: Run): void {
  checkTunables(run.tunables, Object.fromEntries(run.tunables.map((declared) => [declared.key, run.tuned(declared)])));
  const broken = run.findNonFinite().at(0);
  if (broken !== undefined) throw new FourshipError(`The replay is damaged: ${broken} is not a finite number.`);
}
