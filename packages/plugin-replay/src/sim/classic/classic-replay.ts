import { autopilot, createSetup, type Frame, type Run, type SimPlugin } from '@fourship/core/sim';
import { MAX_TICKS } from '../limits.ts';
import type { Replay } from '../replay.ts';
import type { Classic } from './read-classic.ts';

/** What a classic file does not say. */
export interface ClassicChoices {
  /** The scenario: `mission`, when left out. */
  readonly mode?: string;
  /** Up to the last slot that is ever non-zero, when left out. */
  readonly pilots?: number;
}

/** The scenario that a classic file plays as, unless told otherwise. */
export const CLASSIC_SCENARIO = 'mission';

/**
 * Flies a run from a classic file, picking the first card of each offer. The row is chosen by game time, so none is
 * used up while the run is held, and the frames follow from the run's state wherever it is restored to.
 */
export function classicFrames(classic: Classic, run: Run): () => Frame | undefined {
  const bots = run.pilots.slots.map(({ slot }) => run.get(autopilot)(slot));
  return () => {
    if (run.time >= classic.rows || run.outcome !== 'running') return undefined;
    // A hold that no pick lifts would go on for ever.
    if (run.tick - run.time >= MAX_TICKS) return undefined;
    const inputs = classic.inputsAt(run.time);
    return {
      inputs: run.pilots.slots.map(({ slot, present }) => (present ? inputs[slot] : undefined)),
      commands: run.pilots.present.flatMap(({ slot }) => bots[slot].choose('first') ?? []),
    };
  };
}

/** A classic file as a replay under this build's rules. Everybody is there from the first tick. */
export function classicReplay(plugins: readonly SimPlugin[], classic: Classic, choices: ClassicChoices): Replay {
  const { mode = CLASSIC_SCENARIO, pilots = classic.pilots } = choices;
  const crew = Array.from({ length: pilots }, () => ({}));
  return {
    form: 'classic',
    setup: createSetup(plugins, { seed: classic.seed, scenario: mode, crew }),
    start: { tick: 0, time: 0 },
    end: { tick: classic.rows, time: classic.rows },
    gaps: new Map(),
    pilots,
    names: [],
    cutShort: classic.cutShort,
    framesFor: (run) => classicFrames(classic, run),
    fingerprintAt: () => undefined,
  };
}
