import {
  ByteReader,
  ByteWriter,
  decodeFrames,
  encodeFrames,
  MAX_PILOTS,
  parse,
  type Frame,
  type Schema,
  type SentCommand,
} from '@fourship/core/sim';
import * as z from 'zod/mini';
import { WIRE_LIMITS } from './limits.ts';
import { modeChoiceSchema, type ModeChoice } from './modes.ts';
import { packParty, partySchema, type Party } from './party.ts';

/**
 * A screen's next ticks. The frames number pilots by their place in the seat's party and not by roster slot, so a
 * client has no way to name anybody else's.
 */
export interface Inputs {
  readonly type: 'inputs';
  /** The snapshot that these follow on from. After a restart or a resync, older ones are ignored. */
  readonly sync: number;
  /** A bit for each member of the party who has a player at the controls. The rest are parked. */
  readonly manned: number;
  readonly frames: readonly Frame[];
}

/** What only a room's host may ask. */
export type HostRequest =
  /** `after` is the run that the host has seen, so that a double press starts only one. */
  | { readonly type: 'start'; readonly after: number }
  | { readonly type: 'mode'; readonly choice: ModeChoice }
  | { readonly type: 'bot'; readonly slot: number; readonly wanted: boolean }
  /** Its players stay out, unless they `mayReturn`. */
  | { readonly type: 'remove'; readonly seat: number; readonly mayReturn?: boolean }
  | { readonly type: 'remove-spectators' }
  /** Lets everybody who has been removed come back. */
  | { readonly type: 'forgive' }
  | { readonly type: 'lock'; readonly locked: boolean };

/** Anything else that a client may ask. */
export type Request =
  | HostRequest
  | { readonly type: 'ready'; readonly ready: boolean }
  /** During a run it may only grow, and those who are flying stay as they are. */
  | { readonly type: 'party'; readonly party: Party }
  | { readonly type: 'resync'; readonly sync: number; readonly cause: 'mismatch' | 'behind' }
  | { readonly type: 'leave' };

/** What a client sends to its room. */
export type ClientMessage = Inputs | Request;

const requestSchema: Schema<Request> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready'), ready: z.boolean() }),
  z.object({ type: z.literal('party'), party: partySchema }).check(z.refine(({ party }) => party.length > 0)),
  z.object({ type: z.literal('resync'), sync: z.uint32(), cause: z.enum(['mismatch', 'behind']) }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('start'), after: z.uint32() }),
  z.object({ type: z.literal('mode'), choice: modeChoiceSchema }),
  z.object({ type: z.literal('bot'), slot: z.uint32().check(z.lt(MAX_PILOTS)), wanted: z.boolean() }),
  z.object({ type: z.literal('remove'), seat: z.uint32(), mayReturn: z.optional(z.boolean()) }),
  z.object({ type: z.literal('remove-spectators') }),
  z.object({ type: z.literal('forgive') }),
  z.object({ type: z.literal('lock'), locked: z.boolean() }),
]);

const KIND = { inputs: 1, request: 2 } as const;
const WHAT = "A client's message";

/** Packs a message for the wire. */
export function encodeClientMessage(message: ClientMessage): Uint8Array {
  const writer = new ByteWriter();
  if (message.type !== 'inputs') {
    const request = message.type === 'party' ? { ...message, party: packParty(message.party) } : message;
    return writer.byte(KIND.request).json(request).finish();
  }
  return writer
    .byte(KIND.inputs)
    .varint(message.sync)
    .byte(message.manned)
    .bytes(encodeFrames(message.frames))
    .finish();
}

/** Unpacks a message from a stranger. Throws a `FourshipError` on anything that is not one, or is over a limit. */
export function decodeClientMessage(bytes: Uint8Array): ClientMessage {
  const reader = new ByteReader(bytes, WHAT);
  const kind = reader.byte();
  if (kind === KIND.inputs) return readInputs(reader);
  if (kind !== KIND.request) reader.fail('its kind is unknown');
  const request = parse(requestSchema, reader.json(), WHAT);
  return reader.remaining > 0 ? reader.fail('bytes are left over') : request;
}

/** Every command of these frames, in order. Nearly all have none, and `flatMap` is slow to find that out. */
export function commandsIn(frames: readonly Frame[]): SentCommand[] {
  return frames.some(({ commands }) => commands.length > 0) ? frames.flatMap(({ commands }) => commands) : [];
}

function readInputs(reader: ByteReader): Inputs {
  const sync = reader.varint();
  const manned = reader.byte();
  const block = reader.bytes(reader.remaining);
  // A block starts with its count. Three bytes could claim 65,536 frames, so that is checked before any is made.
  if (new ByteReader(block, WHAT).varint() > WIRE_LIMITS.inputsPerMessage) reader.fail('it has too many inputs');
  const frames = decodeFrames(block);
  const commands = commandsIn(frames);
  if (commands.length > WIRE_LIMITS.commandsPerMessage) reader.fail('it has too many commands');
  for (const command of commands) {
    if (new ByteWriter().json(command).finish().length > WIRE_LIMITS.commandBytes) reader.fail('a command is too long');
  }
  return { type: 'inputs', sync, manned, frames };
}
