import { generateId, matchMaker, type IRoomCache } from '@colyseus/core';
import { isFourshipError } from '@fourship/core/sim';
import { createHash, randomBytes, randomInt } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '../../protocol/code.ts';
import { Refused } from '../../protocol/refusals.ts';
import type { SeatGrant, SeatRequest } from '../../protocol/seat-request.ts';
import { decodeCheckpoint, type Checkpoint } from '../room/checkpoint.ts';
import { Room } from '../room/room.ts';
import type { Rules } from '../room/rules.ts';
import { Lease } from '../store/lease.ts';
import type { Claim, RoomStore, StoredRoom } from '../store/room-store.ts';
import type { Capacity } from './capacity.ts';
import type { Application, HostedRoom, Tenancy, Verdict } from './colyseus-room.ts';
import { recordRoom } from './record-room.ts';
import type { Telemetry } from './telemetry.ts';

/** The name under which Colyseus knows `HostedRoom`. */
export const ROOM_TYPE = 'fourship';

/** How long another process has to answer, before the client is told to try again. */
const PEER_TIMEOUT_MS = 1000;

/** What a directory works with. */
export interface DirectoryParts {
  readonly store: RoomStore;
  readonly rules: Rules;
  readonly capacity: Capacity;
  readonly telemetry: Telemetry;
}

/** Turns codes into seats: in a room of this process, of another, or one that is waiting in the store. */
export class Directory {
  readonly store: RoomStore;
  private readonly parts: DirectoryParts;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(parts: DirectoryParts) {
    this.parts = parts;
    this.store = parts.store;
  }

  /** Opens a room here, and seats its host. Throws `Refused`. */
  async create(request: SeatRequest, creator: string): Promise<SeatGrant> {
    const { rules, capacity } = this.parts;
    if (request.fingerprint !== rules.fingerprint) throw new Refused('outdated');
    rules.checkParty(request.party);
    const { code, listing } = await this.inTurn(async () => {
      this.checkSpace();
      const atLimit = async (): Promise<boolean> => (await this.store.countCreatedBy(creator)) >= capacity.perAddress;
      if (await atLimit()) {
        await this.store.removeAbandoned(creator);
        if (await atLimit()) throw new Refused('too-many-rooms');
      }
      const room = this.makeRoom();
      let claim: Claim | undefined;
      while (!claim) claim = await this.store.create(randomCode(), generateId(), creator, recordRoom(room, true));
      return { code: claim.code, listing: await this.host(room, claim) };
    });
    return this.seat(code, listing, { ...request, token: undefined });
  }

  /** Seats a party in a room that `store.find` has found. Throws `Refused`. */
  async join(found: StoredRoom, request: SeatRequest): Promise<SeatGrant> {
    const listing = found.leased ? await listingOf(found) : await this.inTurn(() => this.resume(found.code));
    return this.seat(found.code, listing, request);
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
      throw isFourshipError(error) ? new Refused('unreadable', error.message) : error;
    }
    const claim = await this.store.takeOver(stored, generateId());
    if (!claim) throw new Refused('busy');
    this.parts.telemetry.resumes.inc();
    await matchMaker.driver.remove(stored.owner);
    return this.host(room, claim);
  }

  private async seat(code: string, listing: IRoomCache, { token: held, ...request }: SeatRequest): Promise<SeatGrant> {
    const token = held ?? randomBytes(24).toString('base64url');
    const tokenHash = createHash('sha256').update(token).digest('base64url');
    const application: Application = { ...request, tokenHash, returning: held !== undefined };
    const verdict: Verdict = await matchMaker
      .remoteRoomCall<HostedRoom, 'apply'>(listing.roomId, 'apply', [application], PEER_TIMEOUT_MS)
      .catch(refuseAsBusy);
    if ('reason' in verdict) throw new Refused(verdict.reason, verdict.message);
    const { seat } = verdict;
    const { name, roomId, processId, sessionId } = await matchMaker
      .reserveSeatFor(listing, { seat })
      .catch(refuseAsBusy);
    // The listing's `publicAddress` is for other processes alone: a client connects to the address that it asked at.
    return { code, seat, token, reservation: { name, roomId, processId: processId ?? '', sessionId } };
  }

  private makeRoom(saved?: Checkpoint): Room {
    const { rules, telemetry } = this.parts;
    const resynced = (cause: string): void => telemetry.resyncs.inc({ cause });
    const crashed = (error: unknown): void => telemetry.log.error({ err: error }, "a room's run threw, and was ended");
    return new Room(rules, { resynced, crashed }, saved);
  }

  private host(room: Room, claim: Claim): Promise<IRoomCache> {
    const { rules, telemetry } = this.parts;
    const tenancy: Tenancy = { room, lease: new Lease(this.store, claim), fingerprint: rules.fingerprint, telemetry };
    return matchMaker.createRoom(ROOM_TYPE, { tenancy });
  }

  private checkSpace(): void {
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

function refuseAsBusy(): never {
  throw new Refused('busy');
}

function randomCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}
