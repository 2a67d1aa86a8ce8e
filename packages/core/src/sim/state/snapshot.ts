import { FourshipError } from '../errors.ts';
import { hashText } from '../hash.ts';
import type { Store } from './slice.ts';

const HEADER_BYTES = 4;

/** Saves and loads a fixed list of stores as one run of bytes. */
export interface Snapshotter {
  save(): Uint8Array;
  /** Changes nothing unless all of `bytes` fits these stores. */
  load(bytes: Uint8Array): void;
}

/** A snapshot is a hash of the stores' layout, then each store's bytes, little-endian. */
export function createSnapshotter(storesByKey: ReadonlyMap<string, Store>): Snapshotter {
  const stores = [...storesByKey.values()];
  const layout = hashText([...storesByKey].map(([key, store]) => `${key}(${store.layout})`).join());
  return {
    save() {
      const bytes = new Uint8Array(stores.reduce((sum, store) => sum + store.byteLength(), HEADER_BYTES));
      new DataView(bytes.buffer).setUint32(0, layout, true);
      let offset = HEADER_BYTES;
      for (const store of stores) {
        store.save(bytes, offset);
        offset += store.byteLength();
      }
      return bytes;
    },
    load(bytes) {
      if (bytes.length < HEADER_BYTES || new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true) !== layout) {
        throw new FourshipError('The snapshot is not from a run with these plugins and revisions.');
      }
      const length = stores.reduce(
        (at, store) => (at <= bytes.length ? at + store.measure(bytes, at) : NaN),
        HEADER_BYTES,
      );
      if (length !== bytes.length) throw new FourshipError('The snapshot is damaged: its length is wrong.');
      let offset = HEADER_BYTES;
      for (const store of stores) {
        store.load(bytes, offset);
        offset += store.byteLength();
      }
    },
  };
}
