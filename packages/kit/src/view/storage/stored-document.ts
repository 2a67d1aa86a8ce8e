import { hashText, isFourshipError } from '@fourship/core/sim';
import type { Storage } from '@fourship/core/view';
import type { DocumentType } from '../../sim/documents/define-document.ts';
import { t } from '../../sim/messages.ts';
import { describeError } from '../../sim/refusals.ts';
import { signal, type ReadonlySignal } from '../../sim/observing.ts';

/** Where a document is kept, and what stands for it until there is one. */
export interface StoredDocumentSpec<T> {
  readonly key: string;
  readonly type: DocumentType<T>;
  /** The subject of a sentence about it: `msg('The saved profile')`. */
  readonly what: string;
  readonly initial: T;
  /** Damaged data is kept under keys that start with this. It is `KEY-damaged/` when left out. */
  readonly damagedPrefix?: string;
}

/** One document in this browser's storage. What cannot be read is never overwritten. */
export interface StoredDocument<T> {
  /** As last read or written by this page. It is `initial` until the first `refresh`. */
  readonly current: ReadonlySignal<T>;
  /** Why changes will not outlive this page, if what is stored has to be left alone. */
  readonly problem: ReadonlySignal<string | undefined>;
  /** Reads what is stored, which takes in what another tab has done. */
  refresh(): Promise<void>;
  /** Edits what is stored now, and not this page's copy, so two tabs lose nothing. If `edit` throws, nothing changes. */
  change(edit: (stored: T) => T): Promise<void>;
}

/** Stops a transaction that has met data which cannot be read. */
class Unreadable extends Error {
  readonly stored: unknown;
  readonly newer: boolean;

  constructor(stored: unknown, cause: unknown) {
    super(describeError(cause));
    this.stored = stored;
    this.newer = isFourshipError(cause) && cause.code === 'newer-version';
  }
}

/** The same for the same damage, so that two tabs keep one copy of it. */
function fingerprintOf(stored: unknown): string {
  try {
    return `${hashText(JSON.stringify(stored))}`;
  } catch {
    return 'not-json';
  }
}

/** Keeps a document. Damaged data is put aside, a newer release's is left alone, and `notify` tells the player. */
export function storedDocument<T extends object>(
  storage: Storage,
  notify: (message: string) => void,
  { key, type, what, initial, damagedPrefix = `${key}-damaged/` }: StoredDocumentSpec<T>,
): StoredDocument<T> {
  const current = signal(initial);
  const problem = signal<string>();

  function read(stored: unknown): T {
    try {
      return stored === undefined ? initial : type.read(stored, t(what));
    } catch (error) {
      throw new Unreadable(stored, error);
    }
  }

  async function setAside({ stored, newer, message }: Unreadable): Promise<void> {
    const [damage, values] = [fingerprintOf(stored), { what: t(what) }];
    if (!newer && (await storage.write(`${damagedPrefix}${damage}`, stored))) {
      await storage.update(key, (now) => (fingerprintOf(now) === damage ? type.write(current.peek()) : now));
      return notify(
        t('{what} is damaged, so the game cannot save to it. It is kept aside, and a new one is in use.', values),
      );
    }
    problem.value = newer
      ? t('{reason} It is left as it is, so the game cannot save.', { reason: message })
      : t('{what} is damaged. It is left as it is, so the game cannot save.', values);
    notify(problem.value);
  }

  /** Tries what is stored. Once that is out of bounds, this page's copy serves. */
  async function attempt(stored: () => Promise<T>, unsaved: (copy: T) => T): Promise<void> {
    try {
      current.value = problem.peek() === undefined ? await stored() : unsaved(current.peek());
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      await setAside(error);
      await attempt(stored, unsaved);
    }
  }

  return {
    current,
    problem,
    refresh: () =>
      attempt(
        async () => read(await storage.read(key)),
        (copy) => copy,
      ),
    change: (edit) => attempt(() => storage.update(key, (stored) => type.write(edit(read(stored)))), edit),
  };
}
