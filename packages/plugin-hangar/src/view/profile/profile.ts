import { defineDocument, msg, type DocumentType } from '@fourship/kit/sim';
import * as z from 'zod/mini';

/** What a profile's `format` says. */
export const PROFILE_FORMAT = 'fourship-profile';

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
  /**
   * The id of the gun that everybody starts with. A stored profile may have anything under this name, so it is never
   * checked, and only compared with ids.
   */
  readonly gun?: unknown;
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
  version: 1,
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

const version1 = z.looseObject({
  format: z.literal(PROFILE_FORMAT),
  version: z.number(),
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

/** A profile as it is stored and exported. A real one is under 2 kB. */
export const profileDocument: DocumentType<Profile> = defineDocument<Profile>({
  kind: msg('a profile'),
  format: PROFILE_FORMAT,
  maxBytes: 256 * 1024,
  versions: [{ schema: version1 }],
});
