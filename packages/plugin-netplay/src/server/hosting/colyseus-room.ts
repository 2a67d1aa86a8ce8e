import { CloseCode, Room as ColyseusRoom, type Client } from '@colyseus/core';
import { TICKS_PER_SECOND } from '@fourship/core/sim';
import type { WebSocket } from 'ws';
import { Refused, type RefusalReason } from '../../protocol/refusals.ts';
import { MESSAGE_TYPE, type SeatRequest } from '../../protocol/seat-request.ts';
import type { Room } from '../room/room.ts';
import type { Station } from '../room/station.ts';
import type { Lease } from '../store/lease.ts';
import { syncLobby, type SyncedLobby } from './lobby-state.ts';
import { recordRoom } from './record-room.ts';
import { SocketLink } from './socket-link.ts';
import type { Telemetry } from './telemetry.ts';

const CHECKPOINT_MS = 500;
const LOBBY_PATCH_MS = 100;

/** A client of the `ws` transport. */
type SocketClient = Client & { readonly ref: WebSocket };

/** What a `HostedRoom` is created with. It never leaves the process. */
export interface Tenancy {
  readonly room: Room;
  readonly lease: Lease;
  readonly fingerprint: string;
  readonly telemetry: Telemetry;
}

/** A request for a seat, as it travels between processes: with the token's hash, and never the token. */
export interface Application extends Omit<SeatRequest, 'token'> {
  readonly tokenHash: string;
  readonly returning: boolean;
}

/** The answer to an `Application`. */
export type Verdict = { readonly seat: number } | { readonly reason: RefusalReason; readonly message: string };

/**
 * Gives a `Room` its sockets, its clock and its checkpoints. Colyseus disposes of it as soon as it is empty; the room
 * then waits in the store, and whoever comes next resumes it just as they would after a crash.
 */
export class HostedRoom extends ColyseusRoom<{ state: SyncedLobby; client: SocketClient }> {
  /** In seconds. Colyseus waits for an unused reservation even at shutdown, so this must be well under that limit. */
  override seatReservationTimeout = 5;
  private tenancy!: Tenancy;
  private readonly links = new Map<Client, { readonly link: SocketLink; station?: Station }>();
  private visited = false;
  private closed = false;
  private failing = false;

  override onCreate({ tenancy }: { tenancy: Tenancy }): void {
    const { room, lease } = (this.tenancy = tenancy);
    this.roomId = lease.owner;
    this.state = syncLobby(room.lobby());
    // Colyseus reads the time of day, and would stand still for as long as that was ever put back.
    Object.assign(this.clock, { now: () => performance.now() }).start();
    this.setFixedTimestep(() => lease.good && !this.closed && room.tick(), TICKS_PER_SECOND);
    this.patchRate = LOBBY_PATCH_MS;
    this.clock.setInterval(() => !lease.writing && void this.checkpoint(), CHECKPOINT_MS);
    this.clock.setInterval(() => this.links.forEach(({ link }) => link.beat()), 1000);
    // Each link has read the message already. Colyseus drops a client whose messages have no handler.
    this.onMessageBytes(MESSAGE_TYPE, () => undefined);
  }

  /** Called by whichever process was asked for the seat. It answers only once the seat is in the store. */
  async apply({ fingerprint, party, tokenHash, returning }: Application): Promise<Verdict> {
    const { room } = this.tenancy;
    try {
      if (this.closed) throw new Refused('busy');
      if (fingerprint !== this.tenancy.fingerprint) throw new Refused('outdated');
      const seat = returning ? room.readmit(tokenHash, party) : room.admit(tokenHash, party);
      this.visited = true;
      if (await this.checkpoint()) return { seat };
      if (!returning) room.withdraw(seat);
      throw new Refused('busy');
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return { reason: error.reason, message: error.message };
    }
  }

  override onJoin(client: SocketClient, { seat }: { seat: number }): void {
    const { room, telemetry } = this.tenancy;
    const socket = client.ref;
    const entry: { readonly link: SocketLink; station?: Station } = {
      link: new SocketLink(client, socket, {
        opened: () => {
          entry.station = room.connect(seat, entry.link);
          if (entry.station) syncLobby(room.lobby(), this.state);
          else entry.link.close('removed');
        },
        received: (message) => entry.station && room.receive(entry.station, message),
        kick: (code) => this.kickClient(client.sessionId, code),
        dropped: (cause) => telemetry.drops.inc({ cause }),
      }),
    };
    this.links.set(client, entry);
  }

  override onLeave(client: Client): void {
    const station = this.links.get(client)?.station;
    this.links.delete(client);
    if (station) this.tenancy.room.disconnect(station);
    this.visited = true;
  }

  override onBeforePatch(): void {
    syncLobby(this.tenancy.room.lobby(), this.state);
  }

  /** The room is handed back first, so that another process can resume it by the time that its clients ask. */
  override onBeforeShutdown(): void {
    void this.onDispose().then(() => this.disconnect(CloseCode.SERVER_SHUTDOWN));
  }

  override async onDispose(): Promise<void> {
    this.closed = true;
    await this.checkpoint(true);
  }

  private async checkpoint(release = false): Promise<boolean> {
    const { room, lease, telemetry } = this.tenancy;
    try {
      const held = await lease.write(() => recordRoom(room, this.takeVisit()), release);
      this.failing = false;
      // The room is another process's now. Its clients reconnect, and find it there.
      if (!held && !this.closed) void this.disconnect(CloseCode.SERVER_SHUTDOWN);
      return held;
    } catch (error) {
      telemetry.checkpointFailures.inc();
      if (!this.failing) telemetry.log.error({ err: error }, 'a room cannot be checkpointed, and waits for the store');
      this.failing = true;
      return false;
    }
  }

  private takeVisit(): boolean {
    const visited = this.visited || this.tenancy.room.occupied;
    this.visited = false;
    return visited;
  }
}
