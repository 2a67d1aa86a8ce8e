import type { Host } from '@fourship/core/sim';
import { storage, type Storage } from '@fourship/core/view';
import { Library } from './library.ts';

const libraries = new WeakMap<Storage, Library>();

/** The page's one library. It is not a provided service because those cannot be loaded lazily. */
export function libraryOf(host: Host): Library {
  const store = host.get(storage);
  const library = libraries.get(store) ?? new Library(store);
  libraries.set(store, library);
  return library;
}
