import { expect } from '@playwright/test';
import { button, draftOf, openTab, signIn, test } from './support/console.ts';
import { openGame } from './support/game.ts';
import { findOnTitle } from './support/menus.ts';

test("switches and a message reach a player's title screen, and an unplayable switch is refused", async ({
  page,
  context,
  own,
}) => {
  const player = await context.newPage();
  await openGame(player);
  await (await findOnTitle(player, 'Swarm')).focus();

  await signIn(page, own);
  await openTab(page, 'Switches');
  const toggle = (key: string) => page.locator(`[data-key="Switch.${key}"]`).getByRole('switch');
  for (const gun of ['repeater', 'longbow', 'sabre']) await toggle(`survival.weapons.${gun}`).uncheck();
  await toggle('survival.weapons.scattergun').click();
  await expect(page.getByRole('alert')).toContainText('A run needs a hull and an aimed gun.');
  await expect(toggle('survival.weapons.scattergun')).toBeChecked();
  for (const key of ['mode.swarm', 'mode.endless', 'plugin.hotseat']) await toggle(key).uncheck();

  await page.getByLabel('Title message').fill('<b>Swarm</b> is back on Monday');
  await button(page, 'Show it').click();
  await expect(player.getByTestId('title-message')).toHaveText('<b>Swarm</b> is back on Monday');
  await button(page, 'Publish').click();
  await expect(draftOf(page)).toContainText('Published revision 2.');
  await expect(player.locator('.play-modes button')).toHaveText(['Mission', 'Tutorial', 'Daily run', 'Practice']);
  await expect(player.locator('.play button:focus')).toHaveCount(1);

  await openGame(player, 'mode=swarm');
  await expect(player.getByText('Swarm is switched off for now.')).toBeVisible();
});
