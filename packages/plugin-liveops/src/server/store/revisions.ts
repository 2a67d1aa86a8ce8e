import type { Database } from '@fourship/core/server';
import type { TunableValues } from '@fourship/core/sim';
import type { Signal } from '@fourship/kit/sim';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Revision } from '../../shared/history.ts';
import { NOTHING_PUBLISHED, showingAt, type Overlay, type Published, type Showing } from '../../shared/overlays.ts';
import type { Tables } from './migrations.ts';
import { inPages, type Page } from './pages.ts';

/** However many ask for the latest revision, the store is asked no more often than this. */
const READ_GAP_MS = 10;
/** A revision may hold thousands of values. */
const ROWS_A_TURN = 2;

/** What a new revision changes. Whatever is left out stays as it is in the one before. */
export interface Publish extends Partial<Omit<Published, 'revision'>> {
  readonly note: string;
  readonly by: string;
}

/** Every publish, in order. Rows are only ever added. */
export interface RevisionStore {
  /** Never older than a publish that had been answered, by any process, when this was called. */
  latest(): Promise<Published>;
  /** `latest` as it stands now. It is the same object for as long as nothing changes. */
  showing(): Promise<Showing>;
  /** Newest first, a few at a time, from below the revision `before`. */
  history(before?: number): AsyncIterable<Page<Revision>>;
  /** Revision 0 is what stood before the first. */
  find(revision: number): Promise<Published | undefined>;
  /** Adds the revision after `base`, which came from `latest`. Undefined if somebody else got there first. */
  append(base: Published, publish: Publish): Promise<Published | undefined>;
  /** Starts and ends overlays by the clock. It asks nothing of the database, so an outage cannot prolong one. */
  followClock(): void;
}

type Row = Tables['liveops_revisions'];

/** `live` is set whenever another revision is read or written. One that another process wrote waits for `prepare`. */
export function createRevisionStore(
  { kysely }: Database,
  live: Signal<Showing>,
  prepare: (published: Published) => Promise<unknown>,
): RevisionStore {
  const tables = kysely.withTables<Tables>();
  const newestFirst = tables.selectFrom('liveops_revisions').selectAll().orderBy('revision', 'desc');
  const newestNumber = tables.selectFrom('liveops_revisions').select('revision').orderBy('revision', 'desc').limit(1);
  let newest = NOTHING_PUBLISHED;
  let nextRead: Promise<Published> | undefined;
  let readAt = -Infinity;
  let preparing: { readonly revision: number; readonly done: Promise<unknown> } | undefined;

  function followClock(): void {
    const showing = showingAt(newest, Date.now());
    if (marksOf(showing) !== marksOf(live.value)) live.value = showing;
  }

  function take(published: Published): void {
    newest = published;
    followClock();
  }

  async function find(revision: number): Promise<Published | undefined> {
    if (revision === 0) return NOTHING_PUBLISHED;
    const row = await newestFirst.where('revision', '=', revision).executeTakeFirst();
    return row && publishedIn(row);
  }

  async function read(): Promise<Published> {
    const known = newest;
    const { revision = 0 } = (await newestNumber.executeTakeFirst()) ?? {};
    const found = revision === known.revision ? known : await find(revision);
    if (found && found !== known) {
      if (preparing?.revision !== revision) preparing = { revision, done: prepare(found) };
      await preparing.done;
    }
    // Answers can cross. A lower number that crossed none is a store that has gone back, as after a failover.
    if (found && (newest === known || found.revision > newest.revision)) take(found);
    return newest;
  }

  /** Callers share the next read, and never one that is under way, which may have missed a publish. */
  function latest(): Promise<Published> {
    if (nextRead) return nextRead;
    const wait = readAt + READ_GAP_MS - performance.now();
    nextRead = (wait > 0 ? sleep(wait) : Promise.resolve()).then(() => {
      nextRead = undefined;
      readAt = performance.now();
      return read();
    });
    return nextRead;
  }

  return {
    followClock,
    find,
    latest,
    showing: () => latest().then(() => live.value),
    history: (before) =>
      inPages(before, async (below) => {
        const older = below === undefined ? newestFirst : newestFirst.where('revision', '<', below);
        return (await older.limit(ROWS_A_TURN).execute()).map((row) => ({ id: row.revision, item: revisionIn(row) }));
      }),
    async append(base, { values = base.values, overlays = base.overlays, message = base.message, note, by }) {
      // The primary key is the compare-and-swap, across processes too: one insert of each number succeeds.
      const revision = base.revision + 1;
      const added = await tables
        .insertInto('liveops_revisions')
        .values({
          revision,
          overrides: JSON.stringify(values),
          overlays: JSON.stringify(overlays),
          message,
          note,
          by,
          at: new Date().toISOString(),
        })
        .onConflict((conflict) => conflict.doNothing())
        .returning('revision')
        .executeTakeFirst();
      if (!added) return undefined;
      const published = { revision, values, overlays, message };
      if (revision > newest.revision) take(published);
      return published;
    },
  };
}

/** All else in a revision is fixed. */
const marksOf = ({ revision, running = [] }: Showing): string => [revision, ...running.map(({ name }) => name)].join();

function publishedIn({ revision, overrides, overlays, message }: Row): Published {
  return {
    revision,
    values: JSON.parse(overrides) as TunableValues,
    overlays: JSON.parse(overlays) as Overlay[],
    message,
  };
}

function revisionIn(row: Row): Revision {
  const { revision, values, overlays, message } = publishedIn(row);
  const { note, at, by } = row;
  return {
    revision,
    values,
    ...(overlays.length > 0 && { overlays }),
    ...(message !== '' && { message }),
    note,
    at,
    by,
  };
}
