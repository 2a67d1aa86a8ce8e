import { Refused, type RefusalReason } from '../../protocol/refusals.ts';
import { allowingForGrowth, NEW_ROOM } from '../load/growth.ts';
import type { HostedRoom } from './colyseus-room.ts';
import type { LocalRooms, Opening, OpenRoom } from './local-rooms.ts';
import type { Peer, Peers } from './peers.ts';
import type { Telemetry } from './telemetry.ts';

/** A room stays where it was asked for unless another process has this much more time, which saves piping its sockets. */
const WORTH_MOVING = NEW_ROOM / 2;

/** Rooms that are handed over at once. The rest fly on, so that none stands in a queue. */
const LANES = 2;

/** Refusals that are one process's own, so that another may do better. */
const OF_ONE_PROCESS: readonly RefusalReason[] = ['server-full', 'draining', 'busy'];

/** Decides which process of a cluster hosts each room, and moves this one's rooms away when it is drained. */
export class Placement {
  private readonly local: LocalRooms;
  private readonly peers: Peers;
  private readonly telemetry: Telemetry;
  private readonly resuming = new Map<string, Promise<OpenRoom>>();
  /** The share of a core for rooms that are queued to open here. */
  private promised = 0;
  private handingOver: Promise<unknown> | undefined;

  constructor(local: LocalRooms, peers: Peers, telemetry: Telemetry) {
    this.local = local;
    this.peers = peers;
    this.telemetry = telemetry;
  }

  get draining(): boolean {
    return this.local.state !== 'open';
  }

  /** Opens a new room where there is most time for it. Throws `Refused`. */
  create(creator: string): Promise<OpenRoom> {
    return this.place({ creator }, NEW_ROOM);
  }

  /** The same for a stored room, which last needed this share of a core. */
  resume(code: string, cost: number): Promise<OpenRoom> {
    const resumed =
      this.resuming.get(code) ??
      this.place({ code }, allowingForGrowth(cost, 0)).finally(() => this.resuming.delete(code));
    this.resuming.set(code, resumed);
    return resumed;
  }

  /** Starts or ends this process's drain. It resolves once every room that another process will take has gone. */
  async setState(state: LocalRooms['state']): Promise<void> {
    if (this.local.state !== 'stopping') this.local.state = state;
    await this.peers.announce();
    await this.handOver();
  }

  /** While this process is draining and there is another to take them, hands its rooms over. */
  async handOver(): Promise<void> {
    if (!this.draining) return;
    // The lanes share one iterator, which also meets the rooms that open meanwhile.
    const rooms = this.local.hosted.values();
    const lane = async (): Promise<void> => {
      for (const room of rooms) if (this.draining && this.peers.ranked.length > 0) await this.move(room);
    };
    this.handingOver ??= Promise.all(Array.from({ length: LANES }, lane)).finally(() => (this.handingOver = undefined));
    await this.handingOver;
  }

  /** Its players stay connected until the room is open elsewhere, so that their first try finds it. */
  private async move(room: HostedRoom): Promise<void> {
    const { code, cost } = room;
    try {
      if (!(await room.release())) return;
      await this.tryEach(this.peers.ranked, { code }, allowingForGrowth(cost, 0));
      this.telemetry.handovers.inc();
    } catch (error) {
      // It waits in the store, and is resumed when its players ask for it.
      if (!(error instanceof Refused)) throw error;
    } finally {
      room.sendAway();
    }
  }

  private place(opening: Opening, share: number): Promise<OpenRoom> {
    const { local, peers } = this;
    const ranked: (Peer | 'here')[] = peers.ranked;
    const better = ranked.filter(
      (peer) => peer !== 'here' && (this.draining || peer.spare > local.spare - this.promised + WORTH_MOVING),
    );
    return this.tryEach(ranked.toSpliced(better.length, 0, 'here'), opening, share);
  }

  private openHere(opening: Opening, share: number): Promise<OpenRoom> {
    this.promised += share;
    return this.local.open(opening).finally(() => (this.promised -= share));
  }

  private async tryEach(places: readonly (Peer | 'here')[], opening: Opening, share: number): Promise<OpenRoom> {
    const refusals: Refused[] = [];
    for (const place of places) {
      try {
        return await (place === 'here' ? this.openHere(opening, share) : this.peers.open(place, opening, share));
      } catch (error) {
        if (!(error instanceof Refused && OF_ONE_PROCESS.includes(error.reason))) throw error;
        refusals.push(error);
      }
    }
    throw refusals.at(0) ?? new Refused('busy');
  }
}
