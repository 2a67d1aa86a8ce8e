import { ticksIn } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { createTestRoom, input, partyOf } from '../../testing/room.fixture.ts';
import { TAG } from '../../testing/tag.fixture.ts';
import { decodeCheckpoint, encodeCheckpoint } from './checkpoint.ts';

function flying(...names: string[]) {
  const scene = createTestRoom({ plugins: [TAG] });
  const early = scene.watch('early');
  const ada = scene.join(partyOf('Ada', ...names));
  scene.start(ada);
  ada.inputs[0] = input({ moveX: 127 });
  scene.tick(5);
  return { scene, ada, early };
}

test('sixteen spectators follow a run with no slot and no say, and one who is away gives way to another', () => {
  const { scene, ada, early } = flying('Bo', 'Cy', 'Di');
  const spectators = [early, ...Array.from({ length: 15 }, (_, at) => scene.watch(`${at}`))];
  early.send({ type: 'start', after: 1 });
  scene.until(() => spectators.every(({ mirror }) => mirror && mirror.hashesMatched > 0));
  expect(scene.room.lobby()).toMatchObject({ host: ada.seat, run: 1, spectators: 16 });
  expect(() => scene.watch('one more')).toThrow('The room has 16 spectators');
  early.drop();
  scene.watch('one more');
  expect(scene.room.attendance.spectators).toHaveLength(16);
});

test('spectators who stall, hide or keep asking for snapshots change nothing that a player gets', () => {
  const fly = (pester: boolean) => {
    const { scene, ada } = flying();
    const spectators = Array.from({ length: pester ? 15 : 0 }, (_, at) => scene.watch(`${at}`, { delay: at * 4 }));
    const snapshot = scene.run.snapshot;
    let snapshots = 0;
    Object.assign(scene.run, { snapshot: () => (snapshots++, snapshot()) });
    scene.tick(ticksIn(5), () => {
      for (const [at, spectator] of spectators.entries()) {
        if (at === 0) spectator.link.stalled = true;
        else if (at === 1) spectator.hidden = true;
        else spectator.send({ type: 'resync', sync: spectator.snapshots, cause: 'behind' });
      }
    });
    return { got: [ada.frames, ada.bytesDown, scene.run.hash()], snapshots };
  };
  const [alone, pestered] = [fly(false), fly(true)];
  expect(pestered.got).toEqual(alone.got);
  expect([3, 4, 5]).toContain(pestered.snapshots);
});

test('a run that only spectators attend stands still, and one who comes then is still shown it', () => {
  for (const ticks of [0, 1]) {
    const { scene, ada } = flying();
    scene.tick(ticks);
    ada.drop();
    const { tick } = scene.run;
    const late = scene.watch('late');
    scene.tick(90);
    expect([scene.run.tick, late.mirror?.run.hash()]).toEqual([tick, scene.run.hash()]);
  }
});

test('a spectator takes a free seat mid-run and flies, but does not become the host for having watched longer', () => {
  const { scene, ada, early } = flying('Bo', 'Cy');
  early.send({ type: 'party', party: partyOf('Di', 'Ed') });
  early.send({ type: 'party', party: partyOf('Di') });
  early.inputs[0] = input({ moveX: -127 });
  scene.until(() => scene.run.pilots.slots[3].x < -20 && early.mirror!.hashesMatched > 0);
  expect([early.refusals, early.mirror!.slots, ada.mirror!.names[3]]).toEqual([['full'], [3], 'Di']);
  expect(scene.room.lobby()).toMatchObject({ host: ada.seat, spectators: 0 });
});

test('when the last player leaves a locked room, its run ends and a spectator can take the room over', () => {
  const { scene, ada, early } = flying();
  ada.send({ type: 'lock', locked: true });
  scene.tick();
  early.send({ type: 'party', party: partyOf('Bo') });
  scene.tick();
  ada.send({ type: 'leave' });
  scene.tick(2);
  expect([early.refusals, early.mirror, scene.room.lobby().host]).toEqual([['locked'], undefined, 0]);
  early.send({ type: 'party', party: partyOf('Bo') });
  scene.tick();
  expect(scene.room.lobby()).toMatchObject({ host: early.seat, locked: false });
});

test('a spectator has their place after a crash, until the host removes the spectators', () => {
  const saved = decodeCheckpoint(encodeCheckpoint(flying().scene.room.save()));
  const scene = createTestRoom({ plugins: [TAG], saved });
  const [early, ada] = ['early', 'Ada'].map((token) => scene.connect(scene.room.attendance.readmit(token)));
  scene.until(() => early.mirror?.hashesMatched);
  ada.send({ type: 'remove-spectators' });
  scene.tick();
  expect([early.dismissal, scene.room.lobby()]).toMatchObject(['removed', { spectators: 0, flying: true }]);
});

test("a screen adds a pilot mid-run in a bot's place, and those who were flying stay as they were", () => {
  const { scene, ada } = flying();
  const bo = scene.join(partyOf('Bo', 'Cy'));
  ada.send({ type: 'bot', slot: 3, wanted: true });
  scene.tick(20);
  const { x } = scene.run.pilots.slots[0];
  ada.send({ type: 'party', party: partyOf('Somebody else', 'Di') });
  ada.inputs[1] = input({ moveX: -127 });
  scene.until(() => scene.run.pilots.slots[3].x < -20);
  expect([ada.mirror!.slots, bo.mirror!.names]).toEqual([
    [0, 3],
    ['Ada', 'Bo', 'Cy', 'Di'],
  ]);
  expect(scene.run.pilots.liveByScreen().map((group) => group.map(({ slot }) => slot))).toEqual([
    [0, 3],
    [1, 2],
  ]);
  expect(scene.run.pilots.slots[0].x).toBeGreaterThan(x);
  ada.send({ type: 'party', party: partyOf('Ada', 'Di', 'Ed') });
  scene.tick(2);
  expect([ada.refusals, bo.snapshots]).toEqual([['full'], 1]);
});
