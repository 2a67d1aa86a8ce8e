import { tablesOf } from '@fourship/core/sim';
import { couch } from '@fourship/core/view';
import { startStagedGame } from '@fourship/kit/testing/stage';
import { field, summonCommand } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import survivalView from '@fourship/plugin-survival/view';
import { expect, test } from 'vitest';
import relics from '../sim/index.ts';
import view from './index.ts';
import { RELIC_ART } from './art/icons.ts';
import { CHIME } from './relic-layer.ts';

test('every relic has an icon that no other has', () => {
  const rows = tablesOf([survival, relics]).get('relics.relics');
  expect(new Set(rows.map(({ id }) => JSON.stringify(RELIC_ART[id].drawing))).size).toBe(rows.length);
});

test('a relic that acts on every tick shows one sign and chimes once', async () => {
  const game = await startStagedGame({ sim: [survival, relics], view: [survivalView, view] });
  game.controls.seat(['keyboard']);
  game.host.get(couch).start({ scenario: 'practice' });
  await game.showWorld();
  const { driver } = game.shell;
  driver.send(summonCommand.create({ what: 'perk', id: 'dry-dock' }, 0));
  game.shell.advance(40);
  const before = game.stage.instancesOf('sprites').length;
  driver.run.get(field).ships[0].hp = 90;
  game.shell.advance(20);
  expect([game.stage.instancesOf('sprites').length - before, game.soundingsOf(CHIME).length]).toEqual([1, 1]);
});
