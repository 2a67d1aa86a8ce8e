import { MODERATION_ROWS, type Moderation } from '../../shared/moderation.ts';
import { bannedAmong, nameKey } from './bans.ts';
import { inOrder, listed, publicFacts, ROW_COLUMNS } from './standings.ts';
import { Hidden, type Db } from './tables.ts';

/** Which rows an operator wants: those of a name, a board's in order, or else the newest. */
export interface RowSearch {
  readonly name?: string;
  readonly board?: string;
  readonly pilots: number;
  /** From 0. */
  readonly page: number;
}

/** One page of them. Hidden rows are among a name's and the newest. */
export async function searchRows(db: Db, search: RowSearch): Promise<Pick<Moderation, 'rows' | 'more'>> {
  const { name, board, pilots, page } = search;
  const newest = db.selectFrom('boards_rows').orderBy('entered_at', 'desc');
  const ofBoard = board ? inOrder(listed(db, { board, pilots })) : newest;
  const query = name ? newest.where('name_key', '=', nameKey(name)) : ofBoard;
  const found = await query
    .select(ROW_COLUMNS)
    .limit(MODERATION_ROWS + 1)
    .offset(page * MODERATION_ROWS)
    .execute();
  const keys = found.map(({ name_key }) => name_key);
  const hiddenNames = await bannedAmong(db, 'name', keys);
  const rows = found.slice(0, MODERATION_ROWS).map((row) => ({
    ...publicFacts(row),
    name: row.name,
    owner: row.owner,
    hidden: (row.hidden & Hidden.row) !== 0,
    nameHidden: hiddenNames.has(row.name_key),
    ownerBarred: (row.hidden & Hidden.owner) !== 0,
  }));
  return { rows, more: found.length > MODERATION_ROWS };
}
