import { generateId, matchMaker, type IRoomCache } from '@colyseus/core';
import { isFourshipError } from '@fourship/core/sim';
import { createHash, randomBytes, randomInt } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '../../protocol/code.ts';
import type { RoomListing } from '../../protocol/lobby.ts';
import { Refused } from '../../protocol/refusals.ts';
import type { SeatGrant, SeatRequest } from '../../protocol/seat-request.ts';
import { decodeCheckpoint, type Checkpoint } from '../room/checkpoint.ts';
import { Room } from '../room/room.ts';
import type { RoomGame } from '../room/game.ts';
import { Lease } from '../store/lease.ts';
import type { Claim, RoomStore, StoredRoom } from '../store/room-store.ts';
import type { Capacity } from './capacity.ts';
import type { HostedRoom, HostedRoomParts, SeatAnswer, SeatOrder } from './colyseus-room.ts';
import { recordRoom } from './record-room.ts';
import { savingFaultOf } from './saving-fault.ts';
import type { StandingOrders } from './standing-orders.ts';
import type { Telemetry } from './telemetry.ts';

/** The name under which Colyseus knows `HostedRoom`. */
export const ROOM_TYPE = 'fourship';

/** How long another process has to answer, before the client is told to try again. */
const PEER_TIMEOUT_MS = 1000;

/** What a directory works with. */
export interface DirectoryParts {
  readonly store: RoomStore;
  readonly game: RoomGame;
  readonly capacity: Capacity;
  readonly orders: StandingOrders;
  readonly telemetry: Telemetry;
}

/** Turns codes into seats: in a room of this process, of another, or one that is waiting in the store. */
export class Directory {
  private readonly store: RoomStore;
  private readonly parts: DirectoryParts;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(parts: DirectoryParts) {
    this.parts = parts;
    this.store = parts.store;
  }

  /** Opens a room here, and seats its host. Throws `Refused`. */
  async create(request: SeatRequest, creator: string): Promise<SeatGrant> {
    const { game, capacity, orders } = this.parts;
    await orders.refresh();
    orders.check(creator);
    if (orders.draining) throw new Refused('draining');
    if (request.fingerprint !== game.fingerprint) throw new Refused('outdated');
    if (request.party.length === 0) throw new Refused('invalid', {}, 'A new room needs at least one pilot.');
    const { code, listing } = await this.inTurn(async () => {
      this.checkSpace();
      game.checkParty(request.party);
      const atLimit = async (): Promise<boolean> => (await this.store.countCreatedBy(creator)) >= capacity.perAddress;
      if (await atLimit()) {
        await this.saving(this.store.removeAbandoned(creator));
        if (await atLimit()) throw new Refused('too-many-rooms');
      }
      const room = this.makeRoom();
      if (room.next.modes.length === 0) throw new Refused('switched-off');
      let claim: Claim | undefined;
      const record = recordRoom(room, true);
      while (!claim) claim = await this.saving(this.store.create(randomCode(), generateId(), creator, record));
      return { code: claim.code, listing: await this.host(room, claim) };
    });
    return this.seat(code, listing, { ...request, token: undefined }, creator);
  }

  /** The room with this code, unless it has expired. Throws `Refused` if an operator has closed it. */
  async find(code: string): Promise<StoredRoom | undefined> {
    const found = await this.store.find(code);
    await this.parts.orders.refresh();
    if (this.parts.orders.hasClosed(code)) throw new Refused('closed');
    return found;
  }

  /** Opens a waiting room for a moment, so that it obeys the latest orders. If it cannot, it will when somebody comes. */
  async wake({ code, leased }: StoredRoom): Promise<void> {
    await this.parts.orders.refresh();
    if (leased) return;
    await this.inTurn(() => this.resume(code)).catch((error: unknown) => {
      if (!(error instanceof Refused)) throw error;
    });
  }

  /** The rooms of every process. A waiting room's run that needs a plugin which this build lacks will not fly again. */
  async list(): Promise<RoomListing[]> {
    const isLacking = (plugin: string): boolean => !this.parts.game.sim.some(({ id }) => id === plugin);
    return (await this.store.list()).map((room) =>
      room.host === 0 && room.plugins.some(isLacking) ? { ...room, flying: false, trouble: 'update' } : room,
    );
  }

