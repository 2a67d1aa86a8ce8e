import { createRun } from '@fourship/core/sim';
import sim from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import { createTestRoom } from '../../testing/room.fixture.ts';
import { createRoomGame } from './game.ts';

const hpOfMote = (run) => run.setup.content['survival.enemies'].find(({ id }) => id === 'mote').hp;

test("a changed row reaches a room's next run, and not the one in flight", () => {
  const scene = createTestRoom();
  const ada = scene.join('Ada');
  scene.start(ada);
  const stock = hpOfMote(scene.run);
  scene.published.values = { 'survival.enemies.mote.hp': 777 };
  scene.tick(30);
  expect([hpOfMote(ada.mirror?.run), scene.faults, scene.resyncs]).toEqual([stock, [], []]);
  scene.start(ada);
  expect(hpOfMote(ada.mirror?.run)).toBe(777);
});

test('a pilot whose hull the live content has put a price on flies another, and the run starts', () => {
  // A row with no price has no key for one, so this hull is made free by a patch.
  const free = {
    id: 'free',
    revision: 1,
    provides: [{ kind: 'edit', key: 'survival.hulls', row: 'wisp', patch: { price: 0 } }],
  };
  const plugins = [...sim, free];
  const current = () => ({ revision: 1, values: { 'survival.hulls.wisp.price': 300 } });
  const game = createRoomGame(plugins, { current, onChange: () => () => undefined });
  const setup = game.setUp([{ loadout: { hull: 'wisp', unlockedHulls: [] } }], { mode: 'endless', options: {} });
  expect(setup.crew).toEqual([{ loadout: {} }]);
  expect(createRun(plugins, setup).pilots.present).toHaveLength(1);
});
