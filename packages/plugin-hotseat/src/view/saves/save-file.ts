import {
  ByteReader,
  ByteWriter,
  decodeFrames,
  encodeFrames,
  formatHash,
  hashText,
  parse,
  type Frame,
} from '@fourship/core/sim';
import { defineDocument, inflateAtMost, msg, refusal, type DocumentType } from '@fourship/kit/sim';
import { deflateSync } from 'fflate';
import * as z from 'zod/mini';
import type { Match } from '../../sim/match/match.ts';
import { findSeatProblem } from '../../sim/match/seats.ts';
import { matchSchema } from './match-schema.ts';
import { SAVE_FORMAT } from './format.ts';

/** The most of a save that is JSON, as its objects take many times its bytes. */
const MAX_JSON_BYTES = 4 * 1024 * 1024;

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
  /** A hash of `match` and `flight`. */
  readonly check: string;
  readonly match: string;
  readonly flight: string;
}

/** The save's format. Its limit holds packed or unpacked. */
export const saveDocument: DocumentType<SaveFile> = defineDocument({
  kind: msg('a hotseat match'),
  format: SAVE_FORMAT,
  maxBytes: 16 * 1024 * 1024,
  versions: [{ schema: z.object({ check: z.string(), match: z.base64(), flight: z.base64() }) }],
});

function pack(bytes: Uint8Array): string {
  return btoa(Array.from(deflateSync(bytes), (byte) => String.fromCharCode(byte)).join(''));
}

function unpack(text: string, what: string): Uint8Array {
  const packed = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return inflateAtMost(packed, saveDocument.maxBytes, what);
}

const checkOf = (match: string, flight: string): string => formatHash(hashText(`${match} ${flight}`));

/** Packs a match once, and returns what makes its file for any frames of the sortie under way. */
export function packMatch({ match, flown }: Omit<Save, 'flight'>): (flight: readonly Frame[]) => SaveFile {
  const writer = new ByteWriter().json(match);
  for (const frames of flown) writer.varint(frames.length).bytes(frames);
  const packed = pack(writer.finish());
  return (frames) => {
    const flight = pack(encodeFrames(frames));
    return saveDocument.write({ check: checkOf(packed, flight), match: packed, flight });
  };
}

/** Opens a stored or imported save. Anything else throws one sentence that names `what` and the cause. */
export function readSave(file: unknown, what: string): Save {
  return unpackSave(saveDocument.read(file, what), what);
}

/** Opens what `saveDocument` has read. */
export function unpackSave(body: SaveFile, what: string): Save {
  if (body.check !== checkOf(body.match, body.flight)) {
    throw refusal('damaged', '{what} is damaged: it fails its check.', { what });
  }
  const unpacked = unpack(body.match, what);
  const reader = new ByteReader(unpacked, what);
  // JSON begins with its length.
  if (new ByteReader(unpacked, what).varint() > MAX_JSON_BYTES) {
    throw refusal('damaged', '{what} is damaged: it holds more than any match does.', { what });
  }
  const match = parse(matchSchema, reader.json(), what);
  const problem = findSeatProblem(match.seats);
  if (problem) throw refusal('damaged', '{what} is damaged. {cause}', { what, cause: problem.message });
  const flown = match.reports.map(() => reader.bytes(reader.varint()));
  return { match, flown, flight: decodeFrames(unpack(body.flight, what)) };
}
