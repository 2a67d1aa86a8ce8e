import {
  ByteReader,
  ByteWriter,
  decodeFrames,
  encodeFrames,
  formatHash,
  FourshipError,
  hashText,
  parse,
  type Frame,
} from '@fourship/core/sim';
import { deflateSync, Inflate } from 'fflate';
import * as z from 'zod/mini';
import type { Match } from '../../sim/match/match.ts';
import { findSeatProblem } from '../../sim/match/seats.ts';
import { matchSchema } from './match-schema.ts';
import { SAVE_FORMAT } from './format.ts';

const SAVE_VERSION = 1;

/** The largest save that is read, packed or unpacked. */
export const MAX_SAVE_BYTES: number = 16 * 1024 * 1024;

/** The most of that which is JSON, as its objects take many times its bytes. */
const MAX_JSON_BYTES = 4 * 1024 * 1024;

const INFLATE_STEP_BYTES = 1024;

/** Twice DEFLATE's largest stored block. fflate keeps what follows a stream's end, and copies it all on each step. */
const MAX_IDLE_BYTES = 131_072;

/** A match, with what it takes to go on from the very tick. */
export interface Save {
  readonly match: Match;
  /** The encoded frames of each sortie that has been flown, in turn order. */
  readonly flown: readonly Uint8Array[];
  /** The frames of the sortie under way. */
  readonly flight: readonly Frame[];
}

/** A save as it is stored and exported. The secrets are packed, so that a glance at the file gives none away. */
export interface SaveFile {
  readonly format: string;
  readonly version: number;
  /** A hash of `match` and `flight`. */
  readonly check: string;
  readonly match: string;
  readonly flight: string;
}

const headerSchema = z.object({ format: z.literal(SAVE_FORMAT), version: z.int().check(z.gte(1)) });
const bodySchema = z.object({ check: z.string(), match: z.base64(), flight: z.base64() });

function pack(bytes: Uint8Array): string {
  return btoa(Array.from(deflateSync(bytes), (byte) => String.fromCharCode(byte)).join(''));
}

/** Inflates a little at a time, so that a small file cannot fill the memory. */
function unpack(text: string, what: string): Uint8Array {
  const packed = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  const output = new ByteWriter();
  let length = 0;
  let idle = 0;
  const inflate = new Inflate((chunk) => {
    length += chunk.length;
    output.bytes(chunk);
    idle = chunk.length > 0 ? 0 : idle + INFLATE_STEP_BYTES;
    if (idle > MAX_IDLE_BYTES) throw new RangeError('Nothing more unpacks.');
  });
  try {
    for (let at = 0; at < packed.length && length <= MAX_SAVE_BYTES; at += INFLATE_STEP_BYTES) {
      const next = at + INFLATE_STEP_BYTES;
      inflate.push(packed.subarray(at, next), next >= packed.length);
    }
  } catch {
    throw new FourshipError(`${what} is damaged: it does not unpack.`);
  }
  if (length > MAX_SAVE_BYTES) throw new FourshipError(`${what} unpacks to over 16 MB, which no match does.`);
  return output.finish();
}

const checkOf = (match: string, flight: string): string => formatHash(hashText(`${match} ${flight}`));

/** Packs a match once, and returns what makes its file for any frames of the sortie under way. */
export function packMatch({ match, flown }: Omit<Save, 'flight'>): (flight: readonly Frame[]) => SaveFile {
  const writer = new ByteWriter().json(match);
  for (const frames of flown) writer.varint(frames.length).bytes(frames);
  const packed = pack(writer.finish());
  return (frames) => {
    const flight = pack(encodeFrames(frames));
    return { format: SAVE_FORMAT, version: SAVE_VERSION, check: checkOf(packed, flight), match: packed, flight };
  };
}

/** Opens a stored or imported save. Anything else throws one sentence that names `what` and the cause. */
export function readSave(file: unknown, what: string): Save {
  const header = z.safeParse(headerSchema, file, { jitless: true });
  if (!header.success) throw new FourshipError(`${what} is damaged, or is not a hotseat match.`);
  if (header.data.version > SAVE_VERSION) {
    throw new FourshipError(
      `${what} is from a newer Fourship (format ${header.data.version}; this one reads ${SAVE_VERSION}): update the game.`,
    );
  }
  const body = parse(bodySchema, file, what);
  if (body.check !== checkOf(body.match, body.flight))
    throw new FourshipError(`${what} is damaged: it fails its check.`);
  const unpacked = unpack(body.match, what);
  const reader = new ByteReader(unpacked, what);
  // JSON begins with its length.
  if (new ByteReader(unpacked, what).varint() > MAX_JSON_BYTES) reader.fail('it holds more than any match does');
  const match = parse(matchSchema, reader.json(), what);
  const problem = findSeatProblem(match.seats);
  if (problem) throw new FourshipError(`${what} is damaged. ${problem.message}`);
  const flown = match.reports.map(() => reader.bytes(reader.varint()));
  return { match, flown, flight: decodeFrames(unpack(body.flight, what)) };
}
