import type { Schema } from '@fourship/core/sim';
import { defineDocument, msg, type DocumentType } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import type { FlightLog, Profile } from '../contract/index.ts';

/** What a profile's `format` says. */
export const PROFILE_FORMAT = 'fourship-profile';

/** The profile of a couch that has not flown yet. */
export const NEW_PROFILE: Profile = {
  format: PROFILE_FORMAT,
  version: 2,
  credits: 0,
  hulls: [],
  weapons: [],
  bonuses: {},
  runs: 0,
  wins: 0,
  tutorialDone: false,
  earned: {},
  spent: {},
  ledger: [],
  parts: {},
  extras: {},
};

/** Counts stop here, so that no sum can make a profile invalid. */
export const MAX_COUNT = 999_999_999;

/** A sum that a profile can hold. */
export function plus(count: number, more: number): number {
  return Math.max(0, Math.min(MAX_COUNT, count + more));
}

const count = z.int().check(z.gte(0), z.lte(MAX_COUNT));
const counts = z.record(z.string(), count);
const anything = z.record(z.string(), z.unknown());

/** Checks a log that has been stored. */
export const logSchema: Schema<FlightLog> = z.object({
  time: count,
  ticks: count,
  kills: count,
  books: z.record(z.string(), z.record(z.string(), z.number())),
});

const first = {
  format: z.literal(PROFILE_FORMAT),
  version: z.number(),
  credits: count,
  hull: z.optional(z.string()),
  hulls: z.array(z.string()),
  weapons: z.array(z.string()),
  bonuses: counts,
  runs: count,
  wins: count,
  tutorialDone: z.boolean(),
  daily: z.optional(z.looseObject({ day: z.iso.date(), seconds: count, kills: count, won: z.boolean() })),
};

const entry = z.object({
  id: z.string(),
  paid: z.optional(count),
  prizes: count,
  closed: z.boolean(),
  booked: anything,
  // It only spares a reload some counting, so a bad one is not worth the profile.
  log: z.catch(z.optional(logSchema), undefined),
});

const second = { ...first, earned: counts, spent: counts, ledger: z.array(entry), parts: anything, extras: anything };

/** A profile as it is stored and exported. A real one is under 40 kB. */
export const profileDocument: DocumentType<Profile> = defineDocument<Profile>({
  kind: msg('a profile'),
  format: PROFILE_FORMAT,
  maxBytes: 256 * 1024,
  versions: [
    { schema: z.looseObject(first) },
    {
      schema: z.looseObject(second),
      // Two old profiles may be copies of one, so their balances share a name, and a merge takes the greater.
      from: (old: Profile) => ({ ...old, earned: { v1: old.credits }, spent: {}, ledger: [], parts: {}, extras: {} }),
    },
  ],
});
