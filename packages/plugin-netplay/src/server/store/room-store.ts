import type { Database } from '@fourship/core/server';
import { sql, type Kysely, type RawBuilder } from 'kysely';
import { EMPTY_ROOM_SECONDS } from '../../protocol/limits.ts';
import type { RoomListing } from '../../protocol/lobby.ts';
import type { StoredSnapshot } from '../room/journal.ts';
import { databaseNow } from './clock.ts';

/** How long after its last write a room's owner is taken to be dead. */
const LEASE_MS = 2000;

/** The most rooms that the console lists. */
const MAX_LISTED = 500;

interface RoomRow {
  code: string;
  creator: string;
  created_at: number;
  owner: string;
  revision: number;
  leased_until: number;
  expires_at: number;
  seats: number;
  summary: string;
  checkpoint: Uint8Array;
}

interface SnapshotRow {
  code: string;
  id: string;
  /** Of the room, when its owner stored this. */
  revision: number;
  bytes: Uint8Array;
}

interface Tables {
  netplay_rooms: RoomRow;
  netplay_snapshots: SnapshotRow;
}

/** The right to write a room's next revision. */
export interface Claim {
  readonly code: string;
  /** The id of the Colyseus room that holds it. Each resumption has a new one. */
  readonly owner: string;
  readonly revision: number;
  /** The id of the snapshot that its holder's last write named. */
  readonly snapshot?: string;
}

/** A room as it is written. */
export interface RoomRecord {
  readonly checkpoint: Uint8Array;
  /** The one that the checkpoint names. It is stored only once. */
  readonly snapshot?: StoredSnapshot;
  readonly summary: Omit<RoomListing, 'code' | 'ageSeconds' | 'expiresInSeconds'>;
  readonly seats: number;
  /** Somebody has been in it since the last write, so its ten minutes start again. */
  readonly visited: boolean;
}

/** A room as it is read. */
export interface StoredRoom extends Claim {
  readonly leased: boolean;
  readonly seats: number;
  /** The share of a core that it last needed. */
  readonly cost: number;
  readonly checkpoint: Uint8Array;
}

/** The rooms' table. It alone decides who owns a room, and by the database's clock, so machines need not agree. */
export class RoomStore {
  private readonly db: Kysely<Tables>;
  private readonly now: RawBuilder<number>;

  constructor({ kysely, dialect }: Database) {
    this.db = kysely as Kysely<Tables>;
    this.now = databaseNow(dialect);
  }

  /** Takes a code for a new room. Undefined if another room has it. */
  async create(code: string, owner: string, creator: string, record: RoomRecord): Promise<Claim | undefined> {
    const columns = this.columnsOf(record, LEASE_MS);
    const expires_at = this.after(EMPTY_ROOM_SECONDS * 1000);
    return this.db
      .insertInto('netplay_rooms')
      .values({ ...columns, code, owner, creator, revision: 1, created_at: this.now, expires_at })
      .onConflict((conflict) => conflict.column('code').doNothing())
      .returning(['code', 'owner', 'revision'])
      .executeTakeFirst();
  }

  /** The room with this code, unless it has expired. */
  async find(code: string): Promise<StoredRoom | undefined> {
    const row = await this.db
      .selectFrom('netplay_rooms')
      .select(['code', 'owner', 'revision', 'checkpoint', 'seats', 'summary', 'leased_until', this.now.as('now')])
      .where('code', '=', code)
      .where('expires_at', '>', this.now)
      .executeTakeFirst();
    if (!row) return undefined;
    const { leased_until, now, summary, ...room } = row;
    return { ...room, leased: leased_until > now, cost: readSummary(summary).cost };
  }

  async readSnapshot(code: string, id: string): Promise<Uint8Array | undefined> {
    const query = this.db.selectFrom('netplay_snapshots').select('bytes');
    return (await query.where((row) => row.and({ code, id })).executeTakeFirst())?.bytes;
  }

  /** Takes a room whose lease has run out, if nobody has written it since it was read. */
  async takeOver({ code, owner, revision }: Claim, newOwner: string): Promise<Claim | undefined> {
    return this.db
      .updateTable('netplay_rooms')
      .set({ owner: newOwner, revision: revision + 1, leased_until: this.after(LEASE_MS) })
      .where((row) => row.and({ code, owner, revision }))
      .where('leased_until', '<=', this.now)
      .returning(['code', 'owner', 'revision'])
      .executeTakeFirst();
  }

