import type { Outcome, Run } from './context.ts';

/** Each outcome, by the number that the clock keeps for it. */
export const OUTCOMES: readonly Outcome[] = ['running', 'won', 'lost'];

type Readings = Pick<Run, 'tick' | 'time' | 'outcome' | 'held'>;

interface Source {
  readonly clock: Readonly<Record<'tick' | 'time' | 'outcome', number>>;
  readonly isHeld: () => boolean;
}

const SOURCE = Symbol('clock');

// Every run shares these. With getters of its own, V8 would keep a run as a dictionary, and each system would pay.
const READINGS: Readings & ThisType<{ readonly [SOURCE]: Source }> = {
  get tick() {
    // A restored clock holds floats, whose `%` is far slower.
    return this[SOURCE].clock.tick | 0;
  },
  get time() {
    return this[SOURCE].clock.time | 0;
  },
  get outcome() {
    return OUTCOMES[this[SOURCE].clock.outcome];
  },
  get held() {
    return this[SOURCE].isHeld();
  },
};

/** Completes a run with the properties that follow its clock. */
export function withReadings(source: Source, rest: Omit<Run, keyof Readings>): Run {
  const properties = { [SOURCE]: { value: source }, ...Object.getOwnPropertyDescriptors(READINGS) };
  return Object.defineProperties(rest, properties) as Run;
}
