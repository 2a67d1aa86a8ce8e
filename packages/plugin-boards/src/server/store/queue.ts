import { isFourshipError, parse, type FourshipError } from '@fourship/core/sim';
import { sql } from 'kysely';
import { createHash, randomUUID } from 'node:crypto';
import { valuesSchema, type Progress, type Refused } from '../../shared/answers.ts';
import { isReason, refused } from '../../shared/reasons.ts';
import type { Proof } from '../proof/prove.ts';
import { addRow, findRow, type Entrant } from './rows.ts';
import { rankOf } from './standings.ts';
import { timeIn, type Db, type Store, type Tables } from './tables.ts';

/** A claim that is not renewed for this long is a dead process's, and another takes the entry. */
export const CLAIM_MS = 10_000;

/** How many of one address's entries may wait at once, so that it cannot fill the queue alone. */
const WAITING_FROM_ONE_SENDER = 4;

/** A run on its way to a board: a file, or the id of a room's run. */
export interface Entry extends Entrant {
  readonly run: Buffer | string;
  readonly address: string;
  readonly fromOperator: boolean;
}

/** An entry that this process is checking. */
export type Claimed = Tables['boards_queue'];

function digest(...parts: readonly (string | Buffer)[]): string {
  return parts
    .reduce((hash, part) => hash.update(part).update('\n'), createHash('sha256'))
    .digest('hex')
    .slice(0, 32);
}

function refusedFor({ code, values, message }: FourshipError): Refused {
  return { state: 'refused', code, values, reason: message };
}

async function verdictOn(
  db: Db,
  entry: Claimed,
  stamp: string | undefined,
  result: Proof | FourshipError,
): Promise<Omit<Tables['boards_verdicts'], 'ticket' | 'at'>> {
  try {
    if (isFourshipError(result)) throw result;
    const board = await db.selectFrom('boards_boards').select('stamp').where('id', '=', entry.board).executeTakeFirst();
    if (!board || board.stamp !== stamp) throw refused('board-closed');
    return { row_id: await addRow(db, entry, result), score: result.score, code: null, reason_values: null };
  } catch (error) {
    if (!isFourshipError(error)) throw error;
    return { row_id: null, score: null, code: error.code, reason_values: JSON.stringify(error.values) };
  }
}

/** The entries that wait to be checked, shared by every process, and the verdicts on those that have been. */
export class Queue {
  private readonly store: Store;
  private readonly length: number;

  constructor(store: Store, length: number) {
    this.store = store;
    this.length = length;
  }

  /** The entry's ticket, or undefined if there is no room for it. An entry that is sent twice waits once. */
  add({ board, owner, name, run, address, fromOperator }: Entry): Promise<string | undefined> {
    const [ticket, sender] = [digest(owner, board, run), digest(address)];
    return this.store.exclusively(async (db) => {
      const waiting = await db.selectFrom('boards_queue').select(['ticket', 'sender']).execute();
      if (waiting.some((other) => other.ticket === ticket)) return ticket;
      const sent = fromOperator ? 0 : waiting.filter((other) => other.sender === sender).length;
      if (waiting.length >= this.length || sent >= WAITING_FROM_ONE_SENDER) return undefined;
      const room_run = typeof run === 'string' ? run : null;
      const unclaimed = { queued_at: timeIn(), attempts: 0, claim: '', claimed_until: '' };
      await db.deleteFrom('boards_verdicts').where('ticket', '=', ticket).execute();
      await db
        .insertInto('boards_queue')
        .values({ ticket, board, owner, name, sender, from_operator: Number(fromOperator), room_run, ...unclaimed })
        .execute();
      if (typeof run !== 'string') await db.insertInto('boards_uploads').values({ ticket, file: run }).execute();
      return ticket;
    });
  }

  async count(): Promise<number> {
    return (await this.store.db.selectFrom('boards_queue').select('ticket').execute()).length;
  }

  /** Takes the entry that has waited longest, of those that nobody is checking. */
  async claim(): Promise<Claimed | undefined> {
    const { db } = this.store;
    const free = db.selectFrom('boards_queue').select('ticket').where('claimed_until', '<', timeIn());
    for (const { ticket } of await free.orderBy('queued_at').execute()) {
      const claimed = await db
        .updateTable('boards_queue')
        .set({ claim: randomUUID(), claimed_until: timeIn(CLAIM_MS), attempts: sql`attempts + 1` })
        .where('ticket', '=', ticket)
        .where('claimed_until', '<', timeIn())
        .returningAll()
        .executeTakeFirst();
      if (claimed) return claimed;
    }
    return undefined;
  }

  async fileOf({ ticket }: Claimed): Promise<Buffer> {
    const query = this.store.db.selectFrom('boards_uploads').select('file').where('ticket', '=', ticket);
    return (await query.executeTakeFirstOrThrow()).file;
  }

  renew(entry: Claimed): Promise<void> {
    return this.change(entry, { claimed_until: timeIn(CLAIM_MS) });
  }

  /** Gives an entry back. The attempt counts against it only if it `failed`. */
  release(entry: Claimed, failed: boolean): Promise<void> {
    return this.change(entry, { claim: '', claimed_until: '', attempts: entry.attempts - Number(!failed) });
  }

  /** Ends an entry with its proof or its refusal, unless another process has taken it. `stamp` is its board's. */
  settle(entry: Claimed, stamp: string | undefined, result: Proof | FourshipError): Promise<void> {
    const { ticket, claim } = entry;
    return this.store.exclusively(async (db) => {
      const taken = await db
        .deleteFrom('boards_queue')
        .where((where) => where.and({ ticket, claim }))
        .executeTakeFirst();
      if (taken.numDeletedRows === 0n) return;
      await db.deleteFrom('boards_uploads').where('ticket', '=', ticket).execute();
      const verdict = await verdictOn(db, entry, stamp, result);
      await db
        .insertInto('boards_verdicts')
        .values({ ticket, at: timeIn(), ...verdict })
        .execute();
    });
  }

  /** Undefined for a ticket that is not known, or no longer. */
  async progressOf(ticket: string): Promise<Progress | undefined> {
    const { db } = this.store;
    const waiting = await db.selectFrom('boards_queue').select('ticket').orderBy('queued_at').execute();
    const ahead = waiting.findIndex((other) => other.ticket === ticket);
    if (ahead >= 0) return { state: 'waiting', ahead };
    const query = db.selectFrom('boards_verdicts').select(['row_id', 'score', 'code', 'reason_values']);
    const verdict = await query.where('ticket', '=', ticket).executeTakeFirst();
    if (!verdict) return undefined;
    const { row_id, score, code, reason_values } = verdict;
    if (code !== null) {
      const values = parse(valuesSchema, JSON.parse(reason_values ?? '{}'), 'A verdict');
      return refusedFor(refused(isReason(code) ? code : 'not-checked', values));
    }
    const row = await findRow(db, { id: row_id ?? '', hidden: 0 });
    if (!row) return refusedFor(refused('no-row'));
    const [best, rank] = [0 - row.minus_score, await rankOf(db, row)];
    return { state: 'accepted', score: score ?? best, best, rank, pilots: row.pilots };
  }

  private async change({ ticket, claim }: Claimed, values: Partial<Claimed>): Promise<void> {
    await this.store.db
      .updateTable('boards_queue')
      .set(values)
      .where((where) => where.and({ ticket, claim }))
      .execute();
  }
}
