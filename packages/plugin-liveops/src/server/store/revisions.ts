import type { Database } from '@fourship/core/server';
import type { TunableValues } from '@fourship/core/sim';
import type { Signal } from '@fourship/kit/sim';
import type { Revision } from '../../shared/history.ts';
import { NOTHING_PUBLISHED, showingAt, type Overlay, type Published, type Showing } from '../../shared/overlays.ts';
import type { Tables } from './migrations.ts';

/** What a new revision changes. Whatever is left out stays as it is in the one before. */
export interface Publish extends Partial<Omit<Published, 'revision'>> {
  readonly note: string;
  readonly by: string;
}

/** Every publish, in order. Rows are only ever added. */
export interface RevisionStore {
  latest(): Promise<Published>;
  /** Newest first. */
  history(): Promise<Revision[]>;
  /** Revision 0 is what stood before the first. */
  find(revision: number): Promise<Published | undefined>;
  /** Adds the revision after `base`, which came from `latest`. Undefined if somebody else got there first. */
  append(base: Published, publish: Publish): Promise<Published | undefined>;
  /** Starts and ends overlays by the clock. It asks nothing of the database, so an outage cannot prolong one. */
  followClock(): void;
}

type Row = Tables['liveops_revisions'];

/** `live` is set whenever a newer revision is read or written. */
export function createRevisionStore({ kysely }: Database, live: Signal<Showing>): RevisionStore {
  const tables = kysely.withTables<Tables>();
  const newestFirst = tables.selectFrom('liveops_revisions').selectAll().orderBy('revision', 'desc');
  let newest = NOTHING_PUBLISHED;

  function followClock(): void {
    const showing = showingAt(newest, Date.now());
    if (JSON.stringify(showing) !== JSON.stringify(live.value)) live.value = showing;
  }

  function seen(published: Published): Published {
    if (published.revision > newest.revision) {
      newest = published;
      followClock();
    }
    return published;
  }

  return {
    followClock,
    async latest() {
      const row = await newestFirst.limit(1).executeTakeFirst();
      return row ? seen(publishedIn(row)) : NOTHING_PUBLISHED;
    },
    history: async () => (await newestFirst.execute()).map(revisionIn),
    async find(revision) {
      const row = await newestFirst.where('revision', '=', revision).executeTakeFirst();
      return revision === 0 ? NOTHING_PUBLISHED : row && publishedIn(row);
    },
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
      return added && seen({ revision, values, overlays, message });
    },
  };
}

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
