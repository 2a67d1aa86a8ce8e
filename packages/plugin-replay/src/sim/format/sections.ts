import { MAX_NAME_LENGTH, MAX_PILOTS, setupSchema, type Outcome, type Schema, type Setup } from '@fourship/core/sim';
import * as z from 'zod/mini';
import type { Position } from '../replay.ts';

/** The JSON of a file's first chunk. */
export interface Header {
  readonly setup: Setup;
  readonly start: Position;
  /** The keys of the state slices, in the order of each fingerprint's bytes. */
  readonly slices: readonly string[];
  /** A bit for each roster slot that is flown at the start. */
  readonly flown: number;
  /** By slot. */
  readonly names: readonly (string | null)[];
}

/** The JSON of a file's last chunk. */
export interface Ending {
  /** Where the frames stop, so that a missing chunk is noticed. */
  readonly tick: number;
  readonly outcome: Outcome;
  /** Left out when the run was taken to another tick before its last state could be read. */
  readonly fingerprint?: { readonly hash: number; readonly slices: readonly number[] };
  /** Some of the run was flown at a slower game speed. It is the recorder's word. */
  readonly slowed?: boolean;
}

/** Far more than any build declares. */
const MAX_SLICES = 1024;

/** Checks a `Header`. */
export const headerSchema: Schema<Header> = z.object({
  setup: setupSchema,
  start: z.object({ tick: z.uint32(), time: z.uint32() }),
  slices: z.array(z.string()).check(z.maxLength(MAX_SLICES)),
  flown: z.uint32(),
  names: z.array(z.nullable(z.string().check(z.maxLength(MAX_NAME_LENGTH)))).check(z.maxLength(MAX_PILOTS)),
});

/** Checks an `Ending`. */
export const endingSchema: Schema<Ending> = z.object({
  tick: z.uint32(),
  outcome: z.enum(['running', 'won', 'lost']),
  fingerprint: z.optional(z.object({ hash: z.uint32(), slices: z.array(z.uint32()) })),
  slowed: z.optional(z.boolean()),
});
