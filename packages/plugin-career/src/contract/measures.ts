import { defineSlot, type Frame, type Run, type Slot } from '@fourship/core/sim';

/** What one screen has seen of a run, by names such as `kills` and `boss:warden`. */
export interface Tally {
  readonly run: Run;
  /** The roster slots that people at this screen fly. */
  readonly slots: readonly number[];
  /** For how long they have flown. */
  readonly seconds: number;
  /** 0 for a name that has had nothing. */
  readonly get: (name: string) => number;
  /** These two change a count, which is kept for the whole run, through Continue and a lost link. */
  readonly add: (name: string, amount?: number) => void;
  readonly set: (name: string, value: number) => void;
  /** Says how something stands now, until the next `read`. Of several values, the greatest stands. */
  readonly note: (name: string, value?: number) => void;
}

/** Turns a run into numbers for goals. It only watches: it must change nothing in the run. */
export interface Measure {
  /** Called after each tick of game time, while its events can be read. */
  readonly count?: (tally: Tally) => void;
  /** Called after each frame, even while the run is held for a pick. */
  readonly frame?: (tally: Tally, frame: Frame) => void;
  /** Called once for each second of game time. */
  readonly each?: (tally: Tally) => void;
  /** Called before goals are judged, which is each second and at the end, to `note` things. */
  readonly read?: (tally: Tally) => void;
}

/** Filled by `./sim` entries. Every figure is also a measure, as `figure:ID`. */
export const measures: Slot<Measure> = defineSlot('career.measures');
