import { defineDocument, msg, type DocumentType } from '@fourship/kit/sim';
import { MAX_BYTES } from '../limits.ts';
import { headerSchema, type Header } from './sections.ts';

/** The replay file, by its header. Version 2 has the same header, and may have several: one for each stretch. */
export const replayDocument: DocumentType<Header> = defineDocument({
  kind: msg('a replay'),
  maxBytes: MAX_BYTES,
  versions: [{ schema: headerSchema }, { schema: headerSchema, from: (header: Header) => header }],
});
