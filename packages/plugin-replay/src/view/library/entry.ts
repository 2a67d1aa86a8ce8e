import type { Outcome } from '@fourship/core/sim';
import { defineDocument, msg, type DocumentType } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import type { RunResults } from '../../contract/index.ts';
import { resultsSchema } from '../../sim/results.ts';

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
  readonly results?: RunResults;
  /** It was continued from a state that an earlier stretch recorded, so the two are played as one. */
  readonly goesOn?: boolean;
}

/** The record of one stretch of a run. Its file is in numbered parts beside it. */
export interface Entry extends RunFacts {
  readonly id: string;
  /** Stretches with the same one are listed, kept and played as one run. */
  readonly runId: string;
  readonly updatedAt: number;
  readonly pinned: boolean;
}

const first = z.object({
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

/** Its version is apart from the file's: a new kind of file must not hide the runs that are stored. */
export const entryDocument: DocumentType<Entry> = defineDocument<Entry>({
  kind: msg('a stored run'),
  maxBytes: 64 * 1024,
  versions: [
    { schema: first },
    {
      // A figure that is no number costs a run its results, and not its replay.
      schema: z.extend(first, {
        runId: z.string(),
        goesOn: z.optional(z.boolean()),
        results: z.optional(z.catch(z.optional(resultsSchema), undefined)),
      }),
      from: (old: z.infer<typeof first>) => ({ ...old, runId: old.id }),
    },
  ],
});

/** The entry that was stored, if this release can read it. Any other is never changed or removed. */
export function readEntry(stored: unknown): Entry | undefined {
  try {
    return entryDocument.read(stored, entryDocument.kind);
  } catch {
    return undefined;
  }
}
