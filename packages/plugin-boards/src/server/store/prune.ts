import { MAX_PILOTS } from '@fourship/core/sim';
import { setImmediate } from 'node:timers/promises';
import { ROOM_RUN_KEPT_MS } from '../../shared/limits.ts';
import { REMOVAL_COLUMNS, removeRow } from './rows.ts';
import { inOrder, listed } from './standings.ts';
import { timeIn, type Db, type Store } from './tables.ts';

const HOUR_MS = 3_600_000;

/** How long each thing is kept, at most. */
const KEPT_MS = { closedBoard: 30 * 24 * HOUR_MS, verdict: HOUR_MS / 4, roomRun: 24 * HOUR_MS };
const MAX_ROOM_RUNS = 1000;

/** SQLite works on the event loop, so rooms get a turn after each so many rows. */
const ROWS_AT_A_TIME = 10;

/** What the rows of every board take. */
export async function storedBytes(db: Db): Promise<number> {
  return (await db.selectFrom('boards_boards').select('bytes').execute()).reduce((sum, { bytes }) => sum + bytes, 0);
}

/** Removes a board, with its rows and their replays. */
export async function removeBoard({ exclusively }: Store, board: string): Promise<void> {
  async function removeSome(db: Db): Promise<boolean> {
    const query = db.selectFrom('boards_rows').select(REMOVAL_COLUMNS).where('board', '=', board);
    const rows = await query.limit(ROWS_AT_A_TIME).execute();
    for (const row of rows) await removeRow(db, row);
    if (rows.length > 0) return true;
    await db.deleteFrom('boards_hidden_flights').where('board', '=', board).execute();
    await db.deleteFrom('boards_boards').where('id', '=', board).execute();
    return false;
  }
  while (await exclusively(removeSome)) await setImmediate();
}

/** Drops a hidden row of the board if it has one, or else the last of the size of crew that has most. */
async function dropLast(db: Db, board: string): Promise<boolean> {
  const sizes = [];
  for (let pilots = 1; pilots <= MAX_PILOTS; pilots++) {
    const all = db.selectFrom('boards_rows').where((where) => where.and({ board, pilots }));
    const hidden = await all.select(REMOVAL_COLUMNS).where('hidden', '>', 0).limit(1).executeTakeFirst();
    if (hidden) return removeRow(db, hidden).then(() => true);
    const { rows } = await all.select(({ fn }) => fn.countAll().as('rows')).executeTakeFirstOrThrow();
    sizes.push({ pilots, rows: Number(rows) });
  }
  const [{ pilots }] = sizes.sort((a, b) => b.rows - a.rows);
  const last = await inOrder(listed(db, { board, pilots }), 'desc').select(REMOVAL_COLUMNS).limit(1).executeTakeFirst();
  if (last) await removeRow(db, last);
  return last !== undefined;
}

/** Brings the rows within `maxBytes`, from the bottom of the board that closed first, or else of the largest. */
export async function makeRoom({ exclusively }: Store, maxBytes: number): Promise<void> {
  async function dropOne(db: Db): Promise<boolean> {
    if ((await storedBytes(db)) <= maxBytes) return false;
    const used = db.selectFrom('boards_boards').select('id').where('bytes', '>', 0).limit(1);
    const closed = await used.where('closes_at', '<', timeIn()).orderBy('closes_at').executeTakeFirst();
    return dropLast(db, (closed ?? (await used.orderBy('bytes', 'desc').executeTakeFirstOrThrow())).id);
  }
  while (await exclusively(dropOne)) await setImmediate();
}

/** Drops whatever has had its time. */
export async function dropExpired(store: Store): Promise<void> {
  const { db } = store;
  await db.deleteFrom('boards_verdicts').where('at', '<', timeIn(-KEPT_MS.verdict)).execute();
  const runs = db.selectFrom('boards_room_runs').select(['id', 'touched_at', 'end_tick']).orderBy('touched_at', 'desc');
  for (const [index, { id, touched_at, end_tick }] of (await runs.execute()).entries()) {
    const kept = end_tick === null ? KEPT_MS.roomRun : ROOM_RUN_KEPT_MS;
    if (index < MAX_ROOM_RUNS && touched_at >= timeIn(-kept)) continue;
    await db.deleteFrom('boards_room_frames').where('run', '=', id).execute();
    await db.deleteFrom('boards_room_runs').where('id', '=', id).execute();
    await setImmediate();
  }
  const old = db.selectFrom('boards_boards').select('id').where('closes_at', '<', timeIn(-KEPT_MS.closedBoard));
  for (const { id } of await old.execute()) await removeBoard(store, id);
}
