import type { SimPlugin } from '@fourship/core/sim';
import { encodeClientMessage, type ClientMessage } from '../protocol/client-messages.ts';
import type { Lobby } from '../protocol/lobby.ts';
import { DISMISSALS, Refused } from '../protocol/refusals.ts';
import { decodeRoomMessage, type RoomMessage } from '../protocol/room-messages.ts';
import { fingerprintOf } from '../protocol/seat-request.ts';
import { Connection, endingOf, type Destination, type LinkStatus } from './connection.ts';
import { Mirror } from './mirror.ts';

/** What a client has been through. */
export interface ClientTally {
  /** All WebSocket bytes received, snapshots among them. */
  bytesDown: number;
  snapshotBytes: number;
  largestSnapshotBytes: number;
  /** Hashes that differed from the room's. */
  desyncs: number;
  /** How long each reconnection took, from losing the link to hearing the room again. */
  readonly reconnectMs: number[];
}

/** One screen in one room. The game, `fourship bots` and the tests all use this. */
export class RoomClient {
  readonly connection: Connection;
  readonly tally: ClientTally = {
    bytesDown: 0,
    snapshotBytes: 0,
    largestSnapshotBytes: 0,
    desyncs: 0,
    reconnectMs: [],
  };
  /** Set once `join` has resolved. */
  lobby!: Lobby;
  /** The run that this screen is in. Each snapshot replaces it. */
  mirror: Mirror | undefined;
  /** Is given whatever the room has to tell the player. */
  onNotice: ((text: string) => void) | undefined;
  private readonly sim: readonly SimPlugin[];
  private readonly listeners = new Set<() => void>();
  private lostAt: number | undefined;

  private constructor(sim: readonly SimPlugin[], destination: Destination) {
    this.sim = sim;
    this.connection = new Connection(destination, fingerprintOf(sim), {
      message: (bytes) => this.hear(bytes),
      lobby: (lobby) => {
        this.lobby = lobby;
        this.changed();
      },
      traffic: (bytes) => (this.tally.bytesDown += bytes),
      status: (status) => this.noteStatus(status),
    });
  }

  /** Takes a seat, and resolves once the lobby is known. Throws `Refused`. */
  static async join(sim: readonly SimPlugin[], destination: Destination): Promise<RoomClient> {
    const client = new RoomClient(sim, destination);
    await client.connection.open();
    await client.until(() => (client.lobby as Lobby | undefined) !== undefined);
    return client;
  }

  get code(): string {
    return this.connection.grant.code;
  }

  get seat(): number {
    return this.connection.grant.seat;
  }

  get isHost(): boolean {
    return this.lobby.host === this.seat;
  }

  /** Calls back when the lobby, the link or the mirror changes, until the returned function is called. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Resolves once `test` is true after a change. Throws `Refused` if the connection ends first. */
  until(test: () => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        const { ending } = this.connection;
        if (test()) resolve();
        else if (ending) reject(new Refused('seat-lost', ending.message));
        else return;
        stop();
      };
      const stop = this.onChange(check);
      check();
    });
  }

  send(message: ClientMessage): void {
    if (message.type === 'resync' && message.cause === 'mismatch') this.tally.desyncs++;
    this.connection.send(encodeClientMessage(message));
  }

  /** For the host: begins a new run, in place of any that is under way. */
  start(): void {
    this.send({ type: 'start', after: Math.max(this.lobby.run, this.mirror?.number ?? 0) });
  }

  /** Gives the seat up. */
  leave(): void {
    this.send({ type: 'leave' });
    this.close();
  }

  /** Closes the connection, and leaves the seat held. */
  close(): void {
    this.connection.end({ reason: 'left', message: DISMISSALS.left.message });
  }

  private hear(bytes: Uint8Array): void {
    let message: RoomMessage;
    try {
      message = decodeRoomMessage(bytes);
      if (message.type === 'snapshot') this.replaceMirror(new Mirror(this.sim, message, (sent) => this.send(sent)));
    } catch (error) {
      // The run names content or tunables that this build lacks.
      const { reason, message: cause } = endingOf(error);
      return this.connection.end({ reason, message: `${cause} Reload to update.` });
    }
    if (message.type === 'frames') return this.mirror?.receive(message);
    if (message.type === 'notice') return this.onNotice?.(message.text);
    if (message.type === 'heartbeat') return;
    if (message.type === 'no-run') this.replaceMirror(undefined);
    else {
      this.tally.snapshotBytes += bytes.length;
      this.tally.largestSnapshotBytes = Math.max(this.tally.largestSnapshotBytes, bytes.length);
    }
    if (this.lostAt !== undefined) this.tally.reconnectMs.push(Math.round(performance.now() - this.lostAt));
    this.lostAt = undefined;
    this.changed();
  }

  private replaceMirror(mirror: Mirror | undefined): void {
    this.mirror?.detach();
    this.mirror = mirror;
  }

  private noteStatus(status: LinkStatus): void {
    if (status === 'reconnecting') this.lostAt ??= performance.now();
    if (status === 'reconnecting' || status === 'ended') this.mirror?.detach();
    this.changed();
  }

  private changed(): void {
    for (const listener of [...this.listeners]) listener();
  }
}
