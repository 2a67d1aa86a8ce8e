import type { Host } from '@fourship/core/sim';
import { shell, storage } from '@fourship/core/view';
import * as z from 'zod/mini';
import { defineDocument, type DocumentType } from '../../sim/documents/define-document.ts';
import { msg } from '../../sim/messages.ts';
import { OWNER_SECRET } from '../../sim/owners.ts';
import { storedDocument } from './stored-document.ts';

const ownerDocument = (): DocumentType<{ secret: string }> =>
  defineDocument({
    kind: msg('a key'),
    maxBytes: 1024,
    versions: [{ schema: z.object({ secret: z.string().check(z.regex(OWNER_SECRET)) }) }],
  });

function newSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** What owns whatever this browser puts on a server. It is made when first asked for. Send it as `OWNER_HEADER`. */
export async function ownerSecret({ get }: Pick<Host, 'get'>): Promise<string> {
  const stored = storedDocument(get(storage), (message) => get(shell).notify(message), {
    key: 'owner',
    type: ownerDocument(),
    what: msg('This browser’s key'),
    initial: { secret: newSecret() },
  });
  await stored.change((owner) => owner);
  return stored.current.value.secret;
}
