import { setupSchema, type JsonObject, type Setup } from '@fourship/core/sim';
import { defineDocument, msg, type DocumentType } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import { MAX_BYTES } from '../../sim/limits.ts';

/** What the title says of a run that can be continued, and who may write to it. */
export interface WaitingRun {
  readonly runId: string;
  /** The scenario's. */
  readonly label: string;
  /** Game time, in ticks. */
  readonly time: number;
  readonly people: readonly string[];
  readonly seating: JsonObject;
  readonly updatedAt: number;
  /** The page that flew it last. */
  readonly holder: string;
  /** It has ended. This is left for any tab that still has it from before. */
  readonly over?: boolean;
}

/** A run as it stood when it was last saved. */
export interface SavedState {
  readonly setup: Setup;
  readonly snapshot: Uint8Array;
  /** Of the snapshot's bytes. */
  readonly checksum: number;
  readonly notes: JsonObject;
}

const anyObject = z.record(z.string(), z.unknown());

/** Small, since the title reads them all. */
export const waitingDocument: DocumentType<WaitingRun> = defineDocument<WaitingRun>({
  kind: msg('a waiting run'),
  maxBytes: 64 * 1024,
  versions: [
    {
      schema: z.object({
        runId: z.string(),
        label: z.string(),
        time: z.uint32(),
        people: z.array(z.string()),
        seating: anyObject,
        updatedAt: z.number(),
        holder: z.string(),
        over: z.optional(z.boolean()),
      }),
    },
  ],
});

/** Read only when its run is continued. */
export const stateDocument: DocumentType<SavedState> = defineDocument<SavedState>({
  kind: msg('a saved run'),
  maxBytes: MAX_BYTES,
  versions: [
    {
      schema: z.object({
        setup: setupSchema,
        snapshot: z.instanceof(Uint8Array),
        checksum: z.uint32(),
        notes: anyObject,
      }),
    },
  ],
});
