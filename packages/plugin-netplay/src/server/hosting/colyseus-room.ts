import { CloseCode, Room as ColyseusRoom, type Client } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { FULL_PACE, type SavingFault } from '../../protocol/lobby.ts';
import { Refused, type RefusalCode } from '../../protocol/refusals.ts';
import type { SeatRequest } from '../../protocol/seat-request.ts';
import type { Chores } from '../load/chores.ts';
import type { RoomLoad } from '../load/room-load.ts';
import type { Scheduled, Scheduler } from '../load/scheduler.ts';
import { seatApplicant, type Applicant } from '../room/admission.ts';
import type { RoomGame } from '../room/game.ts';
import type { Room } from '../room/room.ts';
import type { SeatConnection } from '../room/seat-connection.ts';
import type { Lease } from '../store/lease.ts';
import { Checkpointer } from './checkpointer.ts';
import { syncLobby, type SyncedLobby } from './lobby-state.ts';
import { SocketLink } from './socket-link.ts';
import type { StandingOrders } from './standing-orders.ts';
import type { Telemetry } from './telemetry.ts';

/** Colyseus needs a timer of its own, or it starts a far quicker one. Turns and chores send the lobby's changes. */
const COLYSEUS_TIMER_MS = 60_000;

/** A run is dear to resume, so it stays open for this long for the first of its players, whose first try may fail. */
const AWAIT_PLAYERS_MS = 30_000;

/** A client of the `ws` transport. */
type SocketClient = Client & { readonly ref: WebSocket };

/** What a `HostedRoom` is created with. It never leaves the process. */
export interface HostedRoomParts {
  readonly room: Room;
  readonly lease: Lease;
  readonly game: RoomGame;
  readonly orders: StandingOrders;
  readonly scheduler: Scheduler;
  readonly chores: Chores;
  readonly telemetry: Telemetry;
  /** The share of a core that it needed when it was last hosted. */
  readonly cost: number;
  /** It is in this for as long as it is open. */
  readonly hosted: Set<HostedRoom>;
}

/** A request for a seat, as it travels between processes: with its secrets' hashes, and never the secrets. */
export type SeatOrder = Applicant & Pick<SeatRequest, 'fingerprint'>;

/** The answer to a `SeatOrder`. */
export type SeatAnswer = { readonly seat: number } | (RefusalCode & { readonly detail: string });

/**
 * Gives a `Room` its sockets, its turns and its checkpoints. Colyseus disposes of it as soon as it is empty; the room
 * then waits in the store, and whoever comes next resumes it just as they would after a crash.
 */
export class HostedRoom extends ColyseusRoom<{ state: SyncedLobby; client: SocketClient }> implements Scheduled {
  /** In seconds. Colyseus waits for an unused reservation even at shutdown, so this must be well under that limit. */
  override seatReservationTimeout = 5;
  private parts!: HostedRoomParts;
  private readonly links = new Map<Client, { readonly link: SocketLink; connection?: SeatConnection }>();
  private load!: RoomLoad;
  private checkpointer!: Checkpointer;
  private stopChores!: () => void;
  private lobbyChanged = false;
  private closed = false;
  private readonly openedAt = performance.now();

  get code(): string {
    return this.parts.lease.code;
  }

  get cost(): number {
    return this.load.cost;
  }

  get fault(): SavingFault | undefined {
    return this.checkpointer.fault;
  }

  get age(): number {
    return this.parts.room.underWay?.tick ?? 0;
  }

  get behind(): boolean {
    return this.parts.room.behind;
  }

  override onCreate({ parts }: { parts: HostedRoomParts }): void {
    const { room, lease, scheduler, cost, hosted } = (this.parts = parts);
    this.roomId = lease.owner;
    this.load = scheduler.add(this, cost);
    this.checkpointer = new Checkpointer({ ...parts, load: this.load });
    hosted.add(this);
    this.state = syncLobby(room.lobby());
    this.onBeforePatch();
    this.autoDispose = !room.underWay;
    this.patchRate = COLYSEUS_TIMER_MS;
    this.stopChores = parts.chores.add(() => this.doChores());
  }

