import { formatHash, type Host } from '@fourship/core/sim';
import { storage } from '@fourship/core/view';
import { defineDocument, msg } from '@fourship/kit/sim';
import { storedDocument } from '@fourship/kit/view';
import * as z from 'zod/mini';

const SIDE_KEY = {
  key: 'liveops/side-key',
  type: defineDocument({ kind: msg('tunables'), maxBytes: 256, versions: [{ schema: z.object({ key: z.string() }) }] }),
  what: msg('The last good tunables'),
  initial: { key: '' },
};

/** The random key that decides this browser's side of every overlay. It is made at first need, and never sent. */
export async function loadSideKey(host: Host): Promise<string> {
  const stored = storedDocument(host.get(storage), () => undefined, SIDE_KEY);
  // Not `randomUUID`, which a page on plain HTTP lacks.
  const fresh = Array.from(crypto.getRandomValues(new Uint32Array(2)), formatHash).join('');
  await stored.change(({ key }) => ({ key: key || fresh }));
  return stored.current.value.key;
}
