import { MAX_BYTES, MAX_TICKS } from '../limits.ts';
import { ChunkKind, joinBytes } from './chunk.ts';
import { readRecorded } from './read-recorded.ts';
import { replayDocument } from './replay-document.ts';
import { scanChunks, type PackedChunk } from './scan-chunks.ts';
import { SIGNATURE } from './signature.ts';

interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly chunks: readonly PackedChunk[];
}

function fits(stretches: readonly Stretch[]): boolean {
  const chunks = stretches.flatMap((stretch) => stretch.chunks);
  const total = (of: (chunk: PackedChunk) => number): number => chunks.reduce((sum, chunk) => sum + of(chunk), 0);
  const bytes = total((chunk) => Math.max(chunk.unpackedBytes, chunk.bytes.length));
  return bytes < MAX_BYTES - SIGNATURE.length && total(({ ticks }) => ticks) <= MAX_TICKS;
}

/** Makes one file of several recordings of the same run, in any order. They may overlap, or have gaps between them. */
export function joinStretches(files: readonly Uint8Array<ArrayBuffer>[], what: string): Uint8Array<ArrayBuffer> {
  if (files.length === 1) return files[0];
  const all = files.map((file): Stretch => {
    const { start, end } = readRecorded(file, what);
    return { from: start.tick, to: end.tick, chunks: scanChunks(file, what).chunks };
  });
  const kept: Stretch[] = [];
  for (const stretch of all.sort((a, b) => a.from - b.from || b.to - a.to)) {
    if (stretch.to > (kept.at(-1)?.to ?? -1)) kept.push(stretch);
  }
  // Each has a snapshot, so hundreds of them can outgrow a file. The shortest are missed least.
  for (const shortest of [...kept].sort((a, b) => a.to - a.from - (b.to - b.from))) {
    if (fits(kept)) break;
    kept.splice(kept.indexOf(shortest), 1);
  }
  const chunks = kept.flatMap((stretch) => stretch.chunks);
  const joined = chunks.filter(({ kind }, at) => kind !== ChunkKind.ending || at === chunks.length - 1);
  return joinBytes([Uint8Array.of(...SIGNATURE, replayDocument.version), ...joined.map(({ bytes }) => bytes)]);
}
