import { ChunkKind, joinBytes } from './chunk.ts';
import { readHeader } from './read-recorded.ts';
import { scanChunks, type PackedChunk } from './scan-chunks.ts';
import { SIGNATURE } from './signature.ts';

const isStart = ({ kind }: PackedChunk): boolean => kind === ChunkKind.header || kind === ChunkKind.snapshot;

/**
 * Makes one unbroken file of a recording and another that went on from a state in it. Whatever the first has past that
 * tick is dropped. Undefined if none of its blocks ends there.
 */
export function spliceStretch(first: Uint8Array, next: Uint8Array, what: string): Uint8Array<ArrayBuffer> | undefined {
  const [before, after] = [scanChunks(first, what), scanChunks(next, what)];
  const [from, seam] = [before, after].map(({ version, chunks }) => readHeader(chunks.at(0), version, what).start.tick);
  let tick = from;
  const last = before.chunks.findIndex(({ kind, ticks }) => (tick += ticks) === seam && kind === ChunkKind.frames);
  if (last < 0) return undefined;
  const chunks = [...before.chunks.slice(0, last + 1), ...after.chunks.filter((chunk) => !isStart(chunk))];
  return joinBytes([Uint8Array.of(...SIGNATURE, before.version), ...chunks.map(({ bytes }) => bytes)]);
}
