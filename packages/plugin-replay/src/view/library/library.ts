import type { FourshipError, Run } from '@fourship/core/sim';
import type { Storage } from '@fourship/core/view';
import { createTurns, refusal, t } from '@fourship/kit/sim';
import { joinBytes } from '../../sim/format/chunk.ts';
import { entryDocument, readEntry, type RunFacts } from './entry.ts';
import { groupIntoRuns, type StoredRun } from './stored-run.ts';

/** How many runs of each mode are kept besides those that are pinned. A mode of many short runs crowds out no other. */
export const RUNS_KEPT = 20;

const ALL = 'replay/';
const ENTRIES = `${ALL}runs/`;
const PARTS = `${ALL}parts/`;
const partKey = (id: string, part: number): string => `${PARTS}${id}/${String(part).padStart(6, '0')}`;

/** The runs, newest first, and how many more entries are stored in a form that this release cannot read. */
export interface Listing {
  readonly runs: readonly StoredRun[];
  readonly unreadable: number;
}

/** One stretch of a run on its way into storage. */
export interface Draft {
  readonly id: string;
  readonly runId: string;
  /** All of the file so far. It stays in memory, so that it can be stored again if another tab removes it. */
  readonly pieces: Uint8Array[];
  facts: RunFacts;
  /** How much of `pieces` storage has, and in how many parts. */
  stored: { pieces: number; parts: number };
}

/** The runs that this browser keeps. Calls take effect in order, so a list includes whatever was saved before it. */
export class Library {
  private readonly storage: Storage;
  private readonly inTurn = createTurns();
  private readonly rows = new WeakMap<Run, string>();
  private latest: { readonly driversId: string; readonly row: string } | undefined;

  constructor(storage: Storage) {
    this.storage = storage;
  }

  /** Notes the row that a run is being recorded in. */
  noteRow(row: string, run: Run, driversId: string | undefined): void {
    this.rows.set(run, row);
    if (driversId !== undefined) this.latest = { driversId, row };
  }

  /** The row of a run that this page has recorded. A room's run may end as another object, which only its id tells. */
  rowOf(run: Run, driversId: string | undefined): string | undefined {
    return this.rows.get(run) ?? (this.latest?.driversId === driversId ? this.latest?.row : undefined);
  }

  /** Stores what is new of a draft. Saves that pile up in a burst become one write. */
  save(draft: Draft, now: number): Promise<void> {
    return this.inTurn(async () => {
      const { id, runId, pieces, facts } = draft;
      if (draft.stored.pieces === pieces.length) return;
      const count = pieces.length;
      // The entry goes first, so that parts without one are always leftovers.
      await this.storage.update(ENTRIES + id, (stored) => {
        const earlier = readEntry(stored);
        if (!earlier) draft.stored = { pieces: 0, parts: 0 };
        return entryDocument.write({ ...facts, id, runId, updatedAt: now, pinned: earlier?.pinned ?? false });
      });
      const { parts } = draft.stored;
      if (parts === 0) await this.makeRoomFor(draft);
      const kept = await this.storage.write(partKey(id, parts), joinBytes(pieces.slice(draft.stored.pieces, count)));
      // After a failure the same part is tried again, larger, so that a spell of full storage leaves no hole.
      if (kept) draft.stored = { pieces: count, parts: parts + 1 };
    });
  }

  list(): Promise<Listing> {
    return this.inTurn(() => this.readListing());
  }

  /** One file of all that is stored of a run. */
  load(runId: string): Promise<Uint8Array<ArrayBuffer>> {
    return this.inTurn(async () => {
      // A page that only records needs no reader.
      const [{ joinStretches }, { spliceStretch }] = await Promise.all([
        import('../../sim/format/join-stretches.ts'),
        import('../../sim/format/splice-stretch.ts'),
      ]);
      const files: Uint8Array<ArrayBuffer>[] = [];
      for (const { id, goesOn } of await this.stretchesOf(runId)) {
        const [file, before] = [await this.readFile(id), files.at(-1)];
        if (file.length === 0) continue;
        const whole = goesOn && before && spliceStretch(before, file, t('This replay'));
        if (whole) files[files.length - 1] = whole;
        else files.push(file);
      }
      if (files.length === 0) throw gone();
      return joinStretches(files, t('This replay'));
    });
  }

  pin(runId: string, pinned: boolean): Promise<void> {
    return this.inTurn(async () => {
      const stretches = await this.stretchesOf(runId);
      if (stretches.length === 0) throw gone();
      for (const { id } of stretches) {
        await this.storage.update(ENTRIES + id, (stored) => {
          const entry = readEntry(stored);
          if (!entry) throw gone();
          return entryDocument.write({ ...entry, pinned });
        });
      }
    });
  }

  remove(runId: string): Promise<void> {
    return this.inTurn(async () => this.removeEntries(await this.stretchesOf(runId)));
  }

  /** Drops the mode's unpinned runs that were played longest ago, so a run that is under way in another tab goes last. */
  private async makeRoomFor({ id, runId, facts }: Draft): Promise<void> {
    // A run that is being stored again may still have parts that another tab has yet to sweep.
    for (const key of await this.storage.keys(`${PARTS}${id}/`)) await this.storage.remove(key);
    const { runs } = await this.readListing();
    const others = runs.filter((run) => run.mode === facts.mode && !run.pinned && run.id !== runId);
    others.sort((a, b) => b.updatedAt - a.updatedAt);
    await this.removeEntries(others.slice(RUNS_KEPT - 1).flatMap(({ stretches }) => stretches));
  }

  /** Removes these entries, and then all the parts that have none. */
  private async removeEntries(stretches: StoredRun['stretches']): Promise<void> {
    for (const { id } of stretches) await this.storage.remove(ENTRIES + id);
    // One listing for both: storage that fails lists nothing, and no entries beside all the parts would doom every run.
    const keys = await this.storage.keys(ALL);
    const entries = new Set(keys);
    const parts = keys.filter((key) => key.startsWith(PARTS));
    const orphans = parts.filter((key) => !entries.has(ENTRIES + key.slice(PARTS.length, key.lastIndexOf('/'))));
    await Promise.all(orphans.map((key) => this.storage.remove(key)));
  }

  private async readListing(): Promise<Listing> {
    const keys = await this.storage.keys(ENTRIES);
    const stored = (await Promise.all(keys.map((key) => this.storage.read(key)))).filter(
      (value) => value !== undefined,
    );
    const entries = stored.flatMap((value) => readEntry(value) ?? []);
    return { runs: groupIntoRuns(entries), unreadable: stored.length - entries.length };
  }

  private async stretchesOf(runId: string): Promise<StoredRun['stretches']> {
    return (await this.readListing()).runs.find(({ id }) => id === runId)?.stretches ?? [];
  }

  /** A stretch's file, up to the first part that is missing. */
  private async readFile(id: string): Promise<Uint8Array<ArrayBuffer>> {
    const keys = await this.storage.keys(`${PARTS}${id}/`);
    const parts: Uint8Array[] = [];
    for (const part of await Promise.all(keys.map((_, part) => this.storage.read(partKey(id, part))))) {
      if (!(part instanceof Uint8Array)) break;
      parts.push(part);
    }
    return joinBytes(parts);
  }
}

function gone(): FourshipError {
  return refusal('not-stored', 'That run is no longer stored: it was removed in another tab, or storage was full.');
}
