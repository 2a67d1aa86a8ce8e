import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { NEW_PROFILE } from '../packages/plugin-hangar/src/view/profile/profile.ts';
import { expectAccessible, openGame, screenReady } from './support/game.ts';
import { fakePads } from './support/pads.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 640, height: 400 } });

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** Puts anything where the profile is stored, and opens the hangar on it. */
async function openHangarWith(page: Page, stored?: unknown) {
  if (stored !== undefined) {
    await openGame(page);
    await page.evaluate(async (value) => {
      const opening = indexedDB.open('fourship');
      await new Promise((opened) => (opening.onsuccess = opened));
      const writing = opening.result.transaction('saved', 'readwrite');
      writing.objectStore('saved').put(value, 'hangar/profile');
      await new Promise((written) => (writing.oncomplete = written));
    }, stored);
  }
  await openGame(page);
  await button(page, 'Hangar').click();
  await screenReady(page, 'hangar');
}

test('a pad buys a hull, and a second tab that buys a weapon erases nothing', async ({ page, context }) => {
  const pads = await fakePads(page);
  await openHangarWith(page, { ...NEW_PROFILE, credits: 5000 });
  const other = await context.newPage();
  await openHangarWith(other);

  await page.bringToFront();
  await pads.plug(0);
  for (const press of ['Down', 'Down', 'Down', 'A'] as const) await pads.press(0, press);
  await expect(page.getByTestId('credits')).not.toHaveText('5,000 credits');
  const hull = await page.getByRole('button', { pressed: true }).locator('.ware-name').textContent();
  await page.close();

  await button(other, 'Weapons').click();
  await button(other, /Glaive/).click();
  await expect(button(other, /Glaive/)).toContainText('Owned');
  await expectAccessible(other);
  await button(other, 'Hulls').click();
  await expect(other.getByRole('button', { pressed: true })).toContainText(hull!);
  await expectAccessible(other);
});

test('a damaged profile is kept aside and can be downloaded', async ({ page }) => {
  const damaged = { ...NEW_PROFILE, credits: 'nine hundred' };
  await openHangarWith(page, damaged);
  await button(page, 'Profile').click();
  const download = page.waitForEvent('download');
  await button(page, 'Download the damaged profile').click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toEqual(damaged);
  await expectAccessible(page);
});
