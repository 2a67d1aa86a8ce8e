import { ByteWriter, EMPTY_FRAME } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { DRIFT } from './drift.fixture.ts';
import { record, withSnapshot } from './flights.fixture.ts';
import { writeBlock } from './format/block.ts';
import { ChunkKind, joinBytes, packChunk } from './format/chunk.ts';
import { joinStretches } from './format/join-stretches.ts';
import { MAX_BYTES, MAX_TICKS } from './limits.ts';
import { readReplay } from './read-replay.ts';

const read = (bytes: Uint8Array) => readReplay(DRIFT, bytes, 'The file');

test('six hours of classic rows are read, and one row more is refused', () => {
  const withRows = (count: number) => Buffer.from(`{"seed":1,"ticks":[${'[],'.repeat(count - 1)}[]]}`);
  expect(read(withRows(MAX_TICKS)).end.tick).toBe(MAX_TICKS);
  expect(() => read(withRows(MAX_TICKS + 1))).toThrow('at most 6 hours');
});

test('a recording of exactly six hours opens', () => {
  const { pieces: short, run: fresh } = record({ ticks: 0 });
  const slices = fresh.sliceHashes().map(() => 0);
  const size = MAX_TICKS / 20;
  const fingerprints = new Map(Array.from({ length: size / 60 }, (_, second) => [second, { hash: 0, slices }]));
  const frames = Array(size).fill(EMPTY_FRAME);
  // Encoding is the slow part, and only the position at the front differs between these blocks.
  const tail = writeBlock({ end: { tick: 0, time: 0 }, flown: 1, fingerprints, frames }).subarray(2);
  const blocks = Array.from({ length: 20 }, (_, index) =>
    packChunk(
      ChunkKind.frames,
      new ByteWriter()
        .varint((index + 1) * size)
        .varint(0)
        .bytes(tail)
        .finish(),
      size,
    ),
  );
  expect(read(joinBytes([short[0], ...blocks])).end.tick).toBe(MAX_TICKS);
});

test('stretches that would outgrow a file lose the shortest, and still open', () => {
  const large = (skip: number, ticks: number) =>
    withSnapshot(record({ skip, ticks }).file, new Uint8Array(MAX_BYTES / 2));
  const files = [record({ ticks: 100 }).file, large(200, 400), large(500, 510)];
  expect(read(joinStretches(files, 'The file'))).toMatchObject({ start: { tick: 0 }, end: { tick: 400 } });
});
