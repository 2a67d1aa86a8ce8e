import { sql } from 'kysely';
import { randomBytes } from 'node:crypto';
import { flightDocument } from '../../shared/documents.ts';
import { refused } from '../../shared/reasons.ts';
import type { Proof } from '../proof/prove.ts';
import { bannedAmong, nameKey } from './bans.ts';
import { ROW_COLUMNS, type StoredRow } from './standings.ts';
import { timeIn, type Db } from './tables.ts';

/** What a row and its indexes are counted as, beside its replay and its facts. */
const ROW_BYTES = 600;

/** Who enters a run, and where. */
export type Entrant = Pick<StoredRow, 'board' | 'owner' | 'name'>;

async function countBytes(db: Db, board: string, bytes: number): Promise<void> {
  await db
    .updateTable('boards_boards')
    .set({ bytes: sql`bytes + ${bytes}` })
    .where('id', '=', board)
    .execute();
}

/** The row that has these values, hidden or not. */
export function findRow(db: Db, values: Partial<StoredRow>): Promise<StoredRow | undefined> {
  const query = db.selectFrom('boards_rows').select(ROW_COLUMNS);
  return query.where((where) => where.and(values)).executeTakeFirst();
}

/** What `removeRow` needs of a row. */
export const REMOVAL_COLUMNS = ['id', 'board', 'bytes', 'hidden', 'flight_mark'] as const;

/** Removes a row with its replay. A hidden one leaves its flight's mark, which keeps that flight off. Call it exclusively. */
export async function removeRow(db: Db, row: Pick<StoredRow, (typeof REMOVAL_COLUMNS)[number]>): Promise<void> {
  const { id, board, bytes, hidden, flight_mark } = row;
  if (hidden) await db.insertInto('boards_hidden_flights').values({ board, flight_mark }).execute();
  await db.deleteFrom('boards_rows').where('id', '=', id).execute();
  await db.deleteFrom('boards_replays').where('row_id', '=', id).execute();
  await countBytes(db, board, -bytes);
}

/**
 * Puts a proved run on its board, and returns the row that stands for its owner: each has only their best. It refuses
 * before it changes anything. Call it exclusively.
 */
export async function addRow(db: Db, { board, owner, name }: Entrant, proof: Proof): Promise<string> {
  const { score, pilots, flightMark, file } = proof;
  if ((await bannedAmong(db, 'owner', [owner])).size > 0) throw refused('barred');
  const flight = { board, flight_mark: flightMark };
  const same = await findRow(db, flight);
  const removed = db
    .selectFrom('boards_hidden_flights')
    .select('board')
    .where((where) => where.and(flight));
  if (same?.hidden || (await removed.executeTakeFirst())) throw refused('row-hidden');
  // An owner who never heard the verdict sends the run again.
  if (same?.owner === owner && same.minus_score === -score) return same.id;
  if (same) throw refused('duplicate');
  const earlier = await findRow(db, { owner, board, pilots });
  if (earlier && !earlier.hidden && -earlier.minus_score >= score) return earlier.id;
  if (earlier) await removeRow(db, earlier);

  const id = randomBytes(9).toString('hex');
  const facts = JSON.stringify(flightDocument.write(proof.facts));
  const bytes = file.length + facts.length + ROW_BYTES;
  const place = { id, board, pilots, hidden: 0, minus_score: -score, entered_at: timeIn() };
  await db
    .insertInto('boards_rows')
    .values({ ...place, owner, name, name_key: nameKey(name), flight_mark: flightMark, bytes, facts })
    .execute();
  await db
    .insertInto('boards_replays')
    .values({ row_id: id, file: Buffer.from(file) })
    .execute();
  await countBytes(db, board, bytes);
  return id;
}

/** Gives one of an owner's rows another name. */
export async function renameRow(db: Db, id: string, owner: string, name: string): Promise<void> {
  const query = db.updateTable('boards_rows').set({ name, name_key: nameKey(name) });
  const { numUpdatedRows } = await query.where((where) => where.and({ id, owner })).executeTakeFirst();
  if (numUpdatedRows === 0n) throw refused('no-row');
}

/** The replay of a row that is on show. */
export async function readReplay(db: Db, id: string): Promise<Buffer> {
  const query = db.selectFrom('boards_replays').innerJoin('boards_rows', 'id', 'row_id').select('file');
  const found = await query.where('row_id', '=', id).where('hidden', '=', 0).executeTakeFirst();
  if (!found) throw refused('no-row');
  return found.file;
}
