import type { SimPlugin } from '@fourship/core/sim';
import { createChannel, type Channel } from '@fourship/kit/sim';
import { encodeClientMessage, type ClientMessage } from '../protocol/client-messages.ts';
import { FULL_PACE, type Lobby } from '../protocol/lobby.ts';
import type { Party } from '../protocol/party.ts';
import { Refused } from '../protocol/refusals.ts';
import { decodeRoomMessage, type RoomMessage } from '../protocol/room-messages.ts';
import { fingerprintOf } from '../protocol/seat-request.ts';
import { Connection, type Destination, type LinkStatus } from './connection.ts';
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
  /** The lobby, the link or the mirror has changed. */
  readonly changed: Channel = createChannel();
  /** The room could not make a change of party. */
  readonly refused: Channel<Refused> = createChannel();
  private readonly sim: readonly SimPlugin[];
  /** As JSON, while the room is known to have had it. */
  private partySent: string | undefined;
  private lostAt: number | undefined;

  private constructor(sim: readonly SimPlugin[], destination: Destination) {
    this.sim = sim;
    this.connection = new Connection(destination, fingerprintOf(sim), {
      message: (bytes) => this.hear(bytes),
      lobby: (lobby) => {
        if (lobby.flying !== (this.lobby as Lobby | undefined)?.flying) this.partySent = undefined;
        this.lobby = lobby;
        this.changed.emit();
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

  /** How many pilots the room has seated for this screen. A spectator has none. */
  get seated(): number {
    return this.lobby.slots.filter(({ seat }) => seat === this.seat).length;
  }

  /** Resolves once `test` is true after a change. Throws `Refused` if the connection ends first. */
  until(test: () => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        const { ending } = this.connection;
        if (test()) resolve();
        else if (ending) reject(new Refused('seat-lost', {}, ending.message));
        else return;
        stop();
      };
      const stop = this.changed.on(check);
      check();
    });
  }

  send(message: ClientMessage): void {
    if (message.type === 'resync' && message.cause === 'mismatch') this.tally.desyncs++;
    this.connection.send(encodeClientMessage(message));
  }

  /**
   * Tells the room who is at this screen, if it can hear that now and does not know. Call it as often as you like.
   * During a run it hears only of more pilots, who must come last.
   */
  offerParty(party: Party): void {
    const json = JSON.stringify(party);
    this.connection.party = party;
    if (this.connection.status !== 'connected' || json === this.partySent) return;
    if (party.length <= (this.lobby.flying ? Math.max(this.seated, this.mirror?.slots.length ?? 0) : 0)) return;
    this.partySent = json;
    this.send({ type: 'party', party });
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
    this.connection.end('left');
  }

  private hear(bytes: Uint8Array): void {
    let message: RoomMessage;
    try {
      message = decodeRoomMessage(bytes);
      if (message.type === 'snapshot') this.replaceMirror(new Mirror(this.sim, message, (sent) => this.send(sent)));
    } catch {
      // The run names content or tunables that this build lacks.
      return this.connection.end(new Refused('outdated'));
    }
    if (message.type === 'frames') {
      if (this.mirror) this.mirror.speed = (this.lobby.pace ?? FULL_PACE) / FULL_PACE;
      return this.mirror?.receive(message);
    }
    if (message.type === 'refusal') {
      // There may be space by the time that the same party is offered again.
      if (['full', 'locked'].includes(message.reason)) this.partySent = undefined;
      return this.refused.emit(new Refused(message.reason, message.values));
    }
    if (message.type === 'heartbeat') return;
    if (message.type === 'no-run') this.replaceMirror(undefined);
    else {
      this.tally.snapshotBytes += bytes.length;
      this.tally.largestSnapshotBytes = Math.max(this.tally.largestSnapshotBytes, bytes.length);
    }
    if (this.lostAt !== undefined) this.tally.reconnectMs.push(Math.round(performance.now() - this.lostAt));
    this.lostAt = undefined;
    this.changed.emit();
  }

  private replaceMirror(mirror: Mirror | undefined): void {
    this.mirror?.detach();
    this.mirror = mirror;
  }

  private noteStatus(status: LinkStatus): void {
    if (status === 'reconnecting') {
      this.lostAt ??= performance.now();
      this.partySent = undefined;
    }
    if (status === 'reconnecting' || status === 'ended') this.mirror?.detach();
    this.changed.emit();
  }
}
