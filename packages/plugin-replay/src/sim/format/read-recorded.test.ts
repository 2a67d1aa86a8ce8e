import { ByteWriter, createRandom, isFourshipError, joinCommand } from '@fourship/core/sim';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DRIFT, score, speed } from '../drift.fixture.ts';
import { play, record } from '../flights.fixture.ts';
import { MAX_BYTES, MAX_PARSED_BYTES, MAX_TICKS } from '../limits.ts';
import { readReplay } from '../read-replay.ts';
import { CHUNK_HEAD_BYTES, CHUNK_TAIL_BYTES, checksum, ChunkKind, joinBytes, packChunk } from './chunk.ts';
import { scanChunks, unpackChunk } from './scan-chunks.ts';
import { SIGNATURE } from './signature.ts';

const { file, pieces, run } = record({ skip: 10, commands: { 50: [joinCommand.create({ name: 'Bo' })] } });
const LEAD = Uint8Array.of(...SIGNATURE, 1);
const read = (bytes: Uint8Array) => readReplay(DRIFT, bytes, 'The file');

/** The file with one chunk's body changed, and its sizes and checksum made good. */
function withBody(source: Uint8Array, index: number, change: (body: Uint8Array) => Uint8Array) {
  const chunks = scanChunks(source, '').chunks.map((chunk, at) =>
    at === index ? packChunk(chunk.kind, change(unpackChunk(chunk, '')), chunk.ticks) : chunk.bytes,
  );
  return joinBytes([LEAD, ...chunks]);
}

function withHeaderText(from: string, to: string) {
  return withBody(record().file, 0, (body) => {
    const text = Buffer.from(body).toString('latin1');
    return new ByteWriter().json(JSON.parse(text.slice(text.indexOf('{"setup"')).replace(from, to))).finish();
  });
}

function claiming(chunk: Uint8Array, unpackedBytes: number) {
  const view = new DataView(chunk.buffer);
  const end = chunk.length - CHUNK_TAIL_BYTES;
  view.setUint32(5, unpackedBytes, true);
  view.setUint32(end, checksum(chunk.subarray(0, end)), true);
  return chunk;
}

/** Whether the bytes play and verify to the end. Anything but one of our sentences is thrown on. */
function verifies(bytes: Uint8Array) {
  try {
    const { replay, mismatch } = play(bytes);
    return !replay.cutShort && !mismatch;
  } catch (error) {
    if (isFourshipError(error) && /^[^\n]+\.$/.test(error.message)) return false;
    throw error;
  }
}

describe('a file that is cut short', () => {
  test('plays as far as it is whole, and says so', () => {
    const cut = file.subarray(0, pieces[0].length + pieces[1].length + pieces[2].length - 1);
    expect(play(cut)).toMatchObject({ mismatch: undefined, replay: { cutShort: true, end: { tick: 250 } } });
  });

  test('is never taken for a whole one, wherever the cut', () => {
    expect(verifies(file)).toBe(true);
    for (let length = file.length - 1; length >= 0; length -= 11)
      expect(verifies(file.subarray(0, length))).toBe(false);
  });

  test('before its first frame says that', () => {
    expect(() => read(file.subarray(0, 40))).toThrow('The file is cut short before its first frame.');
  });
});

describe('is refused in one sentence:', () => {
  const [head, first, second, ...rest] = pieces;
  test.each([
    ['a newer format', Uint8Array.of(...SIGNATURE, 3, 9, 9), /newer release \(format 3/],
    [
      'a file whose line endings were changed',
      Uint8Array.of(...file.slice(0, 4), ...file.slice(5)),
      /as if it were text/,
    ],
    ['a file that was saved as UTF-8', Buffer.from(Buffer.from(file).toString()), /as if it were text/],
    ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0), /is not a replay/],
    ['an empty file', new Uint8Array(), /is empty/],
    ['a missing chunk', joinBytes([head, second, ...rest]), /frames after tick 10 are missing/],
    ['a missing last chunk', joinBytes([head, first, second, rest.at(-1)!]), /frames after tick 490 are missing/],
    ['two files end to end', joinBytes([file, file]), /something follows its end/],
    ['a tunable out of bounds', withHeaderText('"Drift.SPEED":2', '"Drift.SPEED":1e9'), /Drift.SPEED must be/],
    ['content out of bounds', withHeaderText('"points":5', '"points":500'), /"large" of "drift.prizes"/],
    ['a late start without a snapshot', withHeaderText('"start":{"tick":0', '"start":{"tick":5'), /damaged/],
  ])('%s', (_, bytes, message) => {
    expect(() => play(bytes)).toThrow(message);
  });

  test('a snapshot with a tunable out of bounds', () => {
    const bytes = withBody(file, 1, (body) => (new DataView(body.buffer).setFloat64(4, 1e9, true), body));
    expect(() => play(bytes)).toThrow(`${speed.key} must be a number from 1 to 9`);
  });

  test('a snapshot with a number that is not finite', () => {
    const broken = record({ ticks: 10 }).run;
    broken.state(score).points = NaN;
    expect(() => play(withBody(file, 1, () => broken.snapshot()))).toThrow('drift.score.points is not a finite');
  });
});

