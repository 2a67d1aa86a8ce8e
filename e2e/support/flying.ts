import { expect, type Page } from '@playwright/test';
import { gameState, waitForState } from './game.ts';
import { fromTitle } from './menus.ts';

/** In a run that has begun: flies P1 to the right by keyboard, and sees the ship go and the scene drawn. */
export async function expectToFly(page: Page) {
  const { pilots } = await waitForState(page, (state) => state.tick > 0 && state.pilots.length > 0);
  await page.keyboard.down('KeyD');
  await waitForState(page, (state) => state.pilots[0].x > pilots[0].x + 80);
  await page.keyboard.up('KeyD');
  expect((await gameState(page)).drawCalls).toBeGreaterThan(2);
  await expect(page.getByText(/switched off/i)).toHaveCount(0);
}

/** From the title: opens a room alone, and starts its run. */
export async function startRoom(page: Page) {
  await fromTitle(page, 'Online');
  await page.getByRole('button', { name: 'Create a room' }).click();
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await waitForState(page, ({ screen, tick }) => screen === null && tick > 0);
}
