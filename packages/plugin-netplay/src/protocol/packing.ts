import { parse, readJsonFile, setupSchema, type Setup } from '@fourship/core/sim';
import { inflateAtMost } from '@fourship/kit/sim';

/** Many times the largest horde's snapshot. */
const MAX_UNPACKED_BYTES = 64 * 1024 * 1024;

/** Undoes the server's `pack`. */
export function unpack(bytes: Uint8Array): Uint8Array {
  return inflateAtMost(bytes, MAX_UNPACKED_BYTES, "A room's run");
}

/** Undoes the server's `packSetup`. */
export function unpackSetup(bytes: Uint8Array): Setup {
  return parse(setupSchema, readJsonFile(unpack(bytes), "A room's setup"), "A room's setup");
}
