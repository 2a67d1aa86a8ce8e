import { sql, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { setImmediate } from 'node:timers/promises';
import type { Page, Row } from '../../shared/answers.ts';
import { flightDocument } from '../../shared/documents.ts';
import { bannedAmong } from './bans.ts';
import type { Db, Tables } from './tables.ts';

/** A row as it is stored. */
export type StoredRow = Tables['boards_rows'];

type Query = SelectQueryBuilder<Tables, 'boards_rows', object>;
type Ranked = { readonly row: StoredRow; readonly rank: number };

/** How many rows on each side of one's own are shown. */
const NEIGHBOURS = 2;

/** The most of one owner's rows that are listed. Each costs a rank. */
const OWN_ROWS = 50;

/** Every column. A statement with a star is compiled again each time. */
export const ROW_COLUMNS: readonly (keyof StoredRow)[] = [
  ...(['id', 'board', 'pilots', 'hidden', 'minus_score', 'entered_at'] as const),
  ...(['owner', 'name', 'name_key', 'flight_mark', 'bytes', 'facts'] as const),
];

/** The rows that a board shows for one size of crew. */
export function listed(db: Db, { board, pilots }: Pick<StoredRow, 'board' | 'pilots'>): Query {
  return db.selectFrom('boards_rows').where('board', '=', board).where('pilots', '=', pilots).where('hidden', '=', 0);
}

/** Best first, or worst first. Of two equal scores, the earlier is the better. */
export function inOrder(query: Query, direction: 'asc' | 'desc' = 'asc'): Query {
  return query.orderBy('minus_score', direction).orderBy('entered_at', direction).orderBy('id', direction);
}

function beside(db: Db, row: StoredRow, side: '<' | '>'): Query {
  const place = sql`(${row.minus_score}, ${row.entered_at}, ${row.id})`;
  return listed(db, row).where(sql<SqlBool>`(minus_score, entered_at, id) ${sql.raw(side)} ${place}`);
}

async function count(query: Query): Promise<number> {
  return Number((await query.select(sql<number | string>`count(*)`.as('count')).executeTakeFirstOrThrow()).count);
}

/** Equal scores are counted apart, so that all the rest can be counted from the narrow index of scores. */
async function countBeside(db: Db, row: StoredRow, side: '<' | '>'): Promise<number> {
  const tied = await count(beside(db, row, side).where('minus_score', '=', row.minus_score));
  return tied + (await count(listed(db, row).where('minus_score', side, row.minus_score)));
}

const fetchRows = (query: Query, most: number): Promise<StoredRow[]> => query.select(ROW_COLUMNS).limit(most).execute();

/** What any reader may know of a stored row. */
export function publicFacts(row: StoredRow): Omit<Row, 'rank' | 'name' | 'yours'> {
  const { id, board, pilots, minus_score, entered_at, facts } = row;
  const flight = flightDocument.read(JSON.parse(facts), `The row ${id}`);
  return { id, board, pilots, score: 0 - minus_score, enteredAt: entered_at, ...flight };
}

async function present(db: Db, ranked: readonly Ranked[], owner: string | undefined): Promise<Row[]> {
  const keys = ranked.map(({ row }) => row.name_key);
  const hidden = await bannedAmong(db, 'name', keys);
  return ranked.map(({ row, rank }) => ({
    rank,
    name: hidden.has(row.name_key) ? null : row.name,
    ...publicFacts(row),
    yours: row.owner === owner,
  }));
}

/** A row's place on its board, from 1. */
export async function rankOf(db: Db, row: StoredRow): Promise<number> {
  return 1 + (await countBeside(db, row, '<'));
}

/** The top of a board, and the rows around `owner`'s. */
export async function readPage(
  db: Db,
  of: Pick<StoredRow, 'board' | 'pilots'>,
  length: number,
  owner: string | undefined,
): Promise<Omit<Page, 'board'>> {
  const top = (await fetchRows(inOrder(listed(db, of)), length)).map((row, index) => ({ row, rank: index + 1 }));
  const own = owner === undefined ? undefined : (await fetchRows(listed(db, of).where('owner', '=', owner), 1)).at(0);
  let near: Ranked[] = [];
  let total: number;
  if (own) {
    const above = (await fetchRows(inOrder(beside(db, own, '<'), 'desc'), NEIGHBOURS)).reverse();
    const below = await fetchRows(inOrder(beside(db, own, '>')), NEIGHBOURS);
    const rank = await rankOf(db, own);
    near = [...above, own, ...below].map((row, index) => ({ row, rank: rank - above.length + index }));
    total = rank + (await countBeside(db, own, '>'));
  } else total = await count(listed(db, of));
  const rest = near.filter(({ row }) => !top.some((shown) => shown.row.id === row.id));
  return { total, top: await present(db, top, owner), near: await present(db, rest, owner) };
}

/** An owner's newest rows, on every board. */
export async function readOwnRows(db: Db, owner: string): Promise<Row[]> {
  const query = db.selectFrom('boards_rows').where('owner', '=', owner).where('hidden', '=', 0);
  const ranked: Ranked[] = [];
  for (const row of await fetchRows(query.orderBy('entered_at', 'desc'), OWN_ROWS)) {
    ranked.push({ row, rank: await rankOf(db, row) });
    await setImmediate();
  }
  return present(db, ranked, owner);
}
