import type { Page } from '@playwright/test';
import { expectAccessible, gameState, openGame, screenReady, waitForState } from './support/game.ts';
import { expect, test } from './support/test.ts';

async function choose(page: Page, screen: string, name: string | RegExp) {
  await screenReady(page, screen);
  await page.locator('.screen[data-ready]').getByRole('button', { name, exact: true }).click();
}

async function pause(page: Page) {
  await page.keyboard.press('Escape');
  await screenReady(page, 'pause');
}

test('practice summons a boss and a level-up, whose cards obey the keyboard', async ({ page }) => {
  await openGame(page, 'mode=practice&seed=1&bots=1');
  await pause(page);
  await choose(page, 'pause', 'Summon');
  await choose(page, 'summon', 'Bosses');
  await expectAccessible(page);
  await choose(page, 'summon', /Warden/);
  await choose(page, 'summon', 'Level-up');
  await choose(page, 'summon', 'Back');
  await choose(page, 'pause', 'Resume');
  await screenReady(page, 'level-up');
  expect((await gameState(page)).enemies).toBe(1);

  const prompt = page.getByTestId('level-up');
  const names = prompt.locator('.offer-name');
  await expect(prompt.getByRole('heading')).toHaveText('PLAYER 1: LEVEL 1');
  await expect(prompt.locator('.offer-card > svg')).toHaveCount(3);
  await expectAccessible(page);

  const [banished] = await names.allTextContents();
  await choose(page, 'level-up', /^Banish/);
  await expect(prompt.locator('.offer-card').first()).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(names.filter({ hasText: banished })).toHaveCount(0);
  const reroll = prompt.getByRole('button', { name: /^Reroll/ });
  const rerolls = Number(/\d+/.exec(await reroll.innerText()));
  await choose(page, 'level-up', /^Reroll/);
  await expect(reroll).toContainText(`${rerolls - 1}`);
  await screenReady(page, 'level-up');
  await page.keyboard.press('ArrowRight');
  await expect(prompt.locator('.offer-card').nth(1)).toBeFocused();
  await page.keyboard.press('Enter');
  await waitForState(page, ({ paused, screen }) => !paused && screen === null);
});
