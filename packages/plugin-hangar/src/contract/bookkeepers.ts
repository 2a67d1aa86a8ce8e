import {
  defineService,
  defineSlot,
  type Frame,
  type Host,
  type Run,
  type Service,
  type Slot,
} from '@fourship/core/sim';
import type { ReadonlySignal } from '@fourship/kit/sim';
import type { FlightLog, Profile } from './profile.ts';

/** A run that pays this screen. A room may put another `Run` under the same id, which is then a new flight with the same log. */
export interface Flight {
  readonly id: string;
  readonly run: Run;
  readonly log: Readonly<FlightLog>;
  /** The roster slots that people at this screen fly now. */
  readonly slots: readonly number[];
  /** It is one turn of a longer game, and so not among the profile's runs. */
  readonly isTurn: boolean;
}

/** Credits that a profile gets once, however often they are claimed. */
export interface Prize {
  readonly id: string;
  readonly credits: number;
}

/** What a book has made of a profile. */
export interface Settlement {
  readonly profile: Profile;
  /** JSON that says what this run has had so far. The next `settle` is given it. */
  readonly booked: unknown;
  readonly prizes: readonly Prize[];
  /** What to tell the player. */
  readonly news: readonly string[];
}

/** Follows one flight. */
export interface Book {
  /** Called after each frame that is counted. `flown` is false while the run is held. */
  frame(frame: Frame, flown: boolean): void;
  /** Called every two seconds and at the end, inside a transaction that may be run again, so it must change nothing itself. */
  settle(profile: Profile, booked: unknown, isCounted: boolean): Settlement;
}

/** Keeps something of every run in the profile. */
export interface Bookkeeper {
  readonly id: string;
  /** `counts` is its own part of the log, to change in place. It survives Continue, a lost link and a reload. */
  open(flight: Flight, counts: Record<string, number>): Book;
}

/** Filled by `./view` entries, and asked for each flight. */
export const bookkeepers: Slot<(host: Host) => Bookkeeper | undefined> = defineSlot('hangar.bookkeepers');

/** One line of what a run has paid. */
export interface PayItem {
  readonly id: 'time' | 'kills' | 'win' | 'difficulty' | 'heat' | 'prizes' | 'tutorial';
  readonly credits: number;
}

/** All that a run which has been won or lost has paid. */
export interface Payout {
  readonly run: Run;
  readonly credits: number;
  /** They add up to `credits`. */
  readonly items: readonly PayItem[];
  /** Each bookkeeper's last `booked`, by its id. */
  readonly booked: Readonly<Record<string, unknown>>;
}

/** For the results. It is set once the payout has been saved. */
export const lastPayout: Service<ReadonlySignal<Payout | undefined>> = defineService('hangar.last-payout');
