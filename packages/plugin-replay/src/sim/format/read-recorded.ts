import { ByteReader, decodeFrames, MAX_PILOTS, parse, type Frame, type FourshipError } from '@fourship/core/sim';
import { refusal } from '@fourship/kit/sim';
import type { Fingerprint } from '../fingerprint.ts';
import type { Gap, Replay } from '../replay.ts';
import { missingFrames, readBlock, type Block } from './block.ts';
import { ChunkKind } from './chunk.ts';
import { replayDocument } from './replay-document.ts';
import { scanChunks, unpackChunk, type PackedChunk } from './scan-chunks.ts';
import { endingSchema, type Header } from './sections.ts';

/** A part of a run that was recorded without a break. */
interface Stretch extends Header {
  readonly snapshot?: Uint8Array;
  readonly blocks: readonly Block[];
}

const outOfOrder = (what: string): FourshipError =>
  refusal('damaged', '{what} is damaged: its chunks are out of order.', { what });

const readJson = (chunk: PackedChunk, what: string): unknown => new ByteReader(unpackChunk(chunk, what), what).json();

/** Reads a Fourship replay, or as much as is whole of one that is cut short. Errors name `what`. */
export function readRecorded(file: Uint8Array, what: string): Replay {
  const { version, chunks } = scanChunks(file, what);
  const last = chunks.at(-1)?.kind === ChunkKind.ending ? chunks.pop() : undefined;
  const stretches: Stretch[] = [];
  while (chunks.length > 0) stretches.push(takeStretch(chunks, version, what));
  if (version === 1 && stretches.length > 1) throw outOfOrder(what);
  if (!last && stretches.at(-1)?.blocks.length === 0) stretches.pop();
  if (stretches.length === 0) throw refusal('cut-short', '{what} is cut short before its first frame.', { what });

  const [{ setup, snapshot, start, names, slices }] = stretches;
  const gaps = stretches.slice(1).map((next, index) => gapBetween(stretches[index], next, what));
  const blocks = stretches.flatMap((stretch) => stretch.blocks);
  const end = blocks.at(-1)?.end ?? start;
  const ending = last && parse(endingSchema, readJson(last, what), what);
  if (ending && ending.tick !== end.tick) throw missingFrames(what, end.tick);

  const fingerprints = new Map<number, Fingerprint>(blocks.flatMap((block) => [...block.fingerprints]));
  if (ending?.fingerprint) fingerprints.set(end.tick, ending.fingerprint);
  const flown = [...stretches, ...blocks].reduce((bits, part) => bits | part.flown, 0);
  const gapsByTick = new Map(gaps.map((gap) => [gap.from.tick, gap]));
  return {
    form: 'fourship',
    setup,
    snapshot,
    start,
    end,
    gaps: gapsByTick,
    pilots: Array.from({ length: MAX_PILOTS }, (_, slot) => (flown >> slot) & 1).filter(Boolean).length,
    names,
    outcome: ending?.outcome,
    slowed: ending?.slowed,
    cutShort: !ending,
    framesFor(run) {
      const frameAfter = createFrameReader(stretches);
      return () => frameAfter(gapsByTick.get(run.tick)?.to.tick ?? run.tick);
    },
    fingerprintAt(tick) {
      const stored = fingerprints.get(tick);
      return stored && { ...stored, keys: slices };
    },
  };
}

/** Reads the chunk that begins a stretch. */
export function readHeader(chunk: PackedChunk | undefined, version: number, what: string): Header {
  if (chunk?.kind !== ChunkKind.header) throw outOfOrder(what);
  return replayDocument.upgrade(version, readJson(chunk, what), what);
}

/** Takes a header, its snapshot and its blocks from the front of `chunks`. */
function takeStretch(chunks: PackedChunk[], version: number, what: string): Stretch {
  const take = (kind: number): PackedChunk | undefined => (chunks.at(0)?.kind === kind ? chunks.shift() : undefined);
  const header = readHeader(take(ChunkKind.header), version, what);
  const snapshot = take(ChunkKind.snapshot);
  const blocks: Block[] = [];
  for (let chunk = take(ChunkKind.frames); chunk; chunk = take(ChunkKind.frames)) {
    const from = blocks.at(-1)?.end ?? header.start;
    blocks.push(readBlock(unpackChunk(chunk, what), from, chunk.ticks, header.slices.length, what));
  }
  return { ...header, snapshot: snapshot && unpackChunk(snapshot, what), blocks };
}

/** Where two stretches overlap, the later one takes over as soon as it can. */
function gapBetween(before: Stretch, { start, snapshot, names, blocks }: Stretch, what: string): Gap {
  const [left, reached] = [before.blocks.at(-1)?.end, blocks.at(-1)?.end];
  const follows = start.tick > before.start.tick && start.time >= before.start.time;
  if (!snapshot || !left || !reached || !follows) throw outOfOrder(what);
  return { from: left.tick < start.tick ? left : start, to: start, snapshot, names };
}

/** Keeps one block decoded at a time: as objects, an hour of frames would take about 80 MB. */
function createFrameReader(stretches: readonly Stretch[]): (tick: number) => Frame | undefined {
  const nextStartOf = (index: number): number => stretches.at(index + 1)?.start.tick ?? Infinity;
  let frames: Frame[] = [];
  let [firstTick, endTick] = [0, 0];
  return (tick) => {
    if (tick < firstTick || tick >= endTick) {
      const index = stretches.findIndex((_, at) => tick < nextStartOf(at));
      const block = stretches[index].blocks.find(({ end }) => tick < end.tick);
      if (!block) return undefined;
      frames = decodeFrames(block.frames);
      [firstTick, endTick] = [block.end.tick - frames.length, Math.min(block.end.tick, nextStartOf(index))];
    }
    return frames[tick - firstTick];
  };
}
