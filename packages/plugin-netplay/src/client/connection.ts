import { t } from '@fourship/kit/sim';
import { EMPTY_ROOM_SECONDS } from '../protocol/limits.ts';
import type { Party } from '../protocol/party.ts';
import {
  dismissalOf,
  DISMISSALS,
  REFUSALS,
  Refused,
  type Dismissal,
  type RefusalReason,
} from '../protocol/refusals.ts';
import type { SeatGrant } from '../protocol/seat-request.ts';
import { openSocket, type Socket, type SocketEvents } from './open-socket.ts';
import { BEAT_MS, withPatience } from './patience.ts';
import { requestSeat } from './request-seat.ts';

const BEATS_UNTIL_STALLED = 4;
const BEATS_UNTIL_DEAD = 10;

/** A room whose process has just died answers `busy` until its lease runs out. A first join waits that long. */
const FIRST_JOIN_PATIENCE_MS = 6000;

/** Which room to join, and as whom. */
export interface Destination {
  /** The server's address, ending in a slash. */
  readonly url: string;
  /** A new room is opened when this is left out. */
  readonly code?: string;
  /** Of a seat that this screen had. If that is no longer held, it gets a new one. */
  readonly token?: string;
  /** As in `SeatRequest`. */
  readonly browser?: string;
  /** Empty for a spectator. */
  readonly party: Party;
}

/** Why a connection is over for good. */
export interface Ending {
  readonly reason: Dismissal | RefusalReason;
  readonly message: string;
}

/** `stalled` is a socket that is open and silent. */
export type LinkStatus = 'connected' | 'stalled' | 'reconnecting' | 'ended';

/** What a connection hears, through all of its sockets. */
export interface ConnectionEvents extends Omit<SocketEvents, 'closed'> {
  status(status: LinkStatus): void;
}

/** Keeps one seat connected: through dropped links, silent ones and restarts of the server. */
export class Connection {
  status: LinkStatus = 'reconnecting';
  /** Set once `open` has resolved. */
  grant!: SeatGrant;
  ending: Ending | undefined;
  /** Why the latest try at reconnecting failed. */
  obstacle: RefusalReason | undefined;
  /** Who a new seat would be for. */
  party: Party;
  readonly destination: Destination;
  private readonly fingerprint: string;
  private readonly events: ConnectionEvents;
  private socket: Socket | undefined;
  private watchdog: ReturnType<typeof setInterval> | undefined;
  private silentBeats = 0;

  constructor(destination: Destination, fingerprint: string, events: ConnectionEvents) {
    this.destination = destination;
    this.party = destination.party;
    this.fingerprint = fingerprint;
    this.events = events;
  }

  /** Takes the seat. Throws `Refused`. */
  open(): Promise<void> {
    return withPatience(FIRST_JOIN_PATIENCE_MS, (spent) =>
      this.connect(this.destination, spent, (reason) => ['busy', 'no-socket'].includes(reason)),
    );
  }

  send(bytes: Uint8Array): void {
    this.socket?.send(bytes);
  }

  /** Drops the socket and opens another, as after a fault in the link. */
  reconnect(): void {
    if (!this.socket) return;
    this.dropSocket('reconnecting');
    withPatience(EMPTY_ROOM_SECONDS * 1000, (spent) => this.connect(this.grant, spent, isPassing)).catch(
      (error: unknown) => this.end(error instanceof Refused ? error : new Refused('outdated')),
    );
  }

  /** Closes it for good. The room holds the seat, unless it has been told otherwise. */
  end(why: Dismissal | Refused): void {
    if (this.ending) return;
    this.ending = typeof why === 'string' ? { reason: why, message: t(DISMISSALS[why].message) } : why;
    this.dropSocket('ended');
  }

  /** Takes a seat and opens its socket, trying again for a while. The wait is short, and varies so that crowds spread out. */
  private async connect(
    { code, token }: Pick<Destination, 'code' | 'token'>,
    spent: AbortSignal,
    mayPass: (reason: RefusalReason) => boolean,
  ): Promise<void> {
    for (let tries = 1; !this.ending; tries++) {
      try {
        const request = { fingerprint: this.fingerprint, party: this.party, token, browser: this.destination.browser };
        this.grant = await requestSeat(this.destination.url, code, request);
        ({ code, token } = this.grant);
        return await this.openSocket();
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        // The room may still have space for a newcomer.
        if (error.reason === 'seat-lost') token = undefined;
        else if (!mayPass(error.reason) || spent.aborted) throw error;
        this.obstacle = error.reason;
      }
      await new Promise((resolve) => setTimeout(resolve, Math.min(100 * tries, 700) * (0.7 + Math.random() * 0.6)));
    }
  }

  private async openSocket(): Promise<void> {
    if (this.ending) return;
    const socket = await openSocket(this.destination.url, this.grant, {
      message: (bytes) => this.events.message(bytes),
      lobby: (lobby) => this.events.lobby(lobby),
      traffic: (bytes) => {
        this.silentBeats = 0;
        this.setStatus('connected');
        this.events.traffic(bytes);
      },
      closed: (code) => {
        const reason = dismissalOf(code);
        if (reason) this.end(reason);
        else this.reconnect();
      },
    });
    if (this.status === 'ended') return socket.close();
    this.socket = socket;
    this.obstacle = undefined;
    this.silentBeats = 0;
    this.watchdog = setInterval(() => {
      if (++this.silentBeats >= BEATS_UNTIL_DEAD) this.reconnect();
      else if (this.silentBeats >= BEATS_UNTIL_STALLED) this.setStatus('stalled');
    }, BEAT_MS);
  }

  private dropSocket(status: LinkStatus): void {
    clearInterval(this.watchdog);
    this.socket?.close();
    this.socket = undefined;
    this.setStatus(status);
  }

  private setStatus(status: LinkStatus): void {
    if (status === this.status) return;
    this.status = status;
    this.events.status(status);
  }
}

/** Whether waiting may cure a refusal. */
function isPassing(reason: RefusalReason): boolean {
  return REFUSALS[reason].status === 429 || REFUSALS[reason].status >= 500;
}
