import { FourshipError, MAX_PILOTS } from '@fourship/core/sim';

/** Each reason for not getting a seat, with its HTTP status and what the player is told. */
export const REFUSALS = {
  'no-such-room': { status: 404, message: 'There is no such room. Check the code, or ask for a new invitation.' },
  full: { status: 409, message: `The room is full: it holds ${MAX_PILOTS} pilots.` },
  outdated: { status: 409, message: 'This game and the room are different versions: reload to update.' },
  'seat-lost': { status: 410, message: 'Your seat is no longer held.' },
  invalid: { status: 422, message: 'The room could not accept this request.' },
  unreadable: { status: 409, message: 'This server cannot open that room.' },
  'too-many-guesses': { status: 429, message: 'Too many wrong codes came from this address. Wait a minute.' },
  'too-many-rooms': { status: 429, message: 'This address has too many open rooms. Leave one, or let one expire.' },
  'too-many-requests': { status: 429, message: 'Too many requests came from this address. Wait a minute.' },
  'server-full': { status: 503, message: 'The server has no space for another room. Try again later.' },
  busy: { status: 503, message: 'The room is not answering. Try again in a moment.' },
  unreachable: { status: 502, message: 'The server cannot be reached. Check your connection.' },
} as const;

/** Why a seat was refused. */
export type RefusalReason = keyof typeof REFUSALS;

/** A refused request for a seat. */
export class Refused extends FourshipError {
  readonly reason: RefusalReason;

  constructor(reason: RefusalReason, message: string = REFUSALS[reason].message) {
    super(message);
    this.reason = reason;
  }
}

/** Each reason for which a room closes a connection for good, with its WebSocket close code. */
export const DISMISSALS = {
  replaced: { code: 4100, message: 'Your seat was taken over by another tab.' },
  removed: { code: 4101, message: 'The host removed you from the room.' },
  malformed: { code: 4102, message: 'The room closed the connection: this game sent something that it cannot read.' },
  flooding: { code: 4103, message: 'The room closed the connection: this game sent too many messages.' },
  oversized: { code: 1009, message: 'The room closed the connection: this game sent too large a message.' },
  left: { code: 4104, message: 'You left the room.' },
} as const;

/** Why a connection was closed for good. After any other close, a client reconnects. */
export type Dismissal = keyof typeof DISMISSALS;

/** The dismissal that a close code stands for, if any. */
export function dismissalOf(code: number): Dismissal | undefined {
  return (Object.keys(DISMISSALS) as Dismissal[]).find((dismissal) => DISMISSALS[dismissal].code === code);
}
