import { ByteReader, ByteWriter, decodeFrames, encodeFrames, type FourshipError, type Frame } from '@fourship/core/sim';
import { refusal } from '@fourship/kit/sim';
import { isFingerprinted, type Fingerprint } from '../fingerprint.ts';
import type { Position } from '../replay.ts';
import { wordAt, writeWord } from './chunk.ts';

/** The body of a frames chunk: a few seconds of a run. */
export interface Block<Frames = Uint8Array> {
  /** Where the run is after the last frame. */
  readonly end: Position;
  /** A bit for each roster slot that has been flown so far. */
  readonly flown: number;
  /** By tick: one for each whole second that ends in this block. */
  readonly fingerprints: ReadonlyMap<number, Fingerprint>;
  /** In core's frame codec, when read. */
  readonly frames: Frames;
}

/** The error for frames that do not go on from `tick`. */
export function missingFrames(what: string, tick: number): FourshipError {
  return refusal('damaged', '{what} is damaged: the frames after tick {tick} are missing.', { what, tick });
}

/** Lays a block out as bytes. */
export function writeBlock({ end, flown, fingerprints, frames }: Block<readonly Frame[]>): Uint8Array {
  const writer = new ByteWriter().varint(end.tick).varint(end.time).byte(flown);
  for (const { hash, slices } of fingerprints.values()) writeWord(writer, hash).bytes(Uint8Array.from(slices));
  return writer.bytes(encodeFrames(frames)).finish();
}

/** Reads the block of `ticks` frames that must follow `from`. Its frames stay encoded. */
export function readBlock(body: Uint8Array, from: Position, ticks: number, sliceCount: number, what: string): Block {
  const reader = new ByteReader(body, what);
  const end = { tick: reader.varint(), time: reader.varint() };
  const follows = end.tick === from.tick + ticks && end.time >= from.time && end.time <= from.time + ticks;
  if (ticks === 0 || !follows) throw missingFrames(what, from.tick);
  const flown = reader.byte();
  const fingerprints = new Map<number, Fingerprint>();
  for (let tick = from.tick + 1; tick <= end.tick; tick++) {
    if (!isFingerprinted(tick)) continue;
    fingerprints.set(tick, { hash: wordAt(reader.bytes(4), 0), slices: reader.bytes(sliceCount) });
  }
  const frames = reader.bytes(reader.remaining);
  if (countFrames(frames) !== ticks) throw missingFrames(what, from.tick);
  return { end, flown, fingerprints, frames };
}

/** Decodes the frames once now, so that damage shows when the file is opened and not in the middle of playing it. */
function countFrames(frames: Uint8Array): number {
  try {
    return decodeFrames(frames).length;
  } catch {
    return NaN;
  }
}
