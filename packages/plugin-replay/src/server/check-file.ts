import { refusal } from '@fourship/kit/sim';
import { ChunkKind } from '../sim/format/chunk.ts';
import { replayDocument } from '../sim/format/replay-document.ts';
import { scanChunks } from '../sim/format/scan-chunks.ts';
import { looksRecorded } from '../sim/format/signature.ts';

/** Reads only the heads of a file's chunks, so it is quick enough for a process that has rooms. */
export function checkFile(file: Uint8Array, what: string): void {
  if (!looksRecorded(file)) throw refusal('other-format', '{what} is not {kind}.', { what, kind: replayDocument.kind });
  const { chunks } = scanChunks(file, what);
  if (chunks.at(0)?.kind !== ChunkKind.header || !chunks.some(({ kind }) => kind === ChunkKind.frames))
    throw refusal('cut-short', '{what} is cut short before its first frame.', { what });
}
