import { joinCommand } from '@fourship/core/sim';
import { couch } from '@fourship/core/view';
import { startStagedGame } from '@fourship/kit/testing/stage';
import { settingValues } from '@fourship/kit/view';
import { friendlyEffects, summonCommand } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import { LINKS } from '../sim/cards/rows.ts';
import links from '../sim/index.ts';
import view from './index.ts';

test('nothing is drawn for a pilot with no link, and each link is drawn differently from the others', async () => {
  const { host, shell, stage, showWorld } = await startStagedGame({ sim: [survival, links], view: [view] });
  const pictures = [];
  for (const id of [undefined, ...LINKS.map((row) => row.id)]) {
    host.get(couch).start({ scenario: 'practice' });
    await showWorld();
    if (id) shell.driver.send(summonCommand.create({ what: 'perk', id }, 0));
    shell.advance(70);
    // Sizes and places, without colours.
    pictures.push(
      ['lines', 'streaks'].flatMap((kind) => stage.instancesOf(kind).map((each) => each.slice(0, 4))).join(),
    );
  }
  expect(pictures[0]).toBe('');
  expect(new Set(pictures).size).toBe(LINKS.length + 1);
});

test('the setting for friendly effects dims a link', async () => {
  const { host, shell, stage, showWorld } = await startStagedGame({ sim: [survival, links], view: [view] });
  host.get(couch).start({ scenario: 'practice' });
  await showWorld();
  shell.driver.send(summonCommand.create({ what: 'perk', id: 'bulwark-line' }, 0));
  shell.advance(70);
  const brightness = () => {
    shell.advance(1);
    return ['lines', 'streaks'].flatMap(stage.instancesOf).reduce((sum, instance) => sum + instance[7], 0);
  };
  const full = brightness();
  host.get(settingValues).set(friendlyEffects, 0.2);
  expect(brightness() / full).toBeCloseTo(0.2, 1);
});

test.each([
  ['conduit', 0],
  ['frost-wire', 2],
])('a %s that a wingman pulls taut shows %i echoes', async (id, echoes) => {
  const { host, shell, stage, showWorld } = await startStagedGame({ sim: [survival, links], view: [view] });
  host.get(couch).start({ scenario: 'practice' });
  await showWorld();
  shell.driver.send(joinCommand.create({ slot: 1, bot: true }));
  shell.driver.send(summonCommand.create({ what: 'perk', id }, 0));
  shell.advance(90);
  // The line is two streaks, and so is each echo.
  expect(stage.instancesOf('streaks')).toHaveLength(2 + 2 * echoes);
});
