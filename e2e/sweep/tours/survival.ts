import { openGame } from '../../support/game.ts';
import type { Tour } from '../tour.ts';

export const survival: Tour = {
  name: 'survival’s menus and cards',
  screens: ['sector', 'difficulty', 'hull-model', 'summon', 'level-up'],
  async go({ page, look, press }) {
    await openGame(page);
    await press('Sector');
    await look('sector');
    await page.keyboard.press('Escape');
    await press('Difficulty');
    await look('difficulty');
    await page.keyboard.press('Escape');
    for (const name of ['Settings', 'Hull model']) await press(name);
    await look('hull-model');
    await press('Manta');
    await look('hull-model', 'with a model to turn');

    await openGame(page, 'mode=practice&seed=1&bots=1');
    await page.keyboard.press('Escape');
    for (const name of ['Summon', 'Weapons']) await press(name);
    await look('summon');
    for (const name of ['Level-up', 'Back', 'Resume']) await press(name);
    // A new weapon has the fullest card.
    for (let rerolls = 4; ; rerolls--) {
      const reroll = page.locator('.screen[data-ready]').getByRole('button', { name: `Reroll ${rerolls}` });
      await reroll.waitFor();
      if (await page.getByText(/^New .*weapon$/).count()) break;
      await reroll.dispatchEvent('click');
    }
    await look('level-up');
  },
};
