import type { Storage } from '@fourship/core/view';
import type { IDBPDatabase } from 'idb';
import { msg, t } from '../../sim/messages.ts';
import { connectDatabase, STORE } from './database.ts';

const CANNOT_SAVE = msg('This browser’s storage is blocked or full, so the game cannot save. You can still play.');

/** A value that only this page has. It is undefined for a key that could not be removed. */
interface Unsaved {
  readonly value: unknown;
  /** What was stored when a change first failed, as JSON. Saving over anything else would erase another tab's work. */
  readonly basis?: string;
}

const basisOf = (stored: unknown): string => JSON.stringify([stored]);

/** Saved data in IndexedDB. What that will not take stays in memory, and the player is told once. */
export function createStorage(notify: (message: string) => void): Storage {
  const withDatabase = connectDatabase();
  const unsaved = new Map<string, Unsaved>();
  let told = false;
  let askedToKeep = false;

  function noteSaved(key: string): void {
    unsaved.delete(key);
    if (askedToKeep) return;
    askedToKeep = true;
    // A browser may erase a site's data unless it is asked not to. Firefox puts that to the player, so it waits until
    // there is something to keep. Plain HTTP has no way to ask.
    (globalThis as { navigator?: Partial<Navigator> }).navigator?.storage?.persist().catch(() => undefined);
  }

  async function tryTo<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<{ value: T } | undefined> {
    try {
      return { value: await withDatabase(use) };
    } catch {
      if (!told) notify(t(CANNOT_SAVE));
      told = true;
      return undefined;
    }
  }

  const latest = (key: string, stored: unknown): unknown =>
    unsaved.has(key) ? structuredClone(unsaved.get(key)?.value) : stored;

  async function replace(
    key: string,
    value: unknown,
    save: (database: IDBPDatabase) => Promise<unknown>,
  ): Promise<boolean> {
    const saved = await tryTo(save);
    if (saved) noteSaved(key);
    else unsaved.set(key, { value });
    return saved !== undefined;
  }

  async function update<T>(key: string, change: (stored: unknown) => T): Promise<T> {
    const attempt: { stored?: unknown; result?: { value: T }; fault?: { error: unknown } } = {};
    const saved = await tryTo(async (database) => {
      // The first try may have been committed before its connection was lost.
      if (attempt.result) throw new Error(CANNOT_SAVE);
      const { store, done } = database.transaction(STORE, 'readwrite');
      const edit = async (): Promise<void> => {
        attempt.stored = await store.get(key);
        const basis = unsaved.get(key)?.basis;
        if (basis !== undefined && basis !== basisOf(attempt.stored)) throw new Error(CANNOT_SAVE);
        try {
          attempt.result = { value: change(latest(key, attempt.stored)) };
        } catch (error) {
          attempt.fault = { error };
          return;
        }
        await store.put(attempt.result.value, key);
      };
      await Promise.all([edit(), done]);
    });
    if (attempt.fault) throw attempt.fault.error;
    const { value } = attempt.result ?? { value: change(latest(key, undefined)) };
    if (saved) noteSaved(key);
    else
      unsaved.set(key, { ...(unsaved.get(key) ?? { basis: basisOf(attempt.stored) }), value: structuredClone(value) });
    return value;
  }

  return {
    update,
    async write(key, value) {
      const copy = structuredClone(value);
      return replace(key, copy, (database) => database.put(STORE, copy, key));
    },
    async remove(key) {
      await replace(key, undefined, (database) => database.delete(STORE, key));
    },
    async read(key) {
      return latest(key, (await tryTo<unknown>((database) => database.get(STORE, key)))?.value);
    },
    async keys(prefix) {
      const stored = await tryTo((database) => database.getAllKeys(STORE, IDBKeyRange.lowerBound(prefix)));
      const all = new Set((stored?.value ?? []).filter((key) => typeof key === 'string'));
      for (const [key, { value }] of unsaved) {
        if (value === undefined) all.delete(key);
        else all.add(key);
      }
      return [...all].filter((key) => key.startsWith(prefix)).sort();
    },
  };
}
