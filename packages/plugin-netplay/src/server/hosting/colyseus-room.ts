import { CloseCode, Room as ColyseusRoom, type Client } from '@colyseus/core';
import { TICKS_PER_SECOND } from '@fourship/core/sim';
import type { WebSocket } from 'ws';
import type { SavingFault } from '../../protocol/lobby.ts';
import { Refused, type RefusalCode } from '../../protocol/refusals.ts';
import { MESSAGE_TYPE, type SeatRequest } from '../../protocol/seat-request.ts';
import { seatApplicant, type Applicant } from '../room/admission.ts';
import type { RoomGame } from '../room/game.ts';
import type { Room } from '../room/room.ts';
import type { SeatConnection } from '../room/seat-connection.ts';
import type { Lease } from '../store/lease.ts';
import { syncLobby, type SyncedLobby } from './lobby-state.ts';
import { recordRoom } from './record-room.ts';
import { savingFaultOf } from './saving-fault.ts';
import { SocketLink } from './socket-link.ts';
import type { StandingOrders } from './standing-orders.ts';
import type { Telemetry } from './telemetry.ts';

const CHECKPOINT_MS = 500;
const LOBBY_PATCH_MS = 100;
const OBEY_MS = 100;

/** A client of the `ws` transport. */
type SocketClient = Client & { readonly ref: WebSocket };

/** What a `HostedRoom` is created with. It never leaves the process. */
export interface HostedRoomParts {
  readonly room: Room;
  readonly lease: Lease;
  readonly game: RoomGame;
  readonly orders: StandingOrders;
  readonly telemetry: Telemetry;
}

/** A request for a seat, as it travels between processes: with its secrets' hashes, and never the secrets. */
export type SeatOrder = Applicant & Pick<SeatRequest, 'fingerprint'>;

/** The answer to a `SeatOrder`. */
export type SeatAnswer = { readonly seat: number } | (RefusalCode & { readonly detail: string });

/**
 * Gives a `Room` its sockets, its clock and its checkpoints. Colyseus disposes of it as soon as it is empty; the room
 * then waits in the store, and whoever comes next resumes it just as they would after a crash.
 */
export class HostedRoom extends ColyseusRoom<{ state: SyncedLobby; client: SocketClient }> {
  /** In seconds. Colyseus waits for an unused reservation even at shutdown, so this must be well under that limit. */
  override seatReservationTimeout = 5;
  private parts!: HostedRoomParts;
  private readonly links = new Map<Client, { readonly link: SocketLink; connection?: SeatConnection }>();
  private visited = false;
  private closed = false;
  private fault: SavingFault | undefined;

  override onCreate({ parts }: { parts: HostedRoomParts }): void {
    const { room, lease } = (this.parts = parts);
    this.roomId = lease.owner;
    this.obeyOrders();
    this.state = syncLobby(room.lobby());
    // Colyseus reads the time of day, and would stand still for as long as that was ever put back.
    Object.assign(this.clock, { now: () => performance.now() }).start();
    this.setFixedTimestep(() => lease.good && !this.closed && room.tick(), TICKS_PER_SECOND);
    this.patchRate = LOBBY_PATCH_MS;
    this.clock.setInterval(() => !lease.writing && void this.checkpoint(), CHECKPOINT_MS);
    this.clock.setInterval(() => this.links.forEach(({ link }) => link.beat()), 1000);
    this.clock.setInterval(() => this.obeyOrders(), OBEY_MS);
    // Each link has read the message already. Colyseus drops a client whose messages have no handler.
    this.onMessageBytes(MESSAGE_TYPE, () => undefined);
  }

  /** Called by whichever process was asked for the seat. It answers only once the seat is in the store. */
  async takeSeat({ fingerprint, ...applicant }: SeatOrder): Promise<SeatAnswer> {
    const { room, game } = this.parts;
    try {
      if (this.closed) throw new Refused('busy');
      if (fingerprint !== game.fingerprint) throw new Refused('outdated');
      game.checkParty(applicant.party);
      const seat = seatApplicant(room.attendance, applicant);
      this.visited = true;
      if (await this.checkpoint()) return { seat };
      throw new Refused(this.fault ?? 'busy');
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return { reason: error.reason, values: error.values, detail: error.message };
    }
  }

  /** Called by a process that asked for a new seat, and could not hand it to its player. */
  withdraw(tokenHash: string): void {
    this.parts.room.attendance.withdraw(tokenHash);
  }

  override onJoin(client: SocketClient, { seat }: { seat: number }): void {
    const { room, telemetry } = this.parts;
    const socket = client.ref;
    const entry: { readonly link: SocketLink; connection?: SeatConnection } = {
      link: new SocketLink(client, socket, {
        opened: () => {
          entry.connection = room.attendance.connect(seat, entry.link);
          if (entry.connection) this.onBeforePatch();
          else entry.link.close('removed');
        },
        received: (message) => entry.connection && room.receive(entry.connection, message),
        kick: (code) => this.kickClient(client.sessionId, code),
        dropped: (cause) => telemetry.drops.inc({ cause }),
      }),
    };
    this.links.set(client, entry);
  }

  override onLeave(client: Client): void {
    const connection = this.links.get(client)?.connection;
    this.links.delete(client);
    if (connection) this.parts.room.attendance.disconnect(connection);
    this.visited = true;
  }

  override onBeforePatch(): void {
    const lobby = this.parts.room.lobby();
    syncLobby(
      {
        ...lobby,
        switches: this.parts.room.next.switches,
        trouble: this.fault ?? lobby.trouble,
        draining: this.parts.orders.draining,
      },
      this.state,
    );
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
    const { room, lease, telemetry } = this.parts;
    try {
      const held = await lease.write(() => recordRoom(room, this.takeVisit()), release);
      this.fault = undefined;
      // The room is another process's now. Its clients reconnect, and find it there.
      if (!held && !this.closed) void this.disconnect(CloseCode.SERVER_SHUTDOWN);
      return held;
    } catch (error) {
      telemetry.checkpointFailures.inc();
      if (!this.fault) telemetry.log.error({ err: error }, 'a room cannot be checkpointed, and waits for the store');
      this.fault = savingFaultOf(error);
      return false;
    }
  }

  private obeyOrders(): void {
    const { room, lease, orders } = this.parts;
    for (const seat of room.attendance.seating.seats) {
      const why = orders.dismissalOf(lease.code, seat);
      if (why) room.attendance.free(seat, why);
    }
  }

  private takeVisit(): boolean {
    const visited = this.visited || this.parts.room.attendance.occupied;
    this.visited = false;
    return visited;
  }
}
