import { MAX_PILOTS, type Schema } from '@fourship/core/sim';
import * as z from 'zod/mini';
import { revisionSchema } from './overrides.ts';

const OUTCOMES = ['won', 'lost', 'quit', 'finished'] as const;

/** `finished` is the end of a run that has no victory, such as a sortie whose time is up. */
export type ReportedOutcome = (typeof OUTCOMES)[number];

/** What one pilot ended a run with. */
export interface PilotReport {
  readonly hull: string;
  readonly level: number;
  readonly weapons: readonly { readonly id: string; readonly level: number }[];
}

/** All that the game tells its server of a run. The first release's pages send none of the optional fields. */
export interface RunReport {
  /** The scenario's id. */
  readonly mode: string;
  readonly pilots: readonly PilotReport[];
  /** Game time, which leaves out level-up screens. */
  readonly ticks: number;
  readonly outcome: ReportedOutcome;
  /** The revision that the run was started on. */
  readonly revision: number;
  /** The run's side of each overlay that was running when it started. */
  readonly sides?: Readonly<Record<string, 'on' | 'off'>>;
  /** No person flew in it. */
  readonly bots?: boolean;
  /** What was picked, by the game's own name for each kind: `{ weapon: ['rail'] }`. */
  readonly picks?: Readonly<Record<string, readonly string[]>>;
  /** The game's own numbers for the run: `{ level: 12 }`. */
  readonly figures?: Readonly<Record<string, number>>;
  /** The game's name for the part of the run in which it ended. */
  readonly stage?: string;
}

/** A report as `GET /api/runs` gives it. `at` is when it arrived, as an ISO 8601 time. */
export interface StoredRun extends RunReport {
  readonly pilotCount: number;
  readonly at: string;
}

/** How long reports are kept, and how many. */
export const RETENTION = { days: 90, runs: 20_000 } as const;

/** The most that one report holds. */
const MOST = { sides: 64, kinds: 8, picks: 64, figures: 16 } as const;

const id = z.string().check(z.regex(/^(\w[\w./:-]{0,63})?$/));
const name = id.check(z.minLength(1));
const level = z.int().check(z.gte(0), z.lte(100_000));
const weapons = z.array(z.object({ id, level })).check(z.maxLength(16));

function byName<T>(value: Schema<T>, most: number): Schema<Record<string, T> | undefined> {
  const fewEnough = z.refine<object>((entries) => Object.keys(entries).length <= most, `The limit is ${most} entries`);
  return z.optional(z.record(name, value).check(fewEnough));
}

/** Checks a report, and drops any field that it does not name. */
export const runReportSchema: Schema<RunReport> = z.object({
  mode: id,
  pilots: z.array(z.object({ hull: id, level, weapons })).check(z.minLength(1), z.maxLength(MAX_PILOTS)),
  ticks: z.int32().check(z.gte(0)),
  outcome: z.enum(OUTCOMES),
  revision: revisionSchema,
  sides: byName(z.enum(['on', 'off']), MOST.sides),
  bots: z.optional(z.boolean()),
  picks: byName(z.array(name).check(z.maxLength(MOST.picks)), MOST.kinds),
  figures: byName(z.number().check(z.gte(-1e12), z.lte(1e12)), MOST.figures),
  stage: z.optional(name),
});