  /**
   * Writes the next revision and renews the lease, or gives it up. Undefined if the claim is no longer good. A new
   * snapshot goes in before the checkpoint that names it, and the old one out after, so a crash between them is harmless.
   */
  async write(claim: Claim, record: RoomRecord, release = false): Promise<Claim | undefined> {
    const { code, revision } = claim;
    const { snapshot } = record;
    const replaced = snapshot?.id !== claim.snapshot;
    if (snapshot && replaced) {
      const insert = this.db.insertInto('netplay_snapshots').values({ code, revision, ...snapshot });
      await insert.onConflict((conflict) => conflict.doNothing()).execute();
    }
    const next = await this.writeRow(claim, record, release);
    // The claim has moved on whatever becomes of this, and the next snapshot clears up after both.
    if (next && replaced) await this.removeSnapshots(claim, snapshot?.id).catch(() => undefined);
    return next && { ...next, snapshot: snapshot?.id };
  }

  /** Not those of later revisions, in case another process has taken the room since. */
  private async removeSnapshots({ code, revision }: Claim, kept = ''): Promise<void> {
    const all = this.db.deleteFrom('netplay_snapshots').where('code', '=', code);
    await all.where('revision', '<=', revision).where('id', '!=', kept).execute();
  }

  private async writeRow(
    { code, owner, revision }: Claim,
    record: RoomRecord,
    release: boolean,
  ): Promise<Claim | undefined> {
    const { numUpdatedRows } = await this.db
      .updateTable('netplay_rooms')
      .set({
        ...this.columnsOf(record, release ? 0 : LEASE_MS),
        revision: revision + 1,
        expires_at: record.visited ? this.after(EMPTY_ROOM_SECONDS * 1000) : undefined,
      })
      .where((row) => row.and({ code, owner, revision }))
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0 ? { code, owner, revision: revision + 1 } : undefined;
  }

  async countCreatedBy(creator: string): Promise<number> {
    const { count } = await this.db
      .selectFrom('netplay_rooms')
      .select(({ fn }) => fn.countAll().as('count'))
      .where('creator', '=', creator)
      .where('expires_at', '>', this.now)
      .executeTakeFirstOrThrow();
    return Number(count);
  }

  /** Ends, early, those of an address's rooms in which no seat is held. */
  async removeAbandoned(creator: string): Promise<void> {
    await this.db
      .deleteFrom('netplay_rooms')
      .where((row) => row.and({ creator, seats: 0 }))
      .where('leased_until', '<=', this.now)
      .execute();
  }

  /** Ends a room now. Its owner finds out at its next write. */
  async remove(code: string): Promise<void> {
    await this.db.deleteFrom('netplay_rooms').where('code', '=', code).execute();
  }

  /** Frees the codes of rooms that have been empty for too long, and the snapshots of all rooms that have gone. */
  async removeExpired(): Promise<void> {
    await this.db.deleteFrom('netplay_rooms').where('expires_at', '<=', this.now).execute();
    const codes = this.db.selectFrom('netplay_rooms').select('code');
    await this.db.deleteFrom('netplay_snapshots').where('code', 'not in', codes).execute();
  }

  /** The rooms of every process, newest first. */
  async list(): Promise<RoomListing[]> {
    const rows = await this.db
      .selectFrom('netplay_rooms')
      .select(['code', 'summary', 'created_at', 'leased_until', 'expires_at', this.now.as('now')])
      .where('expires_at', '>', this.now)
      .orderBy('created_at', 'desc')
      .limit(MAX_LISTED)
      .execute();
    return rows.map(({ code, summary, created_at, leased_until, expires_at, now }) => {
      const room = { ...readSummary(summary), code, ageSeconds: seconds(now - created_at) };
      if (leased_until > now && room.host !== 0) return room;
      const slots = room.slots.map((slot) => ({ ...slot, connected: false, ping: 0 }));
      return { ...room, slots, host: 0, spectators: 0, pace: undefined, expiresInSeconds: seconds(expires_at - now) };
    });
  }

  private after(milliseconds: number): RawBuilder<number> {
    return sql`${this.now} + ${sql.lit(milliseconds)}`;
  }

  private columnsOf(
    { checkpoint, summary, seats }: RoomRecord,
    leaseMs: number,
  ): Pick<RoomRow, 'checkpoint' | 'summary' | 'seats'> & { leased_until: RawBuilder<number> } {
    return { checkpoint, seats, summary: JSON.stringify(summary), leased_until: this.after(leaseMs) };
  }
}

/** The first release's summaries lack some fields, and its rooms all played Endless. */
function readSummary(json: string): RoomRecord['summary'] {
  const summary = JSON.parse(json) as RoomRecord['summary'];
  const lacking = {
    mode: 'endless',
    options: { difficulty: summary.difficulty },
    trouble: 'none',
    plugins: [],
    figures: {},
    spectators: 0,
    locked: false,
    keptOut: 0,
    cost: 0,
  };
  return { ...lacking, ...summary };
}

function seconds(milliseconds: number): number {
  return Math.round(milliseconds / 1000);
}
