import { isFourshipError } from '@fourship/core/sim';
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
import { requestSeat } from './request-seat.ts';

/** Silence is counted in beats of a timer, not by the clock, so a page that was only busy is not taken for cut off. */
const BEAT_MS = 500;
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
  private readonly destination: Destination;
  private readonly fingerprint: string;
  private readonly events: ConnectionEvents;
  private socket: Socket | undefined;
  private watchdog: ReturnType<typeof setInterval> | undefined;
  private silentBeats = 0;

  constructor(destination: Destination, fingerprint: string, events: ConnectionEvents) {
    this.destination = destination;
    this.fingerprint = fingerprint;
    this.events = events;
  }

  /** Takes the seat. Throws `Refused`. */
  async open(): Promise<void> {
    let { code, token } = this.destination;
    await this.persist(FIRST_JOIN_PATIENCE_MS, async () => {
      try {
        ({ code, token } = await this.takeSeat(code, token));
        await this.openSocket();
        return undefined;
      } catch (error) {
        if (!(error instanceof Refused) || !['busy', 'seat-lost'].includes(error.reason)) throw error;
        if (error.reason === 'seat-lost') token = undefined;
        return error;
      }
    });
  }

  send(bytes: Uint8Array): void {
    this.socket?.send(bytes);
  }

  /** Drops the socket and opens another, as after a fault in the link. */
  reconnect(): void {
    if (!this.socket) return;
    this.dropSocket('reconnecting');
    this.persist(EMPTY_ROOM_SECONDS * 1000, async () => {
      try {
        await this.takeSeat(this.grant.code, this.grant.token);
        await this.openSocket();
        return undefined;
      } catch (error) {
        if (error instanceof Refused && isPassing(error.reason)) return error;
        throw error;
      }
    }).catch((error: unknown) => this.end(endingOf(error)));
  }

  /** Closes it for good. The room holds the seat, unless it has been told otherwise. */
  end(ending: Ending): void {
    if (this.ending) return;
    this.ending = ending;
    this.dropSocket('ended');
  }

  /** Repeats `attempt` while it returns a refusal. The wait stays short, and varies so that crowds spread out. */
  private async persist(patienceMs: number, attempt: () => Promise<Refused | undefined>): Promise<void> {
    const deadline = performance.now() + patienceMs;
    for (let tries = 1; !this.ending; tries++) {
      const refusal = await attempt();
      if (!refusal) return;
      if (performance.now() > deadline) throw refusal;
      await new Promise((resolve) => setTimeout(resolve, Math.min(100 * tries, 700) * (0.7 + Math.random() * 0.6)));
    }
  }

  private async takeSeat(code: string | undefined, token: string | undefined): Promise<SeatGrant> {
    const { url, party } = this.destination;
    return (this.grant = await requestSeat(url, code, { fingerprint: this.fingerprint, party, token }));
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
        if (reason) this.end({ reason, message: DISMISSALS[reason].message });
        else this.reconnect();
      },
    });
    if (this.status === 'ended') return socket.close();
    this.socket = socket;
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

/** The ending that an error stands for. */
export function endingOf(error: unknown): Ending {
  if (error instanceof Refused) return { reason: error.reason, message: error.message };
  return { reason: 'outdated', message: isFourshipError(error) ? error.message : REFUSALS.outdated.message };
}
