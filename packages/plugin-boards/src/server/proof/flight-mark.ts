import { TICKS_PER_SECOND, type Run } from '@fourship/core/sim';
import { createHash } from 'node:crypto';

/** No two people fly alike for this many seconds, so a run that does began as a copy, whatever its ending. */
const SECONDS_COMPARED = 60;

/** Tells one flight from another by where its ships went. */
export interface FlightMark {
  /** Call it after each step. */
  frame(): void;
  finish(score: number): string;
}

/**
 * Names, the file's layout, waiting on a level-up and presses that do nothing all leave the mark alone, since it is
 * made of places at whole seconds of game time. Seconds in which no ship has moved are not counted.
 */
export function markFlight(run: Run): FlightMark {
  const hash = createHash('sha256');
  const placesNow = (): string => run.pilots.present.map(({ x, y }) => `${x},${y}`).join(' ');
  let [time, seconds, places] = [run.time, 0, placesNow()];
  hash.update(places);
  return {
    frame() {
      if (seconds >= SECONDS_COMPARED || run.time === time || run.time % TICKS_PER_SECOND !== 0) return;
      time = run.time;
      if (placesNow() === places) return;
      places = placesNow();
      hash.update(`;${time} ${places}`);
      seconds++;
    },
    finish(score) {
      if (seconds < SECONDS_COMPARED) hash.update(`;${run.time} ${score}`);
      return hash.digest('hex').slice(0, 32);
    },
  };
}
