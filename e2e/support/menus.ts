import type { Page } from '@playwright/test';
import { screenReady } from './game.ts';

/** With the pause menu open in practice, asks for a level-up for whoever paused. It arrives on resuming. */
export async function summonLevelUp(page: Page) {
  await screenReady(page, 'pause');
  for (const name of ['Summon', 'Level-up', 'Back']) await clickButton(page, name);
  await screenReady(page, 'pause');
}

/** Clicks a button of the top screen, without waiting for the slow frames that would show it to be still. */
export async function clickButton(page: Page, name: string) {
  await page.locator('.screen[data-ready]').getByRole('button', { name, exact: true }).dispatchEvent('click');
}

/** The text of the control that has the focus. */
export function focusedText(page: Page) {
  return page.evaluate(() => (document.activeElement?.closest('label') ?? document.activeElement)?.textContent ?? '');
}
