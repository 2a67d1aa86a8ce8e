import { gameState, openGame, screenReady, stepUntil } from '../../support/game.ts';
import { fourship } from '../../support/server.ts';
import { expect } from '@playwright/test';
import type { Tour } from '../tour.ts';

export const shell: Tour = {
  name: 'the title, the pause menu and the results',
  screens: ['title', 'pause', 'confirm', 'results'],
  async go({ page, look, press }) {
    const listed: { key: string; max: number }[] = JSON.parse(fourship(['tunables', 'list', '--json']).stdout);
    const harsh = listed.filter(({ key }) => /^(Pilot.DAMAGE_TAKEN|Enemy.(DAMAGE|HEALTH|SPEED))$/.test(key));
    const values = Object.fromEntries(harsh.map(({ key, max }) => [key, max]));
    await page.route('**/api/tunables', (route) => route.fulfill({ json: { revision: 1, values } }));
    await openGame(page);
    await look('title');
    for (const group of ['Together', 'Hangar']) {
      await press(group);
      await look('title', group);
      await press('Back');
    }
    await page.evaluate(() => {
      // A real one would go before every size had been looked at.
      const notice = Object.assign(document.createElement('p'), { className: 'toast' });
      notice.textContent = 'A notice that is long enough to take several lines of a phone’s screen.';
      document.querySelector('[data-testid=notices]')!.append(notice);
    });
    await look('title', 'with a notice');

    await openGame(page, 'mode=mission&seed=1&bots=3');
    await page.keyboard.press('Escape');
    await look('pause');
    await page.goBack();
    await look('confirm');
    await press('Cancel');
    await press('Resume');
    while ((await stepUntil(page, ({ screen }) => screen !== null, 5)).screen === 'level-up') {
      await screenReady(page);
      if ((await gameState(page)).screen === 'level-up') await page.keyboard.press('Enter');
      await page.evaluate(() => window.stepFrames(2));
    }
    await look('results');
    await expect(page.getByTestId('results').locator('header')).toContainText(/Mission.*Normal difficulty/);
  },
};
