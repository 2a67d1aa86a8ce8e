import { compareText, type Schema, type SimPlugin } from '@fourship/core/sim';
import * as z from 'zod/mini';
import { modesOf, sampleSetup } from './modes.ts';
import { partySchema, type Party } from './party.ts';

/** Rises when the messages of a room change in a way that an older client would misread. */
const PROTOCOL = 2;

/** Two builds can share a room when this is equal: the protocol, the modes, and each plugin that takes part in one. */
export function fingerprintOf(sim: readonly SimPlugin[]): string {
  const modes = modesOf(sim);
  const revisions = modes.flatMap((mode) => Object.entries(sampleSetup(sim, mode).plugins));
  const plugins = new Set(revisions.map(([id, revision]) => `${id}@${revision}`));
  return [PROTOCOL, ...modes.map(({ id }) => id), ...[...plugins].sort(compareText)].join(' ');
}

/** The body of `POST api/rooms` and `POST api/rooms/CODE/seats`. */
export interface SeatRequest {
  readonly fingerprint: string;
  /** Empty for a spectator. */
  readonly party: Party;
  /** Takes back a seat that is held. The seat then keeps the party that it had. */
  readonly token?: string;
  /** A secret that one browser's tabs share for one room. It takes a closed tab's seat back, and a removal holds for it. */
  readonly browser?: string;
}

/** Checks a `SeatRequest`. */
export const seatRequestSchema: Schema<SeatRequest> = z.object({
  fingerprint: z.string(),
  party: partySchema,
  token: z.optional(z.string()),
  browser: z.optional(z.string().check(z.minLength(16))),
});

/** The answer to a `SeatRequest`. */
export interface SeatGrant {
  readonly code: string;
  /** The seat's public number, as the lobby shows it. */
  readonly seat: number;
  /** The seat's secret. */
  readonly token: string;
  /** Where others reach this server, when it knows. */
  readonly publicUrl?: string;
  /** Colyseus's pass for one WebSocket. */
  readonly reservation: Readonly<Record<'name' | 'roomId' | 'processId' | 'sessionId', string>>;
}

/** Checks a `SeatGrant`. */
export const seatGrantSchema: Schema<SeatGrant> = z.object({
  code: z.string(),
  seat: z.int(),
  token: z.string(),
  publicUrl: z.optional(z.string()),
  reservation: z.object({ name: z.string(), roomId: z.string(), processId: z.string(), sessionId: z.string() }),
});

/** The path that a room's WebSockets are under, relative to the server's address. */
export const SOCKET_PATH = 'rooms';

/** Colyseus wants a type on each message. All of ours have this one, and begin with their own kind. */
export const MESSAGE_TYPE = 0;
