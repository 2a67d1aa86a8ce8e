import { FourshipError, type Schema } from '@fourship/core/sim';
import { msg, t, type MessageValues } from '@fourship/kit/sim';
import * as z from 'zod/mini';

const CLOSED = msg('Whoever runs the server has closed this room.');
const EXPELLED = msg('Whoever runs the server has removed you from the room.');
const REMOVED = msg('The host removed you from the room.');

/** Each reason for not getting a seat, with its HTTP status and what the player is told. */
export const REFUSALS = {
  barred: {
    status: 403,
    message: msg(
      'Whoever runs the server has barred this address from its rooms. Try again in {unit, select, minute {{count, plural, one {# minute} other {# minutes}}} hour {{count} hours} other {{count} days}}.',
    ),
  },
  expelled: { status: 403, message: EXPELLED },
  removed: { status: 403, message: REMOVED },
  locked: { status: 403, message: msg('The host has locked the room. Ask them to unlock it.') },
  'no-such-room': { status: 404, message: msg('There is no such room. Check the code, or ask for a new invitation.') },
  'no-rooms-here': { status: 404, message: msg('This server does not host rooms.') },
  'switched-off': { status: 503, message: msg('Online play is switched off for now.') },
  full: {
    status: 409,
    message: msg(
      '{space, plural, =0 {The room is full: it holds {most} pilots.} other {The room is too full for {wanted} pilots: it has space for #.}}{held, plural, =0 {} one { One seat is held for a pilot who is away, and the host can free it.} other { # seats are held for pilots who are away, and the host can free them.}}',
    ),
  },
  'too-many-spectators': { status: 409, message: msg('The room has {most} spectators, and space for no more.') },
  flying: { status: 409, message: msg('Pilots and hulls can be changed between runs.') },
  outdated: { status: 409, message: msg('This game and the room are different versions: reload to update.') },
  unreadable: { status: 409, message: msg('This server cannot open that room. Ask its host to open a new one.') },
  'seat-lost': { status: 410, message: msg('Your seat is no longer held.') },
  closed: { status: 410, message: CLOSED },
  invalid: { status: 422, message: msg('The room could not accept your pilots. Reload the game, and try again.') },
  'too-many-guesses': { status: 429, message: msg('Too many wrong codes came from this address. Wait a minute.') },
  'too-many-rooms': {
    status: 429,
    message: msg('This address has too many open rooms. Leave one, or let one expire.'),
  },
  'too-many-requests': { status: 429, message: msg('Too many requests came from this address. Wait a minute.') },
  'server-fault': { status: 500, message: msg('The server has a fault. Your connection is fine: try again later.') },
  unreachable: { status: 502, message: msg('The server cannot be reached. Check your connection.') },
  'server-full': { status: 503, message: msg('The server is full. Try again later.') },
  draining: {
    status: 503,
    message: msg('The server is going down for maintenance, so it opens no new rooms. Try again later.'),
  },
  'disk-full': {
    status: 503,
    message: msg(
      'The server’s disk is full, so rooms cannot go on. Your connection is fine: tell whoever runs the server.',
    ),
  },
  'cannot-save': {
    status: 503,
    message: msg('The server cannot save just now, so rooms have to wait. Your connection is fine.'),
  },
  busy: { status: 503, message: msg('The room is not answering. Try again in a moment.') },
  'no-socket': { status: 503, message: msg('The room cannot be reached. A proxy or a firewall may be in the way.') },
} as const;

/** Why a seat was refused. */
export type RefusalReason = keyof typeof REFUSALS;

/** A refusal as it travels. The page words it, in the player's language. */
export interface RefusalCode {
  readonly reason: RefusalReason;
  readonly values?: MessageValues;
}

/** Checks a `RefusalCode`. */
export const refusalCodeSchema: Schema<RefusalCode> = z.object({
  reason: z.enum(Object.keys(REFUSALS) as RefusalReason[]),
  values: z.optional(z.record(z.string(), z.union([z.string(), z.number()]))),
});

/** A refused request for a seat, or for a change to one. */
export class Refused extends FourshipError implements RefusalCode {
  readonly reason: RefusalReason;

  /** `detail` says more to a program or a log. It never reaches a player. */
  constructor(reason: RefusalReason, values: MessageValues = {}, detail?: string) {
    super(detail ?? t(REFUSALS[reason].message, values), { code: reason, values });
    this.reason = reason;
  }
}

/** Each reason for which a room closes a connection for good, with its WebSocket close code. */
export const DISMISSALS = {
  replaced: { code: 4100, message: msg('Your seat was taken over by another tab.') },
  removed: { code: 4101, message: REMOVED },
  malformed: { code: 4102, message: msg('The room closed the connection: it could not read what this game sent.') },
  flooding: { code: 4103, message: msg('The room closed the connection: this game sent too many messages.') },
  oversized: { code: 1009, message: msg('The room closed the connection: this game sent too large a message.') },
  left: { code: 4104, message: msg('You left the room.') },
  closed: { code: 4105, message: CLOSED },
  expelled: { code: 4106, message: EXPELLED },
  barred: { code: 4107, message: msg('Whoever runs the server has barred this address from its rooms for a while.') },
} as const;

/** Why a connection was closed for good. After any other close, a client reconnects. */
export type Dismissal = keyof typeof DISMISSALS;

/** The dismissal that a close code stands for, if any. */
export function dismissalOf(code: number): Dismissal | undefined {
  return (Object.keys(DISMISSALS) as Dismissal[]).find((dismissal) => DISMISSALS[dismissal].code === code);
}
