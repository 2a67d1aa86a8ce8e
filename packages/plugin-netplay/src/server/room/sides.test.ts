import { tuneCommand, type Side } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { HARMLESS } from '../../testing/admin.fixture.ts';
import { createTestRoom } from '../../testing/room.fixture.ts';
import { decodeCheckpoint, encodeCheckpoint } from './checkpoint.ts';

const CROWDED = { 'Waves.HELD_COUNT': 40 };
const onSide = (side: Side) => ({
  revision: 1,
  values: { ...HARMLESS, ...(side === 'on' && CROWDED) },
  sides: { crowded: side },
});

test('a room has one side for everybody and keeps it through recovery, and the next room draws its own', () => {
  let favoured: string | undefined;
  const current = (key?: string) => onSide((favoured ??= key) === key ? 'on' : 'off');
  const first = createTestRoom({ current });
  const players = [first.join('Ada'), first.join('Bo')];
  first.start(players[0]);
  first.tick(5);
  expect(players.map(({ mirror }) => mirror!.run.setup)).toMatchObject(
    players.map(() => ({ tunables: CROWDED, origin: { revision: 1, sides: { crowded: 'on' } } })),
  );

  const saved = decodeCheckpoint(encodeCheckpoint({ ...first.room.save(), run: undefined }));
  const sides = [createTestRoom({ current, saved }), createTestRoom({ current })].map((scene, index) => {
    scene.start(index === 0 ? scene.connect(players[0].seat) : scene.join('Cy'));
    return scene.run.setup.origin?.sides;
  });
  expect(sides).toEqual([{ crowded: 'on' }, { crowded: 'off' }]);
});

test('an overlay that starts within one revision reaches a run in flight', () => {
  const scene = createTestRoom();
  const ada = scene.join('Ada');
  scene.start(ada);
  Object.assign(scene.published, onSide('on'));
  scene.tick(10);
  expect(ada.frames.flatMap(({ commands }) => commands)).toEqual([tuneCommand.create(CROWDED)]);
});
