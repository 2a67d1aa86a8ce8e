import { defineService, type Host, type Run, type Schema, type Service } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import * as z from 'zod/mini';

/** Something that an observer gathers over a run, such as a tally of events. It is plain data. */
export interface Note<T> {
  /** Unique in the build: `plugin.name`. */
  readonly key: string;
  /** A note that was saved and no longer passes starts fresh. */
  readonly schema: Schema<T>;
  readonly fresh: () => T;
}

/** What observers know of a run that its state does not say. It is saved with a run that can be continued. */
export interface RunNotes {
  /** This run's note, to change in place. A run that replaces another with the same `runId` has that one's. */
  of<T>(run: Run, note: Note<T>): T;
  /** Every note of a run, by key, to be stored. */
  all(run: Run): Record<string, unknown>;
  /** Gives a run the notes that were stored, before observers hear of it. */
  restore(run: Run, stored: Readonly<Record<string, unknown>>): void;
  /** Says that a run is about to be left, and will go on later or elsewhere. */
  setAside(run: Run): void;
  /** An observer's `end` should then settle nothing, as it is not over. */
  isSetAside(run: Run): boolean;
}

/** Provided by the game app. */
export const runNotes: Service<RunNotes> = defineService('view.run-notes');

interface Book {
  readonly notes: Map<string, unknown>;
  /** The keys of those that have come from storage and have yet to be checked. */
  readonly unchecked: Set<string>;
}

/** For whoever hosts view plugins. */
export function createRunNotes({ get }: Pick<Host, 'get'>): RunNotes {
  const books = new WeakMap<Run, Book>();
  const aside = new WeakSet<Run>();
  let latest: { readonly runId: string; readonly book: Book } | undefined;

  function bookOf(run: Run): Book {
    const { driver } = get(shell);
    const runId = driver?.run === run ? driver.runId : undefined;
    const inherited = latest?.runId === runId ? latest?.book : undefined;
    const book = books.get(run) ?? inherited ?? { notes: new Map(), unchecked: new Set() };
    books.set(run, book);
    if (runId !== undefined) latest = { runId, book };
    return book;
  }

  return {
    of<T>(run: Run, { key, schema, fresh }: Note<T>): T {
      const { notes, unchecked } = bookOf(run);
      if (unchecked.delete(key)) {
        const read = z.safeParse(schema, notes.get(key));
        notes.set(key, read.success ? read.data : fresh());
      } else if (!notes.has(key)) notes.set(key, fresh());
      return notes.get(key) as T;
    },
    all: (run) => Object.fromEntries(bookOf(run).notes),
    restore(run, stored) {
      books.set(run, { notes: new Map(Object.entries(stored)), unchecked: new Set(Object.keys(stored)) });
    },
    setAside: (run) => void aside.add(run),
    isSetAside: (run) => aside.has(run),
  };
}
