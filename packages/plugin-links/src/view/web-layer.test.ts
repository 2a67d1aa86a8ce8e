import { couch } from '@fourship/core/view';
import { startStagedGame } from '@fourship/kit/testing/stage';
import { summonCommand } from '@fourship/plugin-survival/contract';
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
