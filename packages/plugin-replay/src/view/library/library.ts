import { FourshipError } from '@fourship/core/sim';
import type { Storage } from '@fourship/core/view';
import { joinBytes } from '../../sim/format/chunk.ts';
import { ENTRY_VERSION, readEntry, type Entry, type RunFacts } from './entry.ts';

/** How many runs of each mode are kept besides those that are pinned. A mode of many short runs crowds out no other. */
export const RUNS_KEPT = 20;

const ALL = 'replay/';
const ENTRIES = `${ALL}runs/`;
const PARTS = `${ALL}parts/`;
const partKey = (id: string, part: number): string => `${PARTS}${id}/${String(part).padStart(6, '0')}`;

/** One run on its way into storage. */
export interface Draft {
  readonly id: string;
  /** All of the file so far. It stays in memory, so that it can be stored again if another tab removes it. */
  readonly pieces: Uint8Array[];
  facts: RunFacts;
  /** How much of `pieces` storage has, and in how many parts. */
  stored: { pieces: number; parts: number };
}

/** The runs that this browser keeps. Calls take effect in order, so a list includes whatever was saved before it. */
export class Library {
  private readonly storage: Storage;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(storage: Storage) {
    this.storage = storage;
  }

  /** Stores what is new of a draft. Saves that pile up in a burst become one write. */
  save(draft: Draft, now: number): Promise<void> {
    return this.inTurn(async () => {
      const { id, pieces, facts } = draft;
      if (draft.stored.pieces === pieces.length) return;
      const count = pieces.length;
      // The entry goes first, so that parts without one are always leftovers.
      await this.storage.update(ENTRIES + id, (stored): Entry => {
        const earlier = readEntry(stored);
        if (!earlier) draft.stored = { pieces: 0, parts: 0 };
        return { ...facts, version: ENTRY_VERSION, id, updatedAt: now, pinned: earlier?.pinned ?? false };
      });
      const { parts } = draft.stored;
      if (parts === 0) await this.makeRoomFor(id, facts.mode);
      const kept = await this.storage.write(partKey(id, parts), joinBytes(pieces.slice(draft.stored.pieces, count)));
      // After a failure the same part is tried again, larger, so that a spell of full storage leaves no hole.
      if (kept) draft.stored = { pieces: count, parts: parts + 1 };
    });
  }

  /** The runs, newest first, and how many more are stored in a form that this release cannot read. */
  list(): Promise<{ entries: Entry[]; unreadable: number }> {
    return this.inTurn(async () => {
      const all = await this.readEntries();
      const entries = all.filter((entry) => entry !== undefined);
      entries.sort((a, b) => b.startedAt - a.startedAt || (a.id < b.id ? 1 : -1));
      return { entries, unreadable: all.length - entries.length };
    });
  }

  /** A run's file, up to the first part that is missing. */
  load(id: string): Promise<Uint8Array<ArrayBuffer>> {
    return this.inTurn(async () => {
      const keys = await this.storage.keys(`${PARTS}${id}/`);
      const stored = await Promise.all(keys.map((_, part) => this.storage.read(partKey(id, part))));
      const parts: Uint8Array[] = [];
      for (const part of stored) {
        if (!(part instanceof Uint8Array)) break;
        parts.push(part);
      }
      if (parts.length === 0) throw gone();
      return joinBytes(parts);
    });
  }

  pin(id: string, pinned: boolean): Promise<void> {
    return this.inTurn(async () => {
      await this.storage.update(ENTRIES + id, (stored): Entry => {
        const entry = readEntry(stored);
        if (!entry) throw gone();
        return { ...entry, pinned };
      });
    });
  }

  remove(id: string): Promise<void> {
    return this.inTurn(async () => {
      await this.storage.remove(ENTRIES + id);
      await this.sweep();
    });
  }

  /** Drops the mode's unpinned runs that were played longest ago, so a run that is under way in another tab goes last. */
  private async makeRoomFor(newest: string, mode: string): Promise<void> {
    // A run that is being stored again may still have parts that another tab has yet to sweep.
    for (const key of await this.storage.keys(`${PARTS}${newest}/`)) await this.storage.remove(key);
    const others = (await this.readEntries()).flatMap((entry) =>
      entry?.mode === mode && !entry.pinned && entry.id !== newest ? entry : [],
    );
    others.sort((a, b) => b.updatedAt - a.updatedAt || (a.id < b.id ? 1 : -1));
    for (const { id } of others.slice(RUNS_KEPT - 1)) await this.storage.remove(ENTRIES + id);
    await this.sweep();
  }

  /** Removes the parts that have no entry. */
  private async sweep(): Promise<void> {
    // One listing for both: storage that fails lists nothing, and no entries beside all the parts would doom every run.
    const keys = await this.storage.keys(ALL);
    const entries = new Set(keys);
    const parts = keys.filter((key) => key.startsWith(PARTS));
    const orphans = parts.filter((key) => !entries.has(ENTRIES + key.slice(PARTS.length, key.lastIndexOf('/'))));
    await Promise.all(orphans.map((key) => this.storage.remove(key)));
  }

  private async readEntries(): Promise<(Entry | undefined)[]> {
    const keys = await this.storage.keys(ENTRIES);
    const stored = await Promise.all(keys.map((key) => this.storage.read(key)));
    return stored.filter((value) => value !== undefined).map(readEntry);
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }
}

function gone(): FourshipError {
  return new FourshipError('That run is no longer stored: it was removed in another tab, or storage was full.');
}
