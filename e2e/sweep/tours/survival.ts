import { openGame } from '../../support/game.ts';
import { dealToAll } from '../../support/menus.ts';
import type { Tour } from '../tour.ts';

export const survival: Tour = {
  name: 'survival’s menus and cards',
  screens: ['play', 'joiners', 'hull-model', 'summon', 'level-up'],
  async go({ page, pads, look, press }) {
    await openGame(page);
    await press('Play');
    await look('play');
    await pads.plug(1);
    await pads.press(1, 'A');
    for (const name of ['Add bot wingman', 'Name of P1']) await press(name);
    await page.getByRole('textbox').fill('Wolfgang Mozart!');
    await press('Done');
    await look('play', 'with a crew');
    await press('Back');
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

    await openGame(page, 'mode=practice&seed=1');
    await page.keyboard.press('Escape');
    for (const name of ['Add keyboard pilot', 'Resume']) await press(name);
    await page.getByTestId('hull-hint-2').waitFor();
    await page.keyboard.press('Enter');
    await look('joiners');

    await openGame(page, 'mode=practice&seed=1');
    await page.keyboard.press('KeyD');
    for (const pad of [1, 2, 3]) {
      await pads.plug(pad);
      await pads.press(pad, 'A');
    }
    await dealToAll(page, pads, [1, 2, 3]);
    await look('level-up', 'four pilots');
  },
};
