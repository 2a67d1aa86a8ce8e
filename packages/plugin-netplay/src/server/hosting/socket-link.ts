import { Protocol, type Client } from '@colyseus/core';
import { isFourshipError } from '@fourship/core/sim';
import { createAllowance } from '@fourship/kit/server';
import type { WebSocket } from 'ws';
import { decodeClientMessage, type ClientMessage } from '../../protocol/client-messages.ts';
import { DISMISSALS, type Dismissal } from '../../protocol/refusals.ts';
import { encodeRoomMessage } from '../../protocol/room-messages.ts';
import { MESSAGE_TYPE } from '../../protocol/seat-request.ts';
import { ALLOWANCE, costOf } from '../room/allowance.ts';
import type { Link } from '../room/seat-connection.ts';

/** A client with this much unsent is not reading. It is cut off, and gets a snapshot if it comes back. */
const MAX_BUFFERED_BYTES = 1 << 20;

/** A client has this many heartbeats to finish Colyseus's handshake. */
const HANDSHAKE_BEATS = 15;

/** The round trip is measured at one beat in this many. */
const BEATS_PER_PING = 3;

/** A ping is shown to the nearest of these, so that its wobble costs no traffic. */
const PING_STEP_MS = 5;

const HEARTBEAT = encodeRoomMessage({ type: 'heartbeat' });

/** What a link tells its room. */
export interface LinkEvents {
  /** The handshake is over. */
  opened(): void;
  /** May throw a `FourshipError`, which drops the client. */
  received(message: ClientMessage): void;
  /** Ends the connection through Colyseus. */
  kick(code: number): void;
  dropped(cause: string): void;
}

/**
 * One client's WebSocket, with every limit on it. It reads messages in Colyseus's place, because Colyseus has no
 * backpressure and its own decoders throw, outside any handler, on bytes that they do not expect.
 */
export class SocketLink implements Link {
  ping = 0;
  private readonly client: Pick<Client, 'sendBytes'>;
  private readonly socket: WebSocket;
  private readonly events: LinkEvents;
  private readonly spend = createAllowance(ALLOWANCE);
  private open = false;
  private beats = 0;
  private quiet = true;
  private pingedAt: number | undefined;

  constructor(client: Pick<Client, 'sendBytes'>, socket: WebSocket, events: LinkEvents) {
    this.client = client;
    this.socket = socket;
    this.events = events;
    this.socket.prependListener('message', (data: Buffer) => this.hear(data));
    this.socket.on('ping', () => this.charge(1));
    this.socket.on('pong', (payload) => this.hearPong(payload));
    this.socket.on('error', (error) => events.dropped(error instanceof RangeError ? 'bad-frame' : 'socket-error'));
  }

  send(bytes: Uint8Array): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    this.quiet = false;
    if (this.socket.bufferedAmount <= MAX_BUFFERED_BYTES) return this.client.sendBytes(MESSAGE_TYPE, bytes);
    this.events.dropped('not-reading');
    this.socket.terminate();
  }

  close(why: Dismissal): void {
    this.events.kick(DISMISSALS[why].code);
  }

  /** Call more than once a second. The browser itself answers a ping, so a busy or hidden page does not colour the figure. */
  beat(): void {
    if (!this.open) return ++this.beats > HANDSHAKE_BEATS ? this.socket.terminate() : undefined;
    if (this.quiet) this.send(HEARTBEAT);
    this.quiet = true;
    if (this.beats++ % BEATS_PER_PING !== 0 || this.pingedAt !== undefined) return;
    this.pingedAt = performance.now();
    this.socket.ping('t');
  }

  private hearPong(payload: Buffer): void {
    // The transport's own pings are empty.
    if (!this.charge(1) || payload.length === 0 || this.pingedAt === undefined) return;
    const sample = Math.min(performance.now() - this.pingedAt, 9999);
    this.pingedAt = undefined;
    this.ping = Math.max(1, Math.round(sample / PING_STEP_MS) * PING_STEP_MS);
  }

  private hear(data: Buffer): void {
    if (!this.open && data.length === 1 && data[0] === Protocol.JOIN_ROOM) {
      this.open = true;
      this.beats = 0;
      // Colyseus still hears this message, since it is already being emitted, and has no use for any other.
      this.socket.removeAllListeners('message').on('message', (next: Buffer) => this.hear(next));
      this.events.opened();
      return this.beat();
    }
    if (!this.open || data[0] !== Protocol.ROOM_DATA_BYTES || data[1] !== MESSAGE_TYPE) return this.drop('malformed');
    try {
      const message = decodeClientMessage(data.subarray(2));
      if (this.charge(costOf(message))) this.events.received(message);
    } catch (error) {
      this.drop('malformed', isFourshipError(error) ? 'malformed' : 'fault');
    }
  }

  private charge(cost: number): boolean {
    if (this.spend(cost)) return true;
    this.drop('flooding');
    return false;
  }

  private drop(why: Dismissal, cause: string = why): void {
    this.socket.removeAllListeners('ping').removeAllListeners('pong');
    this.events.dropped(cause);
    this.close(why);
  }
}
