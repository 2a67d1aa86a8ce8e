import { join } from 'node:path';
import { ROOT } from '../../../tools/paths.ts';
import { openGame, stepFrames } from '../../support/game.ts';
import type { Tour } from '../tour.ts';

export const couch: Tour = {
  name: 'the crew, the settings and the HUD',
  screens: ['crew', 'device', 'settings', 'remap', 'liveops.reporting'],
  async go({ page, look, enter, press }) {
    await openGame(page);
    await enter('Crew');
    // A touch screen offers a keyboard pilot once it has seen a key.
    await page.keyboard.press('Shift');
    await press('Add keyboard pilot');
    await look('crew');
    await press('Change device of P2');
    await look('device');
    for (const name of ['Back', 'Back', 'Settings']) await press(name);
    await look('settings');
    await press('Remap keyboard');
    await look('remap');
    for (const name of ['Back', 'Run reports']) await press(name);
    await look('liveops.reporting');

    for (const bots of [0, 3]) {
      await openGame(page, `mode=mission&seed=1&bots=${bots}`);
      await stepFrames(page, 10);
      await look(null, `${bots + 1}-pilots`);
    }
  },
};

export const hangar: Tour = {
  name: 'the hangar and the tutorial',
  screens: ['hangar', 'confirm'],
  async go({ page, look, enter, press }) {
    await openGame(page);
    await enter('Shop');
    for (const section of ['Hulls', 'Guns', 'Weapons', 'Bonuses', 'Profile']) {
      await press(section);
      await look('hangar', section);
    }
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByRole('button', { name: 'Import' }).click(),
    ]);
    await chooser.setFiles(join(ROOT, 'packages/plugin-hangar/samples/profile-v1.json'));
    await look('confirm', 'import');

    await openGame(page, 'mode=tutorial');
    await look(null, 'tutorial');
  },
};
