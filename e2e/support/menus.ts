import type { Page } from '@playwright/test';
import { screenReady } from './game.ts';
import type { fakePads } from './pads.ts';

/** With the pause menu open in practice, asks for a level-up for whoever paused. It arrives on resuming. */
export async function summonLevelUp(page: Page) {
  await screenReady(page, 'pause');
  for (const name of ['Summon', 'Level-up', 'Back']) await clickButton(page, name);
  await screenReady(page, 'pause');
}

/** With the pause menu open in practice, asks for a horde. It arrives on resuming. */
export async function summonHorde(page: Page) {
  await screenReady(page, 'pause');
  for (const name of ['Summon', 'Hordes']) await clickButton(page, name);
  await page.locator('.screen[data-ready] .survival-choice').first().dispatchEvent('click');
  await clickButton(page, 'Back');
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

const GROUPS = ['together', 'hangar', 'play'];

/** From anywhere on the title: opens whichever group has this button, and returns it. It may not be in this build. */
export async function findOnTitle(page: Page, name: string) {
  const top = page.locator('.screen[data-ready]');
  const button = top.getByRole('button', { name, exact: true }).and(page.locator(':not([data-group])'));
  const back = top.getByRole('button', { name: 'Back', exact: true });
  await page.locator('.screen[data-ready]:is([data-screen=title], [data-screen=play])').waitFor();
  for (const group of GROUPS) {
    if (await button.count()) break;
    if (await back.count()) await back.dispatchEvent('click');
    await top.locator('.title:not(:has([data-back]))').waitFor();
    const opener = top.locator(`[data-group=${group}]`);
    if (!(await opener.count())) continue;
    await opener.dispatchEvent('click');
    await back.waitFor();
  }
  return button;
}

/** From anywhere on the title: presses this button, in whichever group it is. A mode is chosen and launched. */
export async function fromTitle(page: Page, name: string) {
  const button = await findOnTitle(page, name);
  const isMode = await page.getByTestId('play').isVisible();
  await button.dispatchEvent('click');
  if (isMode) await clickButton(page, 'Launch');
}

/** In practice: brings up cards for the first keyboard pilot and for whoever holds each of these pads, all at once. */
export async function dealToAll(page: Page, pads: Awaited<ReturnType<typeof fakePads>>, holders: number[]) {
  for (const pad of [undefined, ...holders]) {
    await (pad === undefined ? page.keyboard.press('Escape') : pads.press(pad, 'Start'));
    await summonLevelUp(page);
    await clickButton(page, 'Resume');
    await screenReady(page, 'level-up');
  }
}
