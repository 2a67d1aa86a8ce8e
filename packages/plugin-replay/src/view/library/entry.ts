import type { Outcome, Schema } from '@fourship/core/sim';
import * as z from 'zod/mini';

/** Of an entry, and apart from the file format's: a new kind of file must not hide the runs that are stored. */
export const ENTRY_VERSION = 1;

/** Somebody who flew in a run. */
export interface Flyer {
  readonly slot: number;
  readonly name: string | null;
  readonly bot: boolean;
}

/** What the list shows of a run. The recorder rewrites it as the run goes. */
export interface RunFacts {
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  /** The scenario's id and label. */
  readonly mode: string;
  readonly label: string;
  readonly crew: readonly Flyer[];
  /** Game time, in ticks. */
  readonly startTime: number;
  readonly endTime: number;
  /** Null until the recording has ended, and so for ever after a crash. */
  readonly outcome: Outcome | null;
}

/** A stored run's record. The file itself is in numbered parts beside it. */
export interface Entry extends RunFacts {
  readonly version: number;
  readonly id: string;
  readonly updatedAt: number;
  readonly pinned: boolean;
}

/** Checks an `Entry`. One from a newer release does not pass, and so is never changed or removed. */
const entrySchema: Schema<Entry> = z.object({
  version: z.literal(ENTRY_VERSION),
  id: z.string(),
  startedAt: z.number(),
  updatedAt: z.number(),
  mode: z.string(),
  label: z.string(),
  crew: z.array(z.object({ slot: z.number(), name: z.nullable(z.string()), bot: z.boolean() })),
  startTime: z.number(),
  endTime: z.number(),
  outcome: z.nullable(z.enum(['running', 'won', 'lost'])),
  pinned: z.boolean(),
});

/** The entry that was stored, if this release can read it. */
export function readEntry(stored: unknown): Entry | undefined {
  return z.safeParse(entrySchema, stored, { jitless: true }).data;
}
