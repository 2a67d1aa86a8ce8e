import { cameras, couch } from '@fourship/core/view';
import { startStagedGame } from '@fourship/kit/testing/stage';
import { expect, test } from 'vitest';
import sim from '../sim/index.ts';
import { puck } from '../sim/state.ts';
import { HALF } from '../sim/table.ts';
import view from './index.ts';

async function play() {
  const game = await startStagedGame({ sim: [sim], view: [view] });
  game.host.get(couch).start({ scenario: 'puck' });
  await game.showWorld();
  game.shell.advance(1);
  return { ...game, run: game.shell.driver.run };
}

test('four mallets and the puck are drawn where they are', async () => {
  const { stage, run } = await play();
  const places = [...run.pilots.slots, run.state(puck)].map(({ x, y }) => [x, y].map(Math.round).join());
  const drawn = stage.instancesOf('solids').map(([x, y]) => [x, y].map(Math.round).join());
  expect(drawn.sort()).toEqual(places.sort());
});

test('a hit is felt by its striker, and a goal by its keeper', async () => {
  const { shell, run, controls } = await play();
  Object.assign(run.state(puck), { x: 0, y: 300, vx: 0, vy: 900, serving: 0 });
  shell.advance(2);
  Object.assign(run.state(puck), { x: 120, y: HALF - 1, vx: 0, vy: 900 });
  shell.advance(1);
  const [hit, goal] = controls.rumbles;
  expect([hit.slot, goal.slot, goal.strength > hit.strength]).toEqual([0, 0, true]);
});

test.each([
  [1412, 653],
  [653, 1412],
])('the whole table is in a view of %i by %i', async (width, height) => {
  const { host, stage, controls } = await play();
  Object.assign(stage, { view: { width, height } });
  controls.seat(['touch']);
  const pose = { x: 9, y: 9, zoom: 9 };
  (await host.all(cameras)[0].load()).default(host).frame({ backdrop: false }, pose, true);
  expect(width / 2 / pose.zoom - Math.abs(pose.x)).toBeGreaterThan(HALF);
  expect(height / 2 / pose.zoom - Math.abs(pose.y)).toBeGreaterThan(HALF);
  expect(pose.y > 0).toBe(height > width);
});
