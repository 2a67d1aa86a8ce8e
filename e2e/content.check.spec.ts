import type { Page } from '@playwright/test';
import { button, draftOf, openTab, readRoute, signIn, test } from './support/console.ts';
import { expectAccessible, openGame } from './support/game.ts';
import { fromTitle } from './support/menus.ts';
import { expect } from './support/test.ts';

const cell = (page: Page, key: string) => page.locator(`input[data-key="survival.${key}"]`);

function paste(page: Page, text: string) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.activeElement!.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

test('content is typed, pasted and plotted, and a published price reaches the hangar', async ({ page, own }) => {
  await signIn(page, own);
  await openTab(page, 'Content');
  await cell(page, 'weapons.rail.stats.damage').focus();
  await page.keyboard.type('17');
  await expect(
    page.getByRole('img', { name: /^Damage by level\. Live: 34 at 1, 50 at 2.*Draft: 17 at 1, 33 at 2/ }),
  ).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(cell(page, 'weapons.crossfire.stats.damage')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(cell(page, 'weapons.crossfire.stats.cooldown')).toBeFocused();

  await paste(page, 'Prices\n\nname;price\nRailgun;lots\n');
  await expect(page.getByRole('alert')).toContainText('Line 4: Railgun: price must be a number, not "lots".');
  await paste(page, 'Prices\n\nname;price;cooldown\nRailgun;123;1,5\n');
  await expect(draftOf(page).getByRole('rowheader')).toHaveText([/price/, /cooldown/, /damage/]);
  await expect(draftOf(page)).toContainText('This applies from the next run.');
  await expectAccessible(page);

  await page.getByLabel('Search content').fill('schedules mission');
  await cell(page, 'schedules.mission.crowd.1.0').fill('400');
  await expect(draftOf(page).getByRole('alert')).toContainText('each point must come at least a second after the last');
  await expect(button(page, 'Publish')).toBeDisabled();
  await page.keyboard.press('Escape');
  await button(page, 'Publish').click();
  await expect(page.getByText('Published revision 1.')).toBeVisible();
  expect(Object.values((await readRoute(own, '/api/tunables')).values).sort()).toEqual([1.5, 123, 17]);

  await openGame(page, '');
  await fromTitle(page, 'Shop');
  await button(page, 'Weapons').click();
  await expect(page.getByRole('button', { name: /Railgun/ })).toContainText('123');
});
