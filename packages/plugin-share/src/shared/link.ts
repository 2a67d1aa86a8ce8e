import type { Schema } from '@fourship/core/sim';
import { defineDocument, msg, type DocumentType } from '@fourship/kit/sim';
import * as z from 'zod/mini';

/** The most UTF-16 units in a link's title, and in its description. */
export const MAX_TEXT_LENGTH = 200;

/** The files behind a link. `moment` is a deflated snapshot, and `picture` a JPEG. */
export const LINK_FILES = ['replay', 'moment', 'picture'] as const;

/** One of those. */
export type LinkFile = (typeof LINK_FILES)[number];

/** The largest that each may be. */
export const MAX_FILE_BYTES: Readonly<Record<LinkFile, number>> = {
  replay: 2 * 1024 * 1024,
  moment: 512 * 1024,
  picture: 160 * 1024,
};

/** In pixels: the shape that chat apps show large. */
export const PICTURE_SIZE = { width: 1200, height: 630 } as const;

/** How long a link lasts after it was last opened. */
export const KEPT_DAYS = 90;

/** What a link says of its run. It is its maker's word. */
export interface Link {
  readonly title: string;
  readonly description: string;
  /** The game time that it opens at, in ticks. */
  readonly time: number;
}

const text = z.string().check(z.maxLength(MAX_TEXT_LENGTH));

/** A link as it is sent, stored and served. */
export const linkDocument: DocumentType<Link> = defineDocument<Link>({
  kind: msg('a link'),
  format: 'fourship-link',
  maxBytes: 4 * 1024,
  versions: [{ schema: z.object({ title: text.check(z.minLength(1)), description: text, time: z.uint32() }) }],
});

/** A link that the server keeps, as its maker is told of it. */
export interface KeptLink {
  readonly id: string;
  readonly title: string;
  /** Milliseconds since 1970. */
  readonly madeAt: number;
  /** Left out by a server that does not know its own address. */
  readonly url?: string;
}

/** Checks a `KeptLink`. */
export const keptLinkSchema: Schema<KeptLink> = z.object({
  id: z.string(),
  title: z.string(),
  madeAt: z.number(),
  url: z.optional(z.string()),
});
