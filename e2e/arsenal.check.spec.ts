import type { Page } from '@playwright/test';
import { openEverything } from './support/career.ts';
import { openGame, screenReady, waitForTicks } from './support/game.ts';
import { clickButton, fromTitle } from './support/menus.ts';
import { createRoom } from './support/online.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 800, height: 450 } });

async function expectGun(page: Page, name: string) {
  await waitForTicks(page, 5);
  await page.keyboard.press('Escape');
  await screenReady(page, 'pause');
  await expect(page.getByTestId('pause')).toContainText(name);
}

test('the gun that is chosen in the hangar is flown on the couch and in a room, after a reload', async ({ page }) => {
  await openEverything(page);
  await openGame(page);
  await fromTitle(page, 'Shop');
  await clickButton(page, 'Guns');
  await expect(page.getByRole('button', { pressed: true })).toContainText('Scattergun');
  await page.getByRole('button', { name: /Longbow/ }).click();
  await expect(page.getByRole('button', { pressed: true })).toContainText('Longbow');

  await openGame(page, 'mode=practice');
  await expectGun(page, 'Longbow');

  await createRoom(page);
  await clickButton(page, 'Start');
  await expectGun(page, 'Longbow');
});
