import { defineDocument, msg, type DocumentType } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import { MAX_FILE_BYTES } from '../shared/limits.ts';

/** What a browser keeps of a board's run. */
interface KeptRun {
  readonly board: string;
  /** Only to show while it waits. It is never sent. */
  readonly score: number;
  /** Its replay, or the id under which a room's server keeps it. */
  readonly run: Uint8Array | string;
  /** For a room's run, what shows that this browser flew in it. */
  readonly roomKey?: string;
}

/** A run that its player has chosen to enter, and that has no verdict yet. */
export interface Unsent extends KeptRun {
  readonly name: string;
}

/** A run that has ended, and that its player may yet choose to enter. */
export interface Finished extends KeptRun {
  readonly pilots: number;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
}

const keptRun = {
  board: z.string(),
  score: z.number(),
  run: z.union([z.string(), z.custom<Uint8Array>((value) => value instanceof Uint8Array)]),
  roomKey: z.optional(z.string()),
};

/** One entry in the outbox. */
export const unsentDocument: DocumentType<Unsent> = defineDocument({
  kind: msg('an entry'),
  maxBytes: MAX_FILE_BYTES,
  versions: [{ schema: z.object({ ...keptRun, name: z.string() }) }],
});

/** One finished run. */
export const finishedDocument: DocumentType<Finished> = defineDocument({
  kind: msg('an entry'),
  maxBytes: MAX_FILE_BYTES,
  versions: [{ schema: z.object({ ...keptRun, pilots: z.int(), endedAt: z.number() }) }],
});

/** The name that was last used on a board. */
export const nameDocument: DocumentType<{ name: string }> = defineDocument({
  kind: msg('a name'),
  maxBytes: 1024,
  versions: [{ schema: z.object({ name: z.string() }) }],
});
