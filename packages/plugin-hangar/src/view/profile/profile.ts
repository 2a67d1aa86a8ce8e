import { FourshipError, parse, type Schema } from '@fourship/core/sim';
import * as z from 'zod/mini';

/** What a profile's `format` says. */
export const PROFILE_FORMAT = 'fourship-profile';

const PROFILE_VERSION = 1;

/** The best daily run of one day. */
export interface DailyBest {
  /** In UTC, as YYYY-MM-DD. */
  readonly day: string;
  readonly seconds: number;
  readonly kills: number;
  readonly won: boolean;
}

/** The couch's one save. Ids that this build lacks, and fields that it does not know, are carried along untouched. */
export interface Profile {
  readonly format: typeof PROFILE_FORMAT;
  readonly version: number;
  readonly credits: number;
  /** The hull that P1 flies. The game's first, when left out. */
  readonly hull?: string;
  /** What has been bought, by id. */
  readonly hulls: readonly string[];
  readonly weapons: readonly string[];
  readonly bonuses: Readonly<Partial<Record<string, number>>>;
  readonly runs: number;
  readonly wins: number;
  readonly tutorialDone: boolean;
  readonly daily?: DailyBest;
}

/** The profile of a couch that has not flown yet. */
export const NEW_PROFILE: Profile = {
  format: PROFILE_FORMAT,
  version: PROFILE_VERSION,
  credits: 0,
  hulls: [],
  weapons: [],
  bonuses: {},
  runs: 0,
  wins: 0,
  tutorialDone: false,
};

/** Counts stop here, so that no sum can make a profile invalid. */
export const MAX_COUNT = 999_999_999;

const count = z.int().check(z.gte(0), z.lte(MAX_COUNT));

const headerSchema = z.object({ format: z.literal(PROFILE_FORMAT), version: z.unknown() });
const profileSchema: Schema<Profile> = z.looseObject({
  format: z.literal(PROFILE_FORMAT),
  version: z.literal(PROFILE_VERSION),
  credits: count,
  hull: z.optional(z.string()),
  hulls: z.array(z.string()),
  weapons: z.array(z.string()),
  bonuses: z.record(z.string(), count),
  runs: count,
  wins: count,
  tutorialDone: z.boolean(),
  daily: z.optional(z.looseObject({ day: z.iso.date(), seconds: count, kills: count, won: z.boolean() })),
});

/** The version of a profile from a later release, or undefined for anything else. */
export function newerVersionOf(data: unknown): number | undefined {
  const version = headerSchema.safeParse(data).data?.version;
  return typeof version === 'number' && version > PROFILE_VERSION ? version : undefined;
}

/** Checks stored or imported data. The error names `what`, and says whether it is foreign, newer or damaged. */
export function readProfile(data: unknown, what: string): Profile {
  if (!headerSchema.safeParse(data).success) throw new FourshipError(`${what} is not a Fourship profile.`);
  const newer = newerVersionOf(data);
  if (newer !== undefined) {
    throw new FourshipError(
      `${what} is from a newer Fourship (profile version ${newer}; this one reads ${PROFILE_VERSION}): update the game.`,
    );
  }
  return parse(profileSchema, data, what);
}
