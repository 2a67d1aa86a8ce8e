import type { Schema } from '@fourship/core/sim';
import * as z from 'zod/mini';

export const DAY_MS = 86_400_000;

const COHORTS = ['new', 'day-1', 'day-7', 'other'] as const;

/** How long ago a browser first opened the game: today, one day, seven days, or any other number. */
export type Cohort = (typeof COHORTS)[number];

/** All that a browser says, once a day. */
export interface Visit {
  readonly cohort: Cohort;
}

/** Checks a visit, and drops any other field. */
export const visitSchema: Schema<Visit> = z.object({ cohort: z.enum(COHORTS) });

/** A row of `GET /api/players`. */
export interface PlayerDay {
  /** In UTC, as `2030-01-31`. */
  readonly day: string;
  readonly players: number;
  readonly newPlayers: number;
  /** How many of this day's new players came back one day later. Null until that day has begun. */
  readonly backAfter1: number | null;
  readonly backAfter7: number | null;
}

/** For how many days visits are counted. */
export const VISIT_DAYS = 400;
