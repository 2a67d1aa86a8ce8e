import { expect, type Page } from '@playwright/test';
import { screenReady } from './game.ts';

/** With the pause menu open in practice: asks for a level-up for whoever paused, and resumes. */
export async function summonLevelUp(page: Page, { resume = true } = {}) {
  await screenReady(page, 'pause');
  await page.getByRole('button', { name: 'Summon' }).click();
  await page.getByRole('button', { name: 'Level-up' }).click();
  await page.getByRole('button', { name: 'Back' }).click();
  if (!resume) return;
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect(page.getByTestId('level-up')).toBeVisible();
}

/** The text of the control that has the focus. */
export function focused(page: Page) {
  return page.evaluate(() => (document.activeElement?.closest('label') ?? document.activeElement)?.textContent ?? '');
}
