import { defineService, summarise } from '@fourship/core/sim';
import { roomModes } from '@fourship/kit/sim';
import { hulls } from '@fourship/plugin-survival/contract';
import sim from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import { modesOf } from '../../protocol/modes.ts';
import { createTestRoom, input } from '../../testing/room.fixture.ts';
import { TAG } from '../../testing/tag.fixture.ts';

test('a game with no survival plays in a room, with the option that its host chose', () => {
  const scene = createTestRoom({ plugins: [TAG] });
  const [ada, bo] = [scene.join('Ada'), scene.join('Bo')];
  expect(scene.room.lobby()).toMatchObject({ mode: 'tag', options: { pace: 2 } });
  ada.send({ type: 'mode', choice: { mode: 'tag', options: { pace: 3 } } });
  scene.start(ada);
  bo.inputs[0] = input({ moveX: 127 });
  scene.tick(70);
  const { x, prevX } = ada.mirror!.run.pilots.slots[1];
  expect([x - prevX, ada.mirror!.hashesMatched > 0, scene.resyncs]).toEqual([3, true, []]);
  bo.send({ type: 'leave' });
  scene.tick(2);
  expect(scene.run.pilots.present).toHaveLength(1);
});

test("Endless stays a new room's mode, and what no mode offers takes its default", () => {
  const scene = createTestRoom({ plugins: [TAG, ...sim] });
  const ada = scene.join('Ada');
  const choose = (mode: string, options: Record<string, string | number>) => {
    ada.send({ type: 'mode', choice: { mode, options } });
    scene.tick();
    return scene.room.save().choice;
  };
  const endless = { mode: 'endless', options: { difficulty: 'normal', sector: 'open', heat: 0 } };
  expect(scene.room.save().choice).toEqual(endless);
  expect(choose('tag', { pace: 99, difficulty: 'hard' })).toEqual({ mode: 'tag', options: { pace: 2 } });
  expect(choose('practice', { difficulty: 'impossible' })).toEqual(endless);
});

test('a host flies a mission in the sector and at the heat that they chose', () => {
  const scene = createTestRoom();
  const ada = scene.join('Ada');
  const options = { difficulty: 'hard', sector: 'belt', heat: 3 };
  ada.send({ type: 'mode', choice: { mode: 'mission', options } });
  scene.start(ada);
  scene.until(() => ada.mirror!.hashesMatched > 0);
  expect(ada.mirror!.run.setup).toMatchObject({ scenario: 'mission', options });
  expect([scene.field.arena.sector, scene.field.rules.levelUp]).toEqual(['belt', 'shield']);
});

test("in a stranger's mode a level-up holds nobody, and a hull that the mode lacks gives way to the standard one", () => {
  const spartan = { ...TAG, provides: [roomModes.fill({ scenario: 'tag' }), hulls.remove('wisp')], systems: [] };
  const scene = createTestRoom({ plugins: [...sim, spartan] });
  const ada = scene.join([{ name: 'Ada', loadout: { hull: 'wisp' } }]);
  ada.send({ type: 'mode', choice: { mode: 'tag', options: {} } });
  scene.start(ada);
  expect([scene.field.rules.levelUp, summarise(scene.run).pilots[0].hull]).toEqual(['shield', 'kestrel']);
});

test('two modes may each replace one service, since they never share a run', () => {
  const ground = defineService('test.ground', 'flat');
  const rivals = ['hill', 'pit'].map((id) => ({
    id,
    revision: 1,
    ownScenariosOnly: true,
    scenarios: [{ id, label: id }],
    provides: [ground.replace(() => id), roomModes.fill({ scenario: id })],
  }));
  expect(modesOf(rivals).map(({ id }) => id)).toEqual(['hill', 'pit']);
});