  /** Apart from its turns, so that a room that is slowed still keeps its lease and its links. */
  private doChores(): void {
    this.autoDispose ||= performance.now() - this.openedAt > AWAIT_PLAYERS_MS;
    this.broadcastPatch();
    for (const { link } of this.links.values()) link.beat();
    if (!this.parts.lease.writing) void this.checkpoint();
  }

  takeTurn(ticks: number): void {
    const { room } = this.parts;
    const { underWay } = room;
    room.speed = this.load.pace / FULL_PACE;
    let done = 0;
    for (; done < ticks && this.checkpointer.mayTick; done++) {
      const frame = room.tick(ticks);
      if (frame) this.checkpointer.noteFrame(frame);
    }
    if (done < ticks && underWay) this.parts.telemetry.ticksHeld.inc(ticks - done);
    room.flush();
    if (this.lobbyChanged || room.underWay !== underWay) this.broadcastPatch();
  }

  catchUp(): void {
    this.parts.room.catchUp();
    this.lobbyChanged ||= !this.behind;
  }

  /** Called by whichever process was asked for the seat. It answers only once the seat is in the store. */
  async takeSeat({ fingerprint, ...applicant }: SeatOrder): Promise<SeatAnswer> {
    const { room, game } = this.parts;
    try {
      if (this.closed) throw new Refused('busy');
      if (fingerprint !== game.fingerprint) throw new Refused('outdated');
      game.checkParty(applicant.party);
      const seat = seatApplicant(room.attendance, applicant);
      this.checkpointer.noteVisit();
      this.lobbyChanged = true;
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
    this.autoDispose = true;
    const entry: { readonly link: SocketLink; connection?: SeatConnection } = {
      link: new SocketLink(client, socket, {
        opened: () => {
          entry.connection = room.attendance.connect(seat, entry.link);
          if (entry.connection) this.onBeforePatch();
          else entry.link.close('removed');
          this.lobbyChanged = true;
        },
        received: (message) => {
          this.lobbyChanged ||= message.type !== 'inputs';
          if (entry.connection) room.receive(entry.connection, message);
        },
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
    this.checkpointer.noteVisit();
    this.lobbyChanged = true;
  }

  override onBeforePatch(): void {
    const { room, orders } = this.parts;
    this.obeyOrders();
    this.lobbyChanged = false;
    const lobby = room.lobby();
    const ofServer = { draining: orders.draining, pace: this.load.pace, resuming: room.behind };
    syncLobby(
      { ...lobby, ...ofServer, switches: room.next.switches, trouble: this.fault ?? lobby.trouble },
      this.state,
    );
  }

  /** Stops the room, and gives it back to the store. False if it could not, or had already. */
  async release(): Promise<boolean> {
    this.closed = true;
    this.parts.scheduler.remove(this);
    this.parts.hosted.delete(this);
    this.stopChores();
    return (await this.checkpointer.save(true)) === 'saved';
  }

  /** Its clients reconnect, and find the room wherever it is then. */
  sendAway(): void {
    void this.disconnect(CloseCode.SERVER_SHUTDOWN);
  }

  /** The room is handed back first, so that another process can resume it by the time that its clients ask. */
  override onBeforeShutdown(): void {
    void this.release().then(() => this.sendAway());
  }

  override async onDispose(): Promise<void> {
    await this.release();
  }

  private async checkpoint(): Promise<boolean> {
    const result = await this.checkpointer.save();
    if (result === 'lost' && !this.closed) this.sendAway();
    return result === 'saved';
  }

  private obeyOrders(): void {
    const { room, lease, orders } = this.parts;
    for (const seat of room.attendance.seating.seats) {
      const why = orders.dismissalOf(lease.code, seat);
      if (why) room.attendance.free(seat, why);
    }
  }
}
