import { FourshipError } from '@fourship/core/sim';
import { Inflate } from 'fflate';
import { checkLength, checkSize, MAX_CHUNKS, MAX_PARSED_BYTES } from '../limits.ts';
import { CHUNK_HEAD_BYTES, CHUNK_TAIL_BYTES, checksum, ChunkKind, wordAt } from './chunk.ts';
import { FORMAT_VERSION, SIGNATURE } from './signature.ts';

/** One whole chunk of a file, still packed. */
export interface PackedChunk {
  readonly kind: number;
  readonly ticks: number;
  readonly unpackedBytes: number;
  /** From its kind to its checksum. */
  readonly bytes: Uint8Array;
}

/** Deflate grows a thousandfold at most, so a chunk that lies about its size is caught within 16 MB. */
const INFLATE_STEP_BYTES = 16_384;

/** Twice DEFLATE's largest stored block. fflate keeps what follows a stream's end, and copies it all on each step. */
const MAX_IDLE_BYTES = 131_072;

/** The error for a file that is not as it was written. */
export function damaged(what: string, cause: string): FourshipError {
  return new FourshipError(`${what} is damaged: ${cause}.`);
}

/** Finds a file's whole chunks and checks their totals against the limits, without inflating anything. */
export function scanChunks(file: Uint8Array, what: string): PackedChunk[] {
  checkSignature(file, what);
  const chunks: PackedChunk[] = [];
  const total = { ticks: 0, bytes: 0 };
  for (let at = SIGNATURE.length + 1; at + CHUNK_HEAD_BYTES <= file.length;) {
    const kind = file[at];
    const [ticks, unpackedBytes, packedBytes] = [1, 5, 9].map((offset) => wordAt(file, at + offset));
    if (!Object.values<number>(ChunkKind).includes(kind)) throw damaged(what, `there is no chunk at byte ${at}`);
    checkLength((total.ticks += ticks), what);
    checkSize((total.bytes += unpackedBytes), what);
    if (kind !== ChunkKind.snapshot && unpackedBytes > MAX_PARSED_BYTES) {
      throw damaged(what, `the chunk at byte ${at} unpacks to over 4 MB`);
    }
    const next = at + CHUNK_HEAD_BYTES + packedBytes + CHUNK_TAIL_BYTES;
    if (next > file.length) break;
    if (chunks.length === MAX_CHUNKS) throw damaged(what, `it has more than ${MAX_CHUNKS} chunks`);
    chunks.push({ kind, ticks, unpackedBytes, bytes: file.subarray(at, next) });
    if (kind === ChunkKind.ending && next < file.length) throw damaged(what, 'something follows its end');
    at = next;
  }
  return chunks;
}

function checkSignature(file: Uint8Array, what: string): void {
  if (SIGNATURE.some((byte, at) => at < file.length && file[at] !== byte)) {
    throw damaged(what, 'it has been changed as if it were text');
  }
  const version = file.at(SIGNATURE.length) ?? FORMAT_VERSION;
  if (version === 0) throw damaged(what, 'it has no format version');
  if (version <= FORMAT_VERSION) return;
  throw new FourshipError(
    `${what} is from a newer Fourship (replay format ${version}, and this one reads up to ${FORMAT_VERSION}): update the game.`,
  );
}

/** Checks a chunk and inflates it, never past the size that it declared. */
export function unpackChunk({ bytes, unpackedBytes }: PackedChunk, what: string): Uint8Array {
  const end = bytes.length - CHUNK_TAIL_BYTES;
  if (checksum(bytes.subarray(0, end)) !== wordAt(bytes, end)) throw damaged(what, 'a chunk fails its checksum');
  const body = new Uint8Array(unpackedBytes);
  let filled = 0;
  let idle = 0;
  const inflater = new Inflate((piece) => {
    // Throws when the piece runs past the end.
    body.set(piece, filled);
    filled += piece.length;
    idle = piece.length > 0 ? 0 : idle + INFLATE_STEP_BYTES;
  });
  try {
    for (let at = CHUNK_HEAD_BYTES; at < end && idle <= MAX_IDLE_BYTES; at += INFLATE_STEP_BYTES) {
      const next = Math.min(at + INFLATE_STEP_BYTES, end);
      inflater.push(bytes.subarray(at, next), next === end);
    }
  } catch {
    filled = NaN;
  }
  if (filled !== unpackedBytes || idle > MAX_IDLE_BYTES)
    throw damaged(what, 'a chunk does not unpack to the size that it declares');
  return body;
}