  /** Seats a party in a room that `find` has found. Throws `Refused`. */
  async join(found: StoredRoom, request: SeatRequest, address: string): Promise<SeatGrant> {
    this.parts.orders.check(address, request.token && hashOf(request.token));
    const listing = found.leased ? await listingOf(found) : await this.inTurn(() => this.resume(found.code));
    return this.seat(found.code, listing, request, address);
  }

  private async resume(code: string): Promise<IRoomCache> {
    // Read again: a teammate's request may have resumed it while this one waited.
    const stored = await this.store.find(code);
    if (!stored) throw new Refused('no-such-room');
    if (stored.leased) return listingOf(stored);
    this.checkSpace();
    let room: Room;
    try {
      room = this.makeRoom(decodeCheckpoint(stored.checkpoint));
    } catch (error) {
      throw isFourshipError(error) ? new Refused('unreadable', {}, error.message) : error;
    }
    const claim = await this.saving(this.store.takeOver(stored, generateId()));
    if (!claim) throw new Refused('busy');
    this.parts.telemetry.resumes.inc();
    await matchMaker.driver.remove(stored.owner);
    return this.host(room, claim);
  }

  private async seat(
    code: string,
    listing: IRoomCache,
    { token: held, browser, ...request }: SeatRequest,
    address: string,
  ): Promise<SeatGrant> {
    const token = held ?? randomBytes(24).toString('base64url');
    const tokenHash = hashOf(token);
    const browserHash = browser === undefined ? undefined : hashOf(browser);
    const order: SeatOrder = { ...request, tokenHash, browserHash, returning: held !== undefined, address };
    try {
      const answer: SeatAnswer = await matchMaker
        .remoteRoomCall<HostedRoom, 'takeSeat'>(listing.roomId, 'takeSeat', [order], PEER_TIMEOUT_MS)
        .catch(refuseAsBusy);
      if ('reason' in answer) throw new Refused(answer.reason, answer.values, answer.detail);
      const { seat } = answer;
      const { name, roomId, processId, sessionId } = await matchMaker
        .reserveSeatFor(listing, { seat })
        .catch(refuseAsBusy);
      // The listing's `publicAddress` is for other processes alone: a client connects to the address that it asked at.
      return { code, seat, token, reservation: { name, roomId, processId: processId ?? '', sessionId } };
    } catch (error) {
      // A process that was too slow to answer still makes the seat. It reads this next.
      if (!order.returning) {
        matchMaker
          .remoteRoomCall<HostedRoom, 'withdraw'>(listing.roomId, 'withdraw', [tokenHash])
          .catch(() => undefined);
      }
      throw error;
    }
  }

  private makeRoom(saved?: Checkpoint): Room {
    const { game, telemetry } = this.parts;
    const resynced = (cause: string): void => telemetry.resyncs.inc({ cause });
    const interrupted = (error: unknown): void => telemetry.log.error({ err: error }, "a room's run had to be ended");
    return new Room(game, { resynced, interrupted }, saved);
  }

  private host(room: Room, claim: Claim): Promise<IRoomCache> {
    const { game, orders, telemetry } = this.parts;
    const parts: HostedRoomParts = { room, lease: new Lease(this.store, claim), game, orders, telemetry };
    return matchMaker.createRoom(ROOM_TYPE, { parts });
  }

  /** A write that fails is the server's trouble, and the player is told so. */
  private saving<T>(write: Promise<T>): Promise<T> {
    return write.catch((error: unknown) => {
      this.parts.telemetry.log.error({ err: error }, 'a room cannot be saved');
      throw new Refused(savingFaultOf(error));
    });
  }

  private checkSpace(): void {
    if (this.parts.game.modes.length === 0) throw new Refused('no-rooms-here');
    if (matchMaker.stats.local.roomCount >= this.parts.capacity.perProcess) throw new Refused('server-full');
  }

  /** Rooms are opened one at a time, so that a burst of requests cannot slip past a limit together. */
  private inTurn<T>(open: () => Promise<T>): Promise<T> {
    const result = this.turn.then(open);
    this.turn = result.catch(() => undefined);
    return result;
  }
}

/** A leased room with no listing is starting up, or its process has just died. */
async function listingOf({ owner }: StoredRoom): Promise<IRoomCache> {
  return ((await matchMaker.getRoomById(owner)) as IRoomCache | undefined) ?? refuseAsBusy();
}

function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

function refuseAsBusy(): never {
  throw new Refused('busy');
}

function randomCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}
