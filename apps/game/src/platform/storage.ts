import type { Storage } from '@fourship/core/view';
import { openDB, type IDBPDatabase } from 'idb';

const DATABASE = 'fourship';
const STORE = 'saved';
const CANNOT_SAVE = 'This browser’s storage is blocked or full, so the game cannot save. You can still play.';
/** Stands for a key that was removed here but could not be removed from the database. */
const REMOVED = Symbol('removed');

/** Saved data in IndexedDB. What that will not take stays in memory, and the player is told once. */
export function createStorage(notify: (message: string) => void): Storage {
  const unsaved = new Map<string, unknown>();
  /** Keys that were changed without sight of what is stored. Saving that later would erase it. */
  const unseen = new Set<string>();
  let opening: Promise<IDBPDatabase> | undefined;
  let told = false;

  async function withDatabase<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<{ value: T } | undefined> {
    try {
      opening ??= openDB(DATABASE, 1, {
        upgrade: (database) => void database.createObjectStore(STORE),
        terminated: () => (opening = undefined),
        // Another tab wants to delete or upgrade the database, and would wait for this one for ever.
        blocking() {
          void opening?.then((database) => database.close());
          opening = undefined;
        },
      });
      return { value: await use(await opening) };
    } catch {
      if (!told) notify(CANNOT_SAVE);
      told = true;
      return undefined;
    }
  }

  function recall(key: string): unknown {
    const kept = unsaved.get(key);
    return kept === REMOVED ? undefined : structuredClone(kept);
  }

  async function write(key: string, value: unknown): Promise<boolean> {
    const copy = structuredClone(value);
    unseen.delete(key);
    const saved = await withDatabase((database) => database.put(STORE, copy, key));
    if (saved) unsaved.delete(key);
    else unsaved.set(key, copy);
    return saved !== undefined;
  }

  async function update<T>(key: string, change: (stored: unknown) => T): Promise<T> {
    const attempt: { result?: { value: T }; fault?: { error: unknown } } = {};
    const saved = await withDatabase(async (database) => {
      if (unseen.has(key)) throw new Error(CANNOT_SAVE);
      const { store, done } = database.transaction(STORE, 'readwrite');
      const edit = async (): Promise<void> => {
        const stored: unknown = await store.get(key);
        try {
          attempt.result = { value: change(unsaved.has(key) ? recall(key) : stored) };
        } catch (error) {
          attempt.fault = { error };
          return;
        }
        await store.put(attempt.result.value, key);
      };
      await Promise.all([edit(), done]);
    });
    if (attempt.fault) throw attempt.fault.error;
    if (!attempt.result && !unsaved.has(key)) unseen.add(key);
    const { value } = attempt.result ?? { value: change(recall(key)) };
    if (saved) unsaved.delete(key);
    else unsaved.set(key, structuredClone(value));
    return value;
  }

  return {
    write,
    update,
    async read(key) {
      const stored = await withDatabase<unknown>((database) => database.get(STORE, key));
      return unsaved.has(key) ? recall(key) : stored?.value;
    },
    async remove(key) {
      if (await withDatabase((database) => database.delete(STORE, key))) unsaved.delete(key);
      else unsaved.set(key, REMOVED);
    },
    async keys(prefix) {
      const stored = await withDatabase((database) => database.getAllKeys(STORE, IDBKeyRange.lowerBound(prefix)));
      const all = new Set([...(stored?.value ?? []).filter((key) => typeof key === 'string'), ...unsaved.keys()]);
      return [...all].filter((key) => key.startsWith(prefix) && unsaved.get(key) !== REMOVED).sort();
    },
  };
}
