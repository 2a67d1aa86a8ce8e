import { couch } from '@fourship/core/view';
import { startStagedGame } from '@fourship/kit/testing/stage';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import tether from '../sim/index.ts';
import view from './index.ts';

test('a thread runs from the centre to each pilot who strains, and there is none while they keep together', async () => {
  const game = await startStagedGame({ sim: [survival, tether], view: [view] });
  game.controls.seat(['keyboard', 'arrows']);
  game.host.get(couch).start({ scenario: 'practice' });
  await game.showWorld();
  game.shell.advance(1);
  expect(game.stage.drawn()).toEqual([]);
  game.shell.driver!.run.pilots.present.forEach((pilot, index) => Object.assign(pilot, { x: index * 800, y: 0 }));
  game.shell.advance(1);
  expect(game.stage.instancesOf('tether').map((thread) => `${thread.slice(0, 4)}`)).toEqual([
    '400,0,0,0',
    '400,0,800,0',
  ]);
});
