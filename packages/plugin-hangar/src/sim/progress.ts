import { defineNumbers, type Slice } from '@fourship/core/sim';

/** The id of the tutorial's scenario and of its launcher. */
export const TUTORIAL = 'tutorial';

/** How far the pilot has got with the tutorial. */
export interface Progress {
  /** An index into `LESSONS`. */
  lesson: number;
  /** How many times they have done what it asks. */
  done: number;
  /** The game time at which it began. */
  beganAt: number;
  /** Ticks for which a passed lesson stays up. */
  restLeft: number;
  /** Where the first lesson sends them. */
  beaconX: number;
  beaconY: number;
}

/** The tutorial's state. */
export const progress: Slice<Progress> = defineNumbers<Progress>('hangar.tutorial', {
  lesson: 0,
  done: 0,
  beganAt: 0,
  restLeft: 0,
  beaconX: 0,
  beaconY: 0,
});
