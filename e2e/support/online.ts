import type { Page } from '@playwright/test';
import { openGame } from './game.ts';

/** A button on a screen that is taking presses. */
export const button = (page: Page, name: string) =>
  page.locator('.screen[data-ready]').getByRole('button', { name, exact: true });

/** Opens the game and a new room, and returns its code. */
export async function createRoom(page: Page, base = '') {
  await openGame(page, 'mode=online', base);
  await button(page, 'Create a room').click();
  return (await page.getByTestId('room-code').textContent())!;
}
