import { matchMaker, type IRoomCache } from '@colyseus/core';
import { hashRoomSecret } from '@fourship/kit/server';
import { randomBytes } from 'node:crypto';
import type { RoomListing } from '../../protocol/lobby.ts';
import { Refused } from '../../protocol/refusals.ts';
import type { SeatGrant, SeatRequest } from '../../protocol/seat-request.ts';
import type { RoomStore, StoredRoom } from '../store/room-store.ts';
import type { HostedRoom, SeatAnswer, SeatOrder } from './colyseus-room.ts';
import { listingOf, type HostingParts } from './local-rooms.ts';
import type { Placement } from './placement.ts';

/** How long another process has to answer, before the client is told to try again. */
const PEER_TIMEOUT_MS = 1000;

/** Turns codes into seats: in a room of this process, of another, or one that is waiting in the store. */
export class Directory {
  private readonly store: RoomStore;
  private readonly parts: HostingParts;
  private readonly placement: Placement;

  constructor(parts: HostingParts, placement: Placement) {
    this.parts = parts;
    this.store = parts.store;
    this.placement = placement;
  }

  /** Opens a room, and seats its host. Throws `Refused`. */
  async create(request: SeatRequest, creator: string): Promise<SeatGrant> {
    const { game, orders } = this.parts;
    await orders.refresh();
    orders.check(creator);
    if (orders.draining) throw new Refused('draining');
    if (request.fingerprint !== game.fingerprint) throw new Refused('outdated');
    if (request.party.length === 0) throw new Refused('invalid', {}, 'A new room needs at least one pilot.');
    if (game.modes.length === 0) throw new Refused('no-rooms-here');
    game.checkParty(request.party);
    const { code, listing } = await this.placement.create(creator);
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
  async wake(found: StoredRoom): Promise<void> {
    await this.parts.orders.refresh();
    if (found.leased) return;
    await this.resume(found).catch((error: unknown) => {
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
    this.parts.orders.check(address, request.token && hashRoomSecret(request.token));
    const listing = found.leased ? await listingOf(found) : await this.resume(found);
    return this.seat(found.code, listing, request, address);
  }

  private async resume({ code, cost }: StoredRoom): Promise<IRoomCache> {
    if (this.parts.game.modes.length === 0) throw new Refused('no-rooms-here');
    return (await this.placement.resume(code, cost)).listing;
  }

  private async seat(
    code: string,
    listing: IRoomCache,
    { token: held, browser, ...request }: SeatRequest,
    address: string,
  ): Promise<SeatGrant> {
    const token = held ?? randomBytes(24).toString('base64url');
    const tokenHash = hashRoomSecret(token);
    const browserHash = browser === undefined ? undefined : hashRoomSecret(browser);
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
}

function refuseAsBusy(): never {
  throw new Refused('busy');
}
