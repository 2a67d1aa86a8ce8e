import { HASH_START, mixAll } from '../hash.ts';
import type { Store } from './slice.ts';

/** The byte handling of a slice whose size never changes. `pack` fills `buffer` from the state; `unpack` reads it. */
export function fixedBytes(
  buffer: ArrayBufferLike,
  pack?: () => void,
  unpack?: () => void,
): Pick<Store, 'byteLength' | 'save' | 'measure' | 'load' | 'hash'> {
  const own = new Uint8Array(buffer);
  const words = new Int32Array(buffer);
  return {
    byteLength: () => own.length,
    measure: () => own.length,
    save(bytes, offset) {
      pack?.();
      bytes.set(own, offset);
    },
    load(bytes, offset) {
      own.set(bytes.subarray(offset, offset + own.length));
      unpack?.();
    },
    hash() {
      pack?.();
      return mixAll(HASH_START, words, words.length);
    },
  };
}
