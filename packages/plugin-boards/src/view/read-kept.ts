import { isFourshipError, type Host } from '@fourship/core/sim';
import { storage } from '@fourship/core/view';
import type { DocumentType } from '@fourship/kit/sim';

/** The documents under a prefix, in the order of their keys. One that cannot be read, as from a newer release, is left alone. */
export async function readKept<T>({ get }: Host, prefix: string, type: DocumentType<T>): Promise<Map<string, T>> {
  const kept = new Map<string, T>();
  for (const key of await get(storage).keys(prefix)) {
    try {
      kept.set(key, type.read(await get(storage).read(key), key));
    } catch (error) {
      if (!isFourshipError(error)) throw error;
    }
  }
  return kept;
}
