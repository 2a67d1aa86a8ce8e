import { defineService, type JsonObject, type Service } from '@fourship/core/sim';
import type { ReadonlySignal } from '@fourship/kit/sim';

/** The best daily run of one day. */
export interface DailyBest {
  /** In UTC, as YYYY-MM-DD. */
  readonly day: string;
  readonly seconds: number;
  readonly kills: number;
  readonly won: boolean;
}

/** What one screen has seen of a run. Its fields change in place. */
export interface FlightLog {
  /** The game time up to which it has been counted. */
  time: number;
  /** The ticks in which somebody at this screen flew, and the crew's kills in them. */
  ticks: number;
  kills: number;
  /** Each bookkeeper's counts, by its id. */
  books: Record<string, Record<string, number>>;
}

/** What a run has had from a profile, so that it only ever gets the difference. */
export interface LedgerEntry {
  /** The driver's `runId`. */
  readonly id: string;
  /** Credits for the flying itself. Left out until it is among the profile's `runs`. */
  readonly paid?: number;
  /** Credits from bookkeepers' prizes. */
  readonly prizes: number;
  /** It has been won or lost, and gets nothing more. */
  readonly closed: boolean;
  /** Each bookkeeper's `booked`, by its id. */
  readonly booked: JsonObject;
  /** To go on from after a reload. */
  readonly log?: FlightLog;
}

/** The couch's one save. Ids that this build lacks, and fields that it does not know, are carried along untouched. */
export interface Profile {
  readonly format: 'fourship-profile';
  readonly version: number;
  readonly credits: number;
  /** The hull that P1 flies. The game's first, when left out. */
  readonly hull?: string;
  /**
   * The id of the gun that everybody starts with. A stored profile may have anything under this name, so it is never
   * checked, and only compared with ids.
   */
  readonly gun?: unknown;
  /** What is owned, by id. */
  readonly hulls: readonly string[];
  readonly weapons: readonly string[];
  readonly bonuses: Readonly<Partial<Record<string, number>>>;
  readonly runs: number;
  readonly wins: number;
  readonly tutorialDone: boolean;
  readonly daily?: DailyBest;
  /** All the credits that each browser or prize has brought in, and that each purchase cost. A merge adds up from these. */
  readonly earned: Readonly<Record<string, number>>;
  readonly spent: Readonly<Record<string, number>>;
  /** The latest runs, newest first. */
  readonly ledger: readonly LedgerEntry[];
  /**
   * What other plugins keep, by their id. It must only grow, since a merge takes the greater of two numbers, joins lists
   * (of objects, by their `id`), and keeps its own side's text.
   */
  readonly parts: JsonObject;
  /** The same, for what may be left out to make a profile fit in a QR code. */
  readonly extras: JsonObject;
}

/** The profile in this browser. */
export interface Save {
  readonly current: ReadonlySignal<Profile>;
  /** Why changes will not outlive this page, if they will not. */
  readonly problem: ReadonlySignal<string | undefined>;
  /** Takes in what another tab has done. */
  refresh(): Promise<void>;
  /** Edits what is stored now, in one transaction. If `edit` throws, nothing changes. */
  change(edit: (stored: Profile) => Profile): Promise<void>;
}

/** Provided by the hangar's `./view` entry. */
export const save: Service<Save> = defineService('hangar.save');

/** Why the shop does not sell a `hull`, `gun` or `weapon` yet, in the player's language. */
export type Withheld = (kind: string, id: string) => string | undefined;

/** Wrap it to keep something off sale. */
export const withheld: Service<Withheld> = defineService<Withheld>('hangar.withheld', () => undefined);
