import { FourshipError, parse, readJsonFile, setupSchema, type Setup } from '@fourship/core/sim';
import { deflateSync, inflateSync, strToU8 } from 'fflate';

/** Compresses a snapshot for the wire. The lowest levels pack typed columns nearly as well, in far less time. */
export function pack(bytes: Uint8Array): Uint8Array {
  return deflateSync(bytes, { level: 3 });
}

/** Undoes `pack`. */
export function unpack(bytes: Uint8Array): Uint8Array {
  try {
    return inflateSync(bytes);
  } catch (cause) {
    throw new FourshipError("A room's run is damaged: it does not decompress.", { cause });
  }
}

/** A setup is mostly content tables, and never changes, so a room packs it once. */
export function packSetup(setup: Setup): Uint8Array {
  return pack(strToU8(JSON.stringify(setup)));
}

/** Undoes `packSetup`. */
export function unpackSetup(bytes: Uint8Array): Setup {
  return parse(setupSchema, readJsonFile(unpack(bytes), "A room's setup"), "A room's setup");
}
