/** The simulation's rate, whatever the display does. */
export const TICKS_PER_SECOND = 60;

/** Seconds in one tick. */
export const DT: number = 1 / TICKS_PER_SECOND;

/** The whole number of ticks nearest to a duration. */
export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** Ticks as a clock shows them: `4:07`, or `1:04:07`. */
export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const minutes = Math.floor(seconds / 60);
  const padded = (part: number): string => String(part % 60).padStart(2, '0');
  const lead = minutes < 60 ? `${minutes}` : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${lead}:${padded(seconds)}`;
}

/** Turns the time between drawn frames into whole ticks. */
export interface Pacer {
  /** How many ticks are due after `seconds` more of real time. */
  ticksDue(seconds: number): number;
  /** How far real time is into the next tick, from 0 to 1: the fraction to draw with. */
  readonly fraction: number;
}

/** Time beyond `maxTicks` at once is dropped, so a stall is never followed by a burst. */
export function createPacer(maxTicks: number): Pacer {
  let owed = 0;
  return {
    ticksDue(seconds) {
      owed += Math.max(0, seconds) * TICKS_PER_SECOND;
      // Frame times that add up to a whole tick can fall a rounding error short of it.
      const whole = Math.floor(owed + 1e-9);
      owed = Math.max(0, owed - whole);
      return Math.min(whole, maxTicks);
    },
    get fraction() {
      return owed;
    },
  };
}
