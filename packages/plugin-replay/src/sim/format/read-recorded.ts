import {
  ByteReader,
  decodeFrames,
  FourshipError,
  isFourshipError,
  MAX_PILOTS,
  parse,
  TICKS_PER_SECOND,
  type Frame,
  type Schema,
} from '@fourship/core/sim';
import { isFingerprinted, type Fingerprint } from '../fingerprint.ts';
import type { Replay } from '../replay.ts';
import { readBlock, type Block } from './block.ts';
import { ChunkKind } from './chunk.ts';
import { damaged, scanChunks, unpackChunk, type PackedChunk } from './scan-chunks.ts';
import { endingSchema, headerSchema, type Header } from './sections.ts';

/** Reads a Fourship replay, or as much as is whole of one that is cut short. Errors name `what`. */
export function readRecorded(file: Uint8Array, what: string): Replay {
  const chunks = scanChunks(file, what);
  const tooShort = new FourshipError(`${what} is cut short before its first frame.`);
  const take = (kind: number): PackedChunk | undefined => (chunks.at(0)?.kind === kind ? chunks.shift() : undefined);
  const readJson = <T>(chunk: PackedChunk, schema: Schema<T>): T =>
    parse(schema, new ByteReader(unpackChunk(chunk, what), what).json(), what);

  const first = take(ChunkKind.header);
  if (!first) throw chunks.length === 0 ? tooShort : damaged(what, 'it does not start with a header');
  const header = readJson(first, headerSchema);
  const snapshot = take(ChunkKind.snapshot);
  const last = chunks.at(-1)?.kind === ChunkKind.ending ? chunks.pop() : undefined;
  const blocks = readBlocks(chunks, header, what);
  if (!last && blocks.length === 0) throw tooShort;
  const { end, flown } = blocks.at(-1) ?? { end: header.start, flown: header.flown };
  const ending = last && readJson(last, endingSchema);
  if (ending && ending.tick !== end.tick) throw damaged(what, `the frames after tick ${end.tick} are missing`);

  const seconds = blocks.flatMap(({ fingerprints }) => fingerprints);
  const firstSecond = Math.floor(header.start.tick / TICKS_PER_SECOND) + 1;
  function storedAt(tick: number): Fingerprint | undefined {
    if (tick === end.tick && ending?.fingerprint) return ending.fingerprint;
    return isFingerprinted(tick) ? seconds[tick / TICKS_PER_SECOND - firstSecond] : undefined;
  }

  return {
    form: 'fourship',
    setup: header.setup,
    snapshot: snapshot && unpackChunk(snapshot, what),
    start: header.start,
    end,
    pilots: Array.from({ length: MAX_PILOTS }, (_, slot) => (flown >> slot) & 1).filter(Boolean).length,
    names: header.names,
    outcome: ending?.outcome,
    cutShort: !ending,
    framesFor(run) {
      const frameAfter = createFrameReader(blocks);
      return () => frameAfter(run.tick);
    },
    fingerprintAt(tick) {
      const stored = storedAt(tick);
      return stored && { ...stored, keys: header.slices };
    },
  };
}

function readBlocks(chunks: readonly PackedChunk[], { start, slices }: Header, what: string): Block[] {
  let from = start;
  return chunks.map((chunk) => {
    if (chunk.kind !== ChunkKind.frames) throw damaged(what, 'its chunks are out of order');
    const block = readBlock(unpackChunk(chunk, what), from, chunk.ticks, slices.length, what);
    if (countFrames(block) !== chunk.ticks) throw damaged(what, `the frames after tick ${from.tick} cannot be read`);
    from = block.end;
    return block;
  });
}

/** Decodes the block once now, so that damage shows when the file is opened and not in the middle of playing it. */
function countFrames({ frames }: Block): number {
  try {
    return decodeFrames(frames).length;
  } catch (error) {
    if (isFourshipError(error)) return NaN;
    throw error;
  }
}

/** Keeps one block decoded at a time: as objects, an hour of frames would take about 80 MB. */
function createFrameReader(blocks: readonly Block[]): (tick: number) => Frame | undefined {
  let frames: Frame[] = [];
  let firstTick = 0;
  return (tick) => {
    if (tick < firstTick || tick >= firstTick + frames.length) {
      const block = blocks.find(({ end }) => tick < end.tick);
      if (!block) return undefined;
      frames = decodeFrames(block.frames);
      firstTick = block.end.tick - frames.length;
    }
    return frames[tick - firstTick];
  };
}
