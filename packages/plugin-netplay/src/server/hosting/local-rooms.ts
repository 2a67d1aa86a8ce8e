import { generateId, matchMaker, type IRoomCache } from '@colyseus/core';
import { isFourshipError } from '@fourship/core/sim';
import { randomInt } from 'node:crypto';
import type { Server } from 'node:net';
import { CODE_ALPHABET, CODE_LENGTH } from '../../protocol/code.ts';
import { Refused } from '../../protocol/refusals.ts';
import { acceptWaiting } from '../load/accept-waiting.ts';
import type { Chores } from '../load/chores.ts';
import { NEW_ROOM } from '../load/growth.ts';
import type { Scheduler } from '../load/scheduler.ts';
import { decodeCheckpoint, decodeHead, type Checkpoint } from '../room/checkpoint.ts';
import type { RoomGame } from '../room/game.ts';
import { Room } from '../room/room.ts';
import { Lease } from '../store/lease.ts';
import type { Claim, RoomStore, StoredRoom } from '../store/room-store.ts';
import type { Capacity } from './capacity.ts';
import type { HostedRoom, HostedRoomParts } from './colyseus-room.ts';
import { recordRoom } from './record-room.ts';
import { savingFaultOf } from './saving-fault.ts';
import type { StandingOrders } from './standing-orders.ts';
import type { Telemetry } from './telemetry.ts';

/** The name under which Colyseus knows `HostedRoom`. */
export const ROOM_TYPE = 'fourship';

/** What a process's rooms are made with. */
export interface HostingParts {
  readonly store: RoomStore;
  readonly game: RoomGame;
  readonly capacity: Capacity;
  readonly orders: StandingOrders;
  readonly scheduler: Scheduler;
  readonly chores: Chores;
  readonly telemetry: Telemetry;
}

/** A room to open: a new one for this address, or the stored one with this code. */
export type Opening = { readonly creator: string } | { readonly code: string };

/** A room that some process is hosting. */
export interface OpenRoom {
  readonly code: string;
  readonly listing: IRoomCache;
}

/** The rooms of this process. It opens them one at a time, so that a burst of requests cannot slip past a limit. */
export class LocalRooms {
  readonly hosted: Set<HostedRoom> = new Set();
  /** A process that is draining takes only rooms that have nowhere else to go, and one that is stopping takes none. */
  state: 'open' | 'draining' | 'stopping' = 'open';
  private readonly parts: HostingParts;
  private readonly server: Server;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(parts: HostingParts, server: Server) {
    this.server = server;
    this.parts = parts;
  }

  /** The share of a core that is not spoken for, once its rooms have grown. It may be negative. */
  get spare(): number {
    return this.parts.capacity.coreShare - this.parts.scheduler.committed;
  }

  /** Whether other processes may send rooms here. */
  get accepting(): boolean {
    return this.state === 'open' && this.hosted.size < this.parts.capacity.perProcess;
  }

  /** Throws `Refused`. */
  open(opening: Opening): Promise<OpenRoom> {
    const opened = this.turn.then(() => ('code' in opening ? this.resume(opening.code) : this.create(opening.creator)));
    // Making a run takes a while, so its players are let in before the next is made.
    this.turn = opened.catch(() => undefined).then(() => acceptWaiting(this.server));
    return opened;
  }

  private async create(creator: string): Promise<OpenRoom> {
    const { store, capacity } = this.parts;
    this.checkSpace(true);
    const atLimit = async (): Promise<boolean> => (await store.countCreatedBy(creator)) >= capacity.perAddress;
    if (await atLimit()) {
      await this.saving(store.removeAbandoned(creator));
      if (await atLimit()) throw new Refused('too-many-rooms');
    }
    const room = this.makeRoom();
    if (room.next.modes.length === 0) throw new Refused('switched-off');
    let claim: Claim | undefined;
    const record = recordRoom(room, { visited: true });
    while (!claim) claim = await this.saving(store.create(randomCode(), generateId(), creator, record));
    return this.host(room, claim, 0);
  }

  private async resume(code: string): Promise<OpenRoom> {
    const { store, telemetry } = this.parts;
    // Read again: a teammate's request may have resumed it while this one waited.
    const stored = await store.find(code);
    if (!stored) throw new Refused('no-such-room');
    // A process that has stalled for longer than a lease must not take its own room from itself.
    const isHere = [...this.hosted].some(({ roomId }) => roomId === stored.owner);
    if (stored.leased || isHere) return { code, listing: await listingOf(stored) };
    this.checkSpace(stored.seats === 0);
    const room = await this.readRoom(stored);
    const claim = await this.saving(store.takeOver(stored, generateId()));
    if (!claim) throw new Refused('busy');
    telemetry.resumes.inc();
    await matchMaker.driver.remove(stored.owner);
    return this.host(room, claim, stored.cost);
  }

  private async readRoom({ code, revision, checkpoint }: StoredRoom): Promise<Room> {
    const { store } = this.parts;
    try {
      const { snapshot: id } = decodeHead(checkpoint);
      const snapshot = id === undefined ? undefined : await store.readSnapshot(code, id);
      return this.makeRoom(decodeCheckpoint(checkpoint, snapshot));
    } catch (error) {
      if (!isFourshipError(error)) throw error;
      // An owner that was only slow may have replaced the snapshot meanwhile.
      if ((await store.find(code))?.revision !== revision) throw new Refused('busy');
      throw new Refused('unreadable', {}, error.message);
    }
  }

  private makeRoom(saved?: Checkpoint): Room {
    const { game, telemetry } = this.parts;
    const resynced = (cause: string): void => telemetry.resyncs.inc({ cause });
    const interrupted = (error: unknown): void => telemetry.log.error({ err: error }, "a room's run had to be ended");
    return new Room(game, { resynced, interrupted }, saved);
  }

  private async host(room: Room, claim: Claim, cost: number): Promise<OpenRoom> {
    const lease = new Lease(this.parts.store, claim);
    const parts: HostedRoomParts = { ...this.parts, room, lease, cost, hosted: this.hosted };
    return { code: claim.code, listing: await matchMaker.createRoom(ROOM_TYPE, { parts }) };
  }

  /** A write that fails is the server's trouble, and the player is told so. */
  private saving<T>(write: Promise<T>): Promise<T> {
    return write.catch((error: unknown) => {
      this.parts.telemetry.log.error({ err: error }, 'a room cannot be saved');
      throw new Refused(savingFaultOf(error));
    });
  }

  /** Only a new room needs spare time. Players who hold seats get back in, even if their room must then be slow. */
  private checkSpace(isNew: boolean): void {
    const { capacity, scheduler } = this.parts;
    if (this.state === 'stopping') throw new Refused('busy');
    if (isNew && this.state === 'draining') throw new Refused('draining');
    const hasTime = this.hosted.size === 0 || (this.spare >= NEW_ROOM && scheduler.slowed === 0);
    if (this.hosted.size >= capacity.perProcess || (isNew && !hasTime)) throw new Refused('server-full');
  }
}

/** A leased room with no listing is starting up, or its process has just died. Throws `Refused`. */
export async function listingOf({ owner }: StoredRoom): Promise<IRoomCache> {
  const listing = (await matchMaker.getRoomById(owner)) as IRoomCache | undefined;
  if (!listing) throw new Refused('busy');
  return listing;
}

function randomCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}
