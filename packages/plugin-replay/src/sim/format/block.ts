import { ByteReader, ByteWriter, encodeFrames, type Frame } from '@fourship/core/sim';
import { isFingerprinted, type Fingerprint } from '../fingerprint.ts';
import type { Position } from '../replay.ts';
import { wordAt, writeWord } from './chunk.ts';

/** The body of a frames chunk: a few seconds of a run. */
export interface Block<Frames = Uint8Array> {
  /** Where the run is after the last frame. */
  readonly end: Position;
  /** A bit for each roster slot that has been flown so far. */
  readonly flown: number;
  /** One for each whole second that ends in this block. */
  readonly fingerprints: readonly Fingerprint[];
  /** In core's frame codec, when read. */
  readonly frames: Frames;
}

/** Lays a block out as bytes. */
export function writeBlock({ end, flown, fingerprints, frames }: Block<readonly Frame[]>): Uint8Array {
  const writer = new ByteWriter().varint(end.tick).varint(end.time).byte(flown);
  for (const { hash, slices } of fingerprints) writeWord(writer, hash).bytes(Uint8Array.from(slices));
  return writer.bytes(encodeFrames(frames)).finish();
}

/** Reads the block of `ticks` frames that must follow `from`. Its frames stay encoded. */
export function readBlock(body: Uint8Array, from: Position, ticks: number, sliceCount: number, what: string): Block {
  const reader = new ByteReader(body, what);
  const end = { tick: reader.varint(), time: reader.varint() };
  if (ticks === 0 || end.tick !== from.tick + ticks) reader.fail(`the frames after tick ${from.tick} are missing`);
  if (end.time < from.time || end.time > from.time + ticks) reader.fail(`its clock jumps after tick ${from.tick}`);
  const flown = reader.byte();
  const fingerprints: Fingerprint[] = [];
  for (let tick = from.tick + 1; tick <= end.tick; tick++) {
    if (isFingerprinted(tick))
      fingerprints.push({ hash: wordAt(reader.bytes(4), 0), slices: reader.bytes(sliceCount) });
  }
  return { end, flown, fingerprints, frames: reader.bytes(reader.remaining) };
}
