import { FourshipError } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { createTestRoom, input, type TestRoom } from '../../testing/room.fixture.ts';
import { TAG } from '../../testing/tag.fixture.ts';
import { recordRoom } from '../hosting/record-room.ts';
import { decodeCheckpoint } from './checkpoint.ts';
import { Journal } from './journal.ts';

function journaled(scene: TestRoom) {
  const journal = new Journal();
  const tick = scene.room.tick.bind(scene.room);
  scene.room.tick = () => {
    const frame = tick();
    if (frame) journal.note(frame);
    return frame;
  };
  return () => recordRoom(scene.room, { visited: true, journal });
}

const reopen = ({ checkpoint, snapshot }: ReturnType<typeof recordRoom>) =>
  createTestRoom({ saved: decodeCheckpoint(checkpoint, snapshot?.bytes) });

test('a snapshot and the frames since give the same run, through a join, a publish and a second crash', () => {
  const scene = createTestRoom();
  const record = journaled(scene);
  const ada = scene.join('Ada');
  ada.send({ type: 'bot', slot: 3, wanted: true });
  scene.start(ada);
  const first = record();
  ada.inputs[0] = input({ moveX: 90, aimY: 127 });
  scene.tick(40);
  record();
  scene.join('Bo');
  Object.assign(scene.published, { revision: 2, values: { 'Waves.HELD_COUNT': 30 } });
  scene.tick(40);
  const last = record();
  expect(last.snapshot).toBe(first.snapshot);

  const interrupted = reopen(last);
  const waiting = interrupted.connect(interrupted.room.attendance.readmit('Ada'));
  for (let frames = 0; frames < 25; frames++) interrupted.room.catchUp();
  interrupted.tick(5);
  expect([interrupted.room.behind, waiting.snapshots]).toEqual([true, 0]);

  const resumed = reopen(journaled(interrupted)());
  while (resumed.room.behind) resumed.room.catchUp();
  expect([resumed.run.tick, resumed.run.hash()]).toEqual([scene.run.tick, scene.run.hash()]);
  expect(resumed.room.latest!.names).toEqual(['Ada', 'Bo', '', '']);
});

test('a snapshot is taken every ten seconds, and for each new run', () => {
  const scene = createTestRoom({ plugins: [TAG] });
  const record = journaled(scene);
  const ada = scene.join('Ada');
  scene.start(ada);
  const ids = [0, 590, 10, 100].map((ticks) => (scene.tick(ticks), record().snapshot!.id));
  scene.start(ada);
  ids.push(record().snapshot!.id);
  expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 2, 4]);
});

test('a checkpoint whose snapshot is gone or cut short is refused with a sentence', () => {
  const scene = createTestRoom({ plugins: [TAG] });
  scene.start(scene.join('Ada'));
  const { checkpoint, snapshot } = journaled(scene)();
  expect(() => decodeCheckpoint(checkpoint)).toThrow('its snapshot is gone');
  expect(() => decodeCheckpoint(checkpoint, snapshot!.bytes.subarray(0, 20))).toThrow(FourshipError);
});
