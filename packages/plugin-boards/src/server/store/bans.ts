import { sql } from 'kysely';
import type { Ban } from '../../shared/moderation.ts';
import { Hidden, timeIn, type Db, type Store } from './tables.ts';

/** What two names share if they read the same: case, spaces and unseen characters aside. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}\u2800]/gu, '');
}

/** Those of these values that are banned. */
export async function bannedAmong(db: Db, kind: Ban['kind'], values: readonly string[]): Promise<Set<string>> {
  if (values.length === 0) return new Set();
  const query = db.selectFrom('boards_bans').select('value').where('kind', '=', kind).where('value', 'in', values);
  return new Set((await query.execute()).map(({ value }) => value));
}

async function setHidden(db: Db, column: 'id' | 'owner', value: string, bit: number, on: boolean): Promise<boolean> {
  const hidden = on ? sql<number>`hidden | ${sql.lit(bit)}` : sql<number>`hidden & ${sql.lit(~bit)}`;
  const result = await db.updateTable('boards_rows').set({ hidden }).where(column, '=', value).executeTakeFirst();
  return result.numUpdatedRows > 0;
}

/** What operators have hidden and barred. All of it can be undone. */
export class BanStore {
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  async has(kind: Ban['kind'], value: string): Promise<boolean> {
    return (await bannedAmong(this.store.db, kind, [value])).size > 0;
  }

  list(): Promise<Ban[]> {
    return this.store.db
      .selectFrom('boards_bans')
      .select(['kind', 'value', 'by', 'at'])
      .orderBy('at', 'desc')
      .execute();
  }

  /** A barred owner's rows leave every board. A hidden name's stay, without it. */
  set({ kind, value, by }: Omit<Ban, 'at'>, on: boolean): Promise<void> {
    return this.store.exclusively(async (db) => {
      await db.deleteFrom('boards_bans').where('kind', '=', kind).where('value', '=', value).execute();
      if (on) await db.insertInto('boards_bans').values({ kind, value, by, at: timeIn() }).execute();
      if (kind === 'owner') await setHidden(db, 'owner', value, Hidden.owner, on);
    });
  }

  /** False if there is no such row. */
  hideRow(id: string, on: boolean): Promise<boolean> {
    return setHidden(this.store.db, 'id', id, Hidden.row, on);
  }
}
