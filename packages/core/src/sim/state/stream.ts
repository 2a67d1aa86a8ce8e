import { RandomStream, type Random } from '../random.ts';
import { fixedBytes } from './fixed-store.ts';
import type { Slice } from './slice.ts';

/** Declares a plugin's own source of chance. It depends only on the run's seed and `key`. */
export function defineStream(key: string, { since }: { readonly since?: number } = {}): Slice<Random> {
  return {
    key,
    since,
    createStore({ seed }) {
      const value = new RandomStream(seed, key);
      return { value, layout: 'stream', findNonFinite: () => undefined, ...fixedBytes(value.words.buffer) };
    },
  };
}
