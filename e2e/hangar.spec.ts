import { NEW_PROFILE } from '../packages/plugin-hangar/src/shared/profile.ts';
import { openGame, screenReady } from './support/game.ts';
import { clickButton, fromTitle } from './support/menus.ts';
import { drop } from './support/replays.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 640, height: 400 } });

test('an import asks first, and a double click on a bonus buys one level', async ({ page }) => {
  await openGame(page);
  await drop(page, 'mine.json', JSON.stringify({ ...NEW_PROFILE, credits: 1000 }));
  await expect(page.getByTestId('confirm')).toContainText('It has 1,000 credits, 0 purchases and 0 runs.');
  await clickButton(page, 'Replace it');
  await fromTitle(page, 'Shop');
  await clickButton(page, 'Bonuses');
  const [credits, bonus] = [page.getByTestId('credits'), page.getByRole('button', { name: /Hot loads/ })];
  await screenReady(page);
  await bonus.hover();
  await page.mouse.down();
  await page.mouse.up();
  // The second click comes once the card offers the next level.
  await expect(credits).toHaveText('940 credits');
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await clickButton(page, 'Profile');
  await expect(page.getByTestId('storage-advice')).toContainText('seven days');
  await expect(credits).toHaveText('940 credits');
});
