import type { Database } from '@fourship/core/server';
import { sql, type Kysely } from 'kysely';

/** Why a row is off its board: bits of its `hidden`. */
export const Hidden = { row: 1, owner: 2 } as const;

/** The tables, as the migrations leave them. Times are ISO 8601 text, which sorts the same in both stores. */
export type Tables = {
  boards_boards: {
    id: string;
    kind: string;
    sector: string | null;
    sector_name: string | null;
    opens_at: string;
    closes_at: string | null;
    /** Differs between two boards that have had the same id. */
    stamp: string;
    /** The sum of its rows' `bytes`. */
    bytes: number;
    pinned: string;
  };
  boards_rows: {
    id: string;
    board: string;
    pilots: number;
    hidden: number;
    /** Negated, so that one ascending index gives a board's order, and a rank is one range of it. */
    minus_score: number;
    entered_at: string;
    owner: string;
    name: string;
    name_key: string;
    flight_mark: string;
    bytes: number;
    facts: string;
  };
  boards_replays: { row_id: string; file: Buffer };
  /** The flights whose rows were hidden when they were deleted, replaced or dropped. */
  boards_hidden_flights: { board: string; flight_mark: string };
  boards_queue: {
    ticket: string;
    board: string;
    owner: string;
    name: string;
    /** A hash of where it came from. */
    sender: string;
    from_operator: number;
    queued_at: string;
    attempts: number;
    claim: string;
    claimed_until: string;
    room_run: string | null;
  };
  /** Apart from the queue, so that renewing a claim does not write the file again. */
  boards_uploads: { ticket: string; file: Buffer };
  boards_verdicts: {
    ticket: string;
    at: string;
    row_id: string | null;
    score: number | null;
    code: string | null;
    reason_values: string | null;
  };
  boards_bans: { kind: 'name' | 'owner'; value: string; by: string; at: string };
  boards_room_runs: {
    id: string;
    touched_at: string;
    end_tick: number | null;
    end_hash: number | null;
    /** With spaces between. Null until it has ended. */
    crew_keys: string | null;
    crew: string;
  };
  boards_room_frames: { run: string; from_tick: number; lost_ticks: number; frames: Buffer };
};

/** The boards' tables, or a transaction on them. */
export type Db = Kysely<Tables>;

/** The store, as the boards use it. */
export interface Store {
  readonly db: Db;
  /** A transaction that waits for every other of its kind, in any process. */
  readonly exclusively: <T>(work: (db: Db) => Promise<T>) => Promise<T>;
}

/** Any number that no other user of the database locks. */
const LOCK = 0x626f6172;

/** Types the server's store. */
export function openStore({ dialect, kysely }: Database): Store {
  const db = kysely.withTables<Tables>() as Db;
  return {
    db,
    exclusively: (work) =>
      db.transaction().execute(async (transaction) => {
        // SQLite has only one writer at a time.
        if (dialect === 'postgres') await sql`select pg_advisory_xact_lock(${sql.lit(LOCK)})`.execute(transaction);
        return work(transaction);
      }),
  };
}

/** A time as the tables keep it, so many milliseconds from now. */
export function timeIn(ms: number = 0): string {
  return new Date(Date.now() + ms).toISOString();
}
