import { MAX_PILOTS, type Schema } from '@fourship/core/sim';
import * as z from 'zod/mini';
import { revisionSchema } from './overrides.ts';

/** What one pilot ended a run with. */
export interface PilotReport {
  readonly hull: string;
  readonly level: number;
  readonly weapons: readonly { readonly id: string; readonly level: number }[];
}

/** All that the game tells its server of a finished run. */
export interface RunReport {
  /** The scenario's id. */
  readonly mode: string;
  readonly pilots: readonly PilotReport[];
  /** Game time, which leaves out level-up screens. */
  readonly ticks: number;
  readonly outcome: 'won' | 'lost';
  /** Of the tunables, as the run ended. */
  readonly revision: number;
}

/** A report as `GET /api/runs` gives it. `at` is when it arrived, as an ISO 8601 time. */
export interface StoredRun extends RunReport {
  readonly pilotCount: number;
  readonly at: string;
}

/** How long reports are kept, and how many. */
export const RETENTION = { days: 90, runs: 20_000 } as const;

const id = z.string().check(z.regex(/^(\w[\w./:-]{0,63})?$/));
const level = z.int().check(z.gte(0), z.lte(100_000));
const weapons = z.array(z.object({ id, level })).check(z.maxLength(16));

/** Checks a report, and drops any field that it does not name. */
export const runReportSchema: Schema<RunReport> = z.object({
  mode: id,
  pilots: z.array(z.object({ hull: id, level, weapons })).check(z.minLength(1), z.maxLength(MAX_PILOTS)),
  ticks: z.int32().check(z.gte(0)),
  outcome: z.enum(['won', 'lost']),
  revision: revisionSchema,
});
