import type { Database } from '@fourship/core/server';
import type { TunableValues } from '@fourship/core/sim';
import type { Cell } from '../../shared/cell.ts';
import { NO_OVERRIDES, type Overrides, type Revision } from '../../shared/overrides.ts';
import type { Tables } from './migrations.ts';

/** Every publish, in order. Rows are only ever added. */
export interface RevisionStore {
  latest(): Promise<Overrides>;
  /** Newest first. */
  history(): Promise<Revision[]>;
  /** Adds the revision after `base`, which came from `latest`. Undefined if somebody else got there first. */
  append(base: Overrides, values: TunableValues, note: string): Promise<Overrides | undefined>;
}

/** `live` is set whenever a newer revision is read or written. */
export function createRevisionStore({ kysely }: Database, live: Cell<Overrides>): RevisionStore {
  const tables = kysely.withTables<Tables>();
  const newestFirst = tables.selectFrom('liveops_revisions').selectAll().orderBy('revision', 'desc');

  function seen({ revision, values }: Overrides): Overrides {
    if (revision > live.current().revision) live.set({ revision, values });
    return { revision, values };
  }

  return {
    async latest() {
      const row = await newestFirst.limit(1).executeTakeFirst();
      return row ? seen(fromRow(row)) : NO_OVERRIDES;
    },
    history: async () => (await newestFirst.execute()).map(fromRow),
    async append(base, values, note) {
      // The primary key is the compare-and-swap, across processes too: one insert of each number succeeds.
      const revision = base.revision + 1;
      const added = await tables
        .insertInto('liveops_revisions')
        .values({ revision, overrides: JSON.stringify(values), note, at: new Date().toISOString() })
        .onConflict((conflict) => conflict.doNothing())
        .returning('revision')
        .executeTakeFirst();
      return added && seen({ revision, values });
    },
  };
}

function fromRow({ revision, overrides, note, at }: Tables['liveops_revisions']): Revision {
  return { revision, values: JSON.parse(overrides) as TunableValues, note, at };
}
