import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../tools/paths.ts';
import { storeProfile } from '../../support/career.ts';
import { openGame } from '../../support/game.ts';
import type { Tour } from '../tour.ts';

export const career: Tour = {
  name: 'the career and moving house',
  screens: ['career', 'moving'],
  async go({ page, look, enter, press }) {
    await storeProfile(
      page,
      JSON.parse(readFileSync(join(ROOT, 'packages/plugin-hangar/samples/profile-v2.json'), 'utf8')),
    );
    await openGame(page);
    await enter('Goals');
    for (const section of ['Goals', 'Paints', 'Codex', 'Records']) {
      await press(section);
      await look('career', section);
    }
    await press('Back');
    await enter('Shop');
    for (const name of ['Profile', 'Move house']) await press(name);
    await page.getByLabel('The game’s address there').fill('https://example.test/');
    await look('moving');
  },
};
