import { createRun, createSetup, EMPTY_FRAME, joinCommand, leaveCommand, tuneCommand } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { drift, DRIFT, score, speed } from './drift.fixture.ts';
import { play, record } from './flights.fixture.ts';
import { joinBytes } from './format/chunk.ts';
import { createRecorder } from './recorder.ts';

function startRecording() {
  const run = createRun(DRIFT, createSetup(DRIFT, { seed: 1, scenario: 'mission' }));
  const pieces: Uint8Array[] = [];
  return { run, pieces, recorder: createRecorder(run, (piece) => pieces.push(piece)) };
}

test('joins, leaves, picks and tunable changes fall on their exact tick', () => {
  const commands = {
    33: [joinCommand.create({ slot: 2, name: 'Zoë 🚀' })],
    251: [tuneCommand.create({ [speed.key]: 7 })],
    481: [leaveCommand.create({ slot: 2 })],
  };
  const { run, file } = record({ commands });
  const played = play(file);
  expect(played).toMatchObject({ mismatch: undefined, hash: run.hash(), replay: { pilots: 2, cutShort: false } });
  expect(played.run.tuned(speed)).toBe(7);
  expect(played.replay.end).toEqual({ tick: 700, time: run.time });
});

test('a run that is joined late is recorded from a snapshot', () => {
  const { run, file } = record({ skip: 130 });
  expect(play(file)).toMatchObject({ mismatch: undefined, hash: run.hash(), replay: { start: { tick: 130 } } });
});

test('whenever a crash comes, what was written plays and is under five seconds behind', () => {
  const { run, pieces, recorder } = startRecording();
  while (run.tick < 1000) {
    run.step(EMPTY_FRAME);
    recorder.frame(EMPTY_FRAME);
    if (run.tick < 300 || run.tick % 7 !== 0) continue;
    const { replay, mismatch } = play(joinBytes(pieces));
    expect({ mismatch, cutShort: replay.cutShort }).toEqual({ mismatch: undefined, cutShort: true });
    expect(run.tick - replay.end.tick).toBeLessThan(300);
  }
});

test('a driver may reuse its input objects', () => {
  const input = { moveX: 0, moveY: 0, aimX: 0, aimY: 0, buttons: 0 };
  const frame = { inputs: [input], commands: [] };
  const { run, file } = record({ ticks: 90, frames: (flown) => () => ((input.moveX = flown.tick), frame) });
  expect(play(file).hash).toBe(run.hash());
});

test('a run that jumps to another tick ends the recording where it was still true', () => {
  const { run, pieces, recorder } = startRecording();
  const start = run.snapshot();
  for (let tick = 0; tick < 71; tick++) {
    if (tick === 70) run.restore(start);
    run.step(EMPTY_FRAME);
    recorder.frame(EMPTY_FRAME);
  }
  expect(recorder.ended).toBe(true);
  expect(play(joinBytes(pieces))).toMatchObject({
    mismatch: undefined,
    replay: { cutShort: false, end: { tick: 70 } },
  });
});

test('a mismatch names the first bad second and the slice', () => {
  const faulty = drift({ extra: ({ state, tick }) => void (tick === 200 && state(score).points++) });
  const { mismatch } = play(record().file, [faulty]);
  expect(mismatch).toMatchObject({ second: 4, tick: 240, slices: ['drift.score'] });
  expect(mismatch?.message).toMatch(/^At second 4 .* the state slice drift\.score /);
});

test('a mismatch in the last, partial second is found', () => {
  const faulty = drift({ extra: ({ state, tick }) => void (tick === 70 && state(score).points++) });
  expect(play(record({ ticks: 75 }).file, [faulty]).mismatch).toMatchObject({ second: 2, tick: 75 });
});

test('rules that throw are a mismatch, not a crash', () => {
  const extra = ({ tick }: { tick: number }) => {
    if (tick === 61) throw new TypeError('no such row');
  };
  expect(play(record().file, [drift({ extra })]).mismatch?.message).toMatch(/tick 61.*no such row/);
});

test('a revision 1 recording still verifies after revision 2 changes the logic and adds a field', () => {
  const later = [drift({ revision: 2 })];
  const old = record();
  expect(record({ plugins: later }).run.state(score).points).not.toBe(old.run.state(score).points);
  expect(play(old.file, later)).toMatchObject({ mismatch: undefined, hash: old.run.hash() });
  expect(play(record({ skip: 130 }).file, later)).toMatchObject({ mismatch: undefined, hash: old.run.hash() });
});

test('a recording that needs a later revision or another plugin is refused by name', () => {
  expect(() => play(record({ plugins: [drift({ revision: 2 })] }).file)).toThrow(/revision 2 of the plugin "drift"/);
  expect(() => play(record().file, [])).toThrow('This run needs the plugin "drift", which is not in this build.');
});
