import type { Setup } from '@fourship/core/sim';
import { deflateRawSync } from 'node:zlib';

/** Compresses for the wire or the store. The lowest levels pack typed columns nearly as well, in far less time. */
export function pack(bytes: Uint8Array): Uint8Array {
  return deflateRawSync(bytes, { level: 2 });
}

/** A setup is mostly content tables, and never changes, so a room packs it once, and well. */
export function packSetup(setup: Setup): Uint8Array {
  return deflateRawSync(JSON.stringify(setup));
}
