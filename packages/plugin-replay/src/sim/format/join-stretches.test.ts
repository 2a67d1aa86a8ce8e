import { formatHash, joinCommand } from '@fourship/core/sim';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { diffReplays } from '../diff.ts';
import { DRIFT, score } from '../drift.fixture.ts';
import { play, record, withSnapshot } from '../flights.fixture.ts';
import { listGaps } from '../replay.ts';
import { joinStretches } from './join-stretches.ts';

/** One run, as it was seen from one tick to another. */
const seen = (skip: number, ticks: number) => record({ skip, ticks, commands: { 350: [joinCommand.create({})] } }).file;
const join = (...files: Uint8Array<ArrayBuffer>[]) => joinStretches(files, 'The file');
const whole = play(seen(0, 900));

test.each([
  ['with gaps, in any order', [seen(700, 900), seen(0, 300), seen(400, 401)], [300, 400, 401, 700]],
  ['that meet', [seen(0, 300), seen(300, 900)], [300, 300]],
  ['that overlap', [seen(0, 650), seen(130, 900)], [130, 130]],
  ['that another covers, as a second tab’s do', [seen(0, 100), seen(0, 900), seen(200, 900)], []],
])('stretches %s play to the end of the run', (_, files, ticks) => {
  const { hash, mismatch, replay } = play(join(...files));
  expect({ hash, mismatch, pilots: replay.pilots }).toEqual({ hash: whole.hash, mismatch: undefined, pilots: 2 });
  expect(listGaps(replay).flatMap(({ from, to }) => [from, to])).toEqual(ticks);
});

test('a run that was seen whole stays in version 1, which the first release reads', () => {
  expect([join(seen(0, 90))[8], join(seen(0, 30), seen(60, 90))[8]]).toEqual([1, 2]);
  expect(() => play(join(seen(0, 30), seen(60, 90)).with(8, 1))).toThrow('its chunks are out of order');
});

test('wherever a joined file is cut after its first frames, it plays what is whole and says so', () => {
  const first = seen(0, 240);
  const file = join(first, seen(400, 900));
  for (let length = first.length; length < file.length; length += 23) {
    expect(play(file.subarray(0, length))).toMatchObject({ mismatch: undefined, replay: { cutShort: true } });
  }
});

test('a snapshot after a gap is checked as a first one is, and so are the hashes that follow it', () => {
  const { run } = record({ ticks: 400, commands: { 350: [joinCommand.create({})] } });
  const mismatchWith = (points: number) => {
    run.state(score).points = points;
    return play(join(seen(0, 300), withSnapshot(seen(400, 900), run.snapshot()))).mismatch;
  };
  expect(mismatchWith(1)).toMatchObject({ tick: 420, slices: ['drift.score'] });
  expect(mismatchWith(NaN)?.message).toContain('not a finite number');
});

test('diff says where one replay skips what the other has', () => {
  const { replay } = play(join(seen(0, 300), seen(400, 900)));
  expect(diffReplays(DRIFT, whole.replay, replay)).toEqual([
    { kind: 'length', message: 'A runs from tick 0 to 900, and B from 0 to 300 and 400 to 900.' },
  ]);
});

test('the sample of version 2 opens whole', () => {
  const { replay, hash, mismatch } = play(
    readFileSync(new URL('../../../samples/stretches-v2.fsreplay', import.meta.url)),
  );
  expect([formatHash(hash), mismatch, replay.cutShort]).toEqual(['f40d1997', undefined, false]);
  expect(listGaps(replay)).toEqual([
    { from: 300, to: 400 },
    { from: 600, to: 600 },
  ]);
});
