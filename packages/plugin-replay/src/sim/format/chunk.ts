import { ByteWriter } from '@fourship/core/sim';
import { deflateSync } from 'fflate';

/** The first byte of each kind of chunk: H, S, F and E. */
export const ChunkKind = { header: 0x48, snapshot: 0x53, frames: 0x46, ending: 0x45 } as const;

/** A chunk starts with its kind, then three little-endian words: its ticks, its unpacked size and its packed size. */
export const CHUNK_HEAD_BYTES = 13;

/** It ends with a checksum of all that comes before. */
export const CHUNK_TAIL_BYTES = 4;

/** 32-bit FNV-1a. */
export function checksum(bytes: Uint8Array): number {
  let sum = 0x811c9dc5;
  for (let i = 0; i < bytes.length; i++) sum = Math.imul(sum ^ bytes[i], 0x01000193);
  return sum >>> 0;
}

/** Writes a little-endian 32-bit word. */
export function writeWord(writer: ByteWriter, word: number): ByteWriter {
  for (let shift = 0; shift < 32; shift += 8) writer.byte(word >>> shift);
  return writer;
}

/** Reads what `writeWord` wrote. */
export function wordAt(bytes: Uint8Array, at: number): number {
  return (bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24)) >>> 0;
}

/** Deflates a body and frames it. The sizes stay outside, so that a reader can check its limits without inflating. */
export function packChunk(kind: number, body: Uint8Array, ticks = 0): Uint8Array {
  const packed = deflateSync(body);
  const writer = new ByteWriter().byte(kind);
  for (const word of [ticks, body.length, packed.length]) writeWord(writer, word);
  return writeWord(writer, checksum(writer.bytes(packed).finish())).finish();
}

/** Pieces of a file, end to end. */
export function joinBytes(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  return pieces.reduce((writer, piece) => writer.bytes(piece), new ByteWriter()).finish();
}
