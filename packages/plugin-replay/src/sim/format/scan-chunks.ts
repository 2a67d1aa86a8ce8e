import { inflateAtMost, refusal } from '@fourship/kit/sim';
import { checkLength, MAX_CHUNKS, MAX_PARSED_BYTES } from '../limits.ts';
import { CHUNK_HEAD_BYTES, CHUNK_TAIL_BYTES, checksum, ChunkKind, wordAt } from './chunk.ts';
import { replayDocument } from './replay-document.ts';
import { SIGNATURE } from './signature.ts';

/** One whole chunk of a file, still packed. */
export interface PackedChunk {
  readonly kind: number;
  readonly ticks: number;
  readonly unpackedBytes: number;
  /** From its kind to its checksum. */
  readonly bytes: Uint8Array;
}

/** Finds a file's whole chunks and checks their totals against the limits, without inflating anything. */
export function scanChunks(file: Uint8Array, what: string): { version: number; chunks: PackedChunk[] } {
  if (SIGNATURE.some((byte, at) => at < file.length && file[at] !== byte)) {
    throw refusal('damaged', '{what} is damaged: it has been changed as if it were text.', { what });
  }
  const version = file.at(SIGNATURE.length) ?? 1;
  replayDocument.checkVersion(version, what);
  const chunks: PackedChunk[] = [];
  const total = { ticks: 0, bytes: 0 };
  for (let at = SIGNATURE.length + 1; at + CHUNK_HEAD_BYTES <= file.length;) {
    const kind = file[at];
    const [ticks, unpackedBytes, packedBytes] = [1, 5, 9].map((offset) => wordAt(file, at + offset));
    if (!Object.values<number>(ChunkKind).includes(kind)) {
      throw refusal('damaged', '{what} is damaged: there is no chunk at byte {at}.', { what, at });
    }
    checkLength((total.ticks += ticks), what);
    replayDocument.checkSize((total.bytes += unpackedBytes), what);
    if (kind !== ChunkKind.snapshot && unpackedBytes > MAX_PARSED_BYTES) {
      throw refusal('damaged', '{what} is damaged: the chunk at byte {at} unpacks to over 4 MB.', { what, at });
    }
    const next = at + CHUNK_HEAD_BYTES + packedBytes + CHUNK_TAIL_BYTES;
    if (next > file.length) break;
    if (chunks.length === MAX_CHUNKS) throw refusal('damaged', '{what} is damaged: it has too many chunks.', { what });
    chunks.push({ kind, ticks, unpackedBytes, bytes: file.subarray(at, next) });
    if (kind === ChunkKind.ending && next < file.length) {
      throw refusal('damaged', '{what} is damaged: something follows its end.', { what });
    }
    at = next;
  }
  return { version, chunks };
}

/** Checks a chunk and inflates it, never past the size that it declared. */
export function unpackChunk({ bytes, unpackedBytes }: PackedChunk, what: string): Uint8Array {
  const end = bytes.length - CHUNK_TAIL_BYTES;
  if (checksum(bytes.subarray(0, end)) !== wordAt(bytes, end)) {
    throw refusal('damaged', '{what} is damaged: a chunk fails its checksum.', { what });
  }
  const body = inflateAtMost(bytes.subarray(CHUNK_HEAD_BYTES, end), unpackedBytes, what);
  if (body.length === unpackedBytes) return body;
  throw refusal('damaged', '{what} is damaged: a chunk does not unpack to the size that it declares.', { what });
}
