import type { Profile } from '@fourship/plugin-hangar/contract';
import * as z from 'zod/mini';

/** One run in the history. */
export interface PastRun {
  /** A hash of its `runId`. */
  readonly id: string;
  /** When it began, in minutes since 1970. */
  readonly at: number;
  readonly mode: string;
  readonly sector?: string;
  readonly heat: number;
  readonly hull: string;
  readonly crew: number;
  /** `running` is one that was left. */
  readonly outcome: 'won' | 'lost' | 'running';
  readonly seconds: number;
  readonly kills: number;
  readonly level: number;
  readonly score: number;
}

type Numbers = Readonly<Partial<Record<string, number>>>;

/** What a profile has done. Everything in it only grows, so the hangar can merge two. */
export interface Career {
  /** The ids of the goals that have been reached. */
  readonly reached: readonly string[];
  /** By measure, over every run. */
  readonly totals: Numbers;
  /** The highest heat at which a mission has been won, by `SECTOR/HULL`. A win without any is 0. */
  readonly heats: Numbers;
  /** The id of each player's paint, by their number. It is empty for bare metal. */
  readonly paints: Readonly<Partial<Record<string, string>>>;
  /** The best that any run has done towards each goal that is still to reach. */
  readonly progress: Numbers;
  /** The refs of what the codex shows. */
  readonly met: readonly string[];
  /** By `MODE/FIGURE`, and the best score by `hull/HULL`. */
  readonly bests: Numbers;
  /** Newest first. */
  readonly history: readonly PastRun[];
}

/** The history forgets older runs than these. */
const MOST_PAST_RUNS = 50;

const pastRun = z.object({
  id: z.string(),
  // A date can be no further than this from 1970.
  at: z.number().check(z.gte(0), z.lte(1.4e11)),
  mode: z.string(),
  sector: z.optional(z.string()),
  heat: z.number(),
  hull: z.string(),
  crew: z.number(),
  outcome: z.enum(['won', 'lost', 'running']),
  seconds: z.number(),
  kills: z.number(),
  level: z.number(),
  score: z.number(),
});

// A player may edit their profile, and one bad entry must not cost them the rest.
const fieldsOf = (value: unknown): Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const isText = (value: unknown): value is string => typeof value === 'string';

/** Reads the texts in what should be a list of them. */
export const textsIn = (value: unknown): string[] => listOf(value).filter(isText);

function recordOf<T>(value: unknown, fits: (item: unknown) => boolean): Partial<Record<string, T>> {
  const kept = Object.entries(fieldsOf(value)).filter(([, item]) => fits(item));
  // With no prototype, a goal may be called "constructor".
  return Object.assign(Object.create(null) as Record<string, T>, Object.fromEntries(kept));
}

/** Reads the numbers in what should be a record of them. */
export const numbersIn = (value: unknown): Partial<Record<string, number>> => recordOf<number>(value, Number.isFinite);

const known = new WeakMap<Profile, Career>();

/** A profile's career. One that has none yet, as from the first release, has an empty one. */
export function careerOf(profile: Profile): Career {
  const [part, extra] = [fieldsOf(profile.parts.career), fieldsOf(profile.extras.career)];
  const career = known.get(profile) ?? {
    reached: textsIn(part.reached),
    totals: numbersIn(part.totals),
    heats: numbersIn(part.heats),
    paints: recordOf<string>(part.paints, isText),
    progress: numbersIn(extra.progress),
    met: textsIn(extra.met),
    bests: numbersIn(extra.bests),
    history: listOf(extra.history)
      .flatMap((run) => z.safeParse(pastRun, run, { jitless: true }).data ?? [])
      .sort((a, b) => b.at - a.at)
      .slice(0, MOST_PAST_RUNS),
  };
  known.set(profile, career);
  return career;
}

/** What unlocks depend on goes in the profile's `parts`, which a QR code always carries. */
export function withCareer(profile: Profile, { reached, totals, heats, paints, ...extra }: Career): Profile {
  return {
    ...profile,
    parts: { ...profile.parts, career: { ...fieldsOf(profile.parts.career), reached, totals, heats, paints } },
    extras: { ...profile.extras, career: { ...fieldsOf(profile.extras.career), ...extra } },
  };
}

/** The profile with a player in this paint, or in bare metal for an empty id. */
export function withPaint(profile: Profile, player: number, paint: string): Profile {
  const career = careerOf(profile);
  return withCareer(profile, { ...career, paints: { ...career.paints, [player]: paint } });
}
