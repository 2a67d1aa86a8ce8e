import { parse, readJsonFile, setupSchema, type Setup } from '@fourship/core/sim';
import { inflateAtMost } from '@fourship/kit/sim';
import { deflateSync, strToU8 } from 'fflate';

/** Many times the largest horde's snapshot. */
const MAX_UNPACKED_BYTES = 64 * 1024 * 1024;

/** Compresses a snapshot for the wire. The lowest levels pack typed columns nearly as well, in far less time. */
export function pack(bytes: Uint8Array): Uint8Array {
  return deflateSync(bytes, { level: 3 });
}

/** Undoes `pack`. */
export function unpack(bytes: Uint8Array): Uint8Array {
  return inflateAtMost(bytes, MAX_UNPACKED_BYTES, "A room's run");
}

/** A setup is mostly content tables, and never changes, so a room packs it once. */
export function packSetup(setup: Setup): Uint8Array {
  return pack(strToU8(JSON.stringify(setup)));
}

/** Undoes `packSetup`. */
export function unpackSetup(bytes: Uint8Array): Setup {
  return parse(setupSchema, readJsonFile(unpack(bytes), "A room's setup"), "A room's setup");
}
