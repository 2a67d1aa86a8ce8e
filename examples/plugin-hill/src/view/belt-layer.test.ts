import { couch } from '@fourship/core/view';
import { startStagedGame } from '@fourship/kit/testing/stage';
import { settingValues } from '@fourship/kit/view';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import { belt } from '../sim/belt.ts';
import { currentHill, holdTime, score } from '../sim/hold-hill.ts';
import hill from '../sim/index.ts';
import { FANFARE } from './belt-layer.ts';
import view from './index.ts';
import { pointer } from './pointer.ts';

async function play(scenario = 'hill') {
  const game = await startStagedGame({ sim: [survival, hill], view: [view] });
  game.host.get(couch).start({ scenario });
  await game.showWorld();
  game.shell.advance(1);
  return { ...game, run: game.shell.driver.run };
}

test('every rock is drawn where it stands, and a mission has none', async () => {
  const { stage, run } = await play();
  const drawn = stage.instancesOf('solids').map(([x, y]) => [x, y]);
  expect(drawn.sort()).toEqual(
    run
      .get(belt)
      .rocks.map(({ x, y }) => [x, y].map(Math.fround))
      .sort(),
  );
  expect((await play('mission')).stage.drawn()).toEqual([]);
});

test('the setting takes the arrow away', async () => {
  const { stage, shell, host } = await play();
  const before = stage.instancesOf('lines').length;
  host.get(settingValues).set(pointer, false);
  shell.advance(1);
  expect(stage.instancesOf('lines')).toHaveLength(before - 4);
});

test('taking a hill sounds the fanfare', async () => {
  const { shell, run, soundingsOf } = await play();
  const { x, y } = currentHill(run);
  Object.assign(run.pilots.slots[0], { x, y });
  run.state(score).held = holdTime.default * 60 - 2;
  shell.advance(1);
  expect(soundingsOf(FANFARE)).toHaveLength(0);
  shell.advance(1);
  expect(soundingsOf(FANFARE)).toHaveLength(1);
});