describe('limits', () => {
  test('sizes and lengths are refused from the chunk heads, whose bodies would not even inflate', () => {
    const junk = (ticks: number) => packChunk(ChunkKind.frames, Uint8Array.of(1), ticks);
    const largest = Array(MAX_BYTES / MAX_PARSED_BYTES).fill(claiming(junk(1), MAX_PARSED_BYTES));
    expect(() => read(joinBytes([pieces[0], ...largest]))).toThrow(/the limit is 64 MB/);
    expect(() => read(joinBytes([pieces[0], claiming(junk(1), MAX_PARSED_BYTES + 1)]))).toThrow(/unpacks to over 4 MB/);
    expect(() => read(joinBytes([pieces[0], junk(MAX_TICKS), junk(1)]))).toThrow(/at most 6 hours/);
    expect(() => read(new Uint8Array(MAX_BYTES + 1))).toThrow(/the limit is 64 MB/);
  });

  test('a chunk that unpacks to more or less than it declares is refused', () => {
    const bomb = claiming(packChunk(ChunkKind.header, new Uint8Array(4_000_000)), 100);
    expect(() => read(joinBytes([LEAD, bomb]))).toThrow(/unpacks to more than its limit/);
    const short = claiming(packChunk(ChunkKind.header, new Uint8Array(50)), 100);
    expect(() => read(joinBytes([LEAD, short]))).toThrow(/does not unpack to the size that it declares/);
  });

  test('a chunk that goes on long after its body has ended is damaged', () => {
    const [{ bytes, unpackedBytes }] = scanChunks(file, '').chunks;
    const padded = joinBytes([bytes, new Uint8Array(200_000)]);
    new DataView(padded.buffer).setUint32(9, padded.length - CHUNK_HEAD_BYTES - CHUNK_TAIL_BYTES, true);
    expect(() => read(joinBytes([LEAD, claiming(padded, unpackedBytes)]))).toThrow(/damaged: it does not unpack/);
  });

  test('a body that does not pack at all is read back', () => {
    const random = createRandom(1, 'noise');
    const body = Uint8Array.from({ length: 400_000 }, () => random.below(256));
    const [chunk] = scanChunks(joinBytes([LEAD, packChunk(ChunkKind.snapshot, body)]), '').chunks;
    expect(checksum(unpackChunk(chunk, ''))).toBe(checksum(body));
  });
});

describe('fuzzing', () => {
  const options = { seed: 20260314, numRuns: 300 };
  const edits = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 255 })), { minLength: 1, maxLength: 4 });
  const edited = (bytes: Uint8Array, changes: [number, number][]) => {
    const copy = bytes.slice();
    for (const [at, mask] of changes) copy[at % copy.length] = bytes[at % copy.length] ^ mask;
    return copy;
  };

  test('a file with any bytes changed never verifies, and never crashes the reader', () => {
    fc.assert(
      fc.property(edits, (changes) => !verifies(edited(file, changes))),
      options,
    );
  });

  test('changes behind a good checksum are refused, caught, or make no difference to the run', () => {
    const chunk = fc.nat({ max: scanChunks(file, '').chunks.length - 1 });
    fc.assert(
      fc.property(chunk, edits, (index, changes) => {
        const bytes = withBody(file, index, (body) => edited(body, changes));
        return !verifies(bytes) || play(bytes).hash === run.hash();
      }),
      options,
    );
  });

  test('noise is refused, bare or packed as any kind of chunk', () => {
    const kind = fc.constantFrom(...Object.values(ChunkKind));
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 200 }), kind, fc.nat({ max: 300 }), (noise, asKind, ticks) =>
        [noise, joinBytes([LEAD, noise]), joinBytes([pieces[0], packChunk(asKind, noise, ticks)])].every(
          (bytes) => !verifies(bytes),
        ),
      ),
      options,
    );
  });
});
