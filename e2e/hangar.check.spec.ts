import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NEW_PROFILE } from '../packages/plugin-hangar/src/view/profile/profile.ts';
import { ROOT } from '../tools/paths.ts';
import { expectAccessible, openGame, screenReady } from './support/game.ts';
import { fakePads } from './support/pads.ts';
import { expect, test } from './support/test.ts';

const SAMPLE = readFileSync(join(ROOT, 'packages/plugin-hangar/samples/profile-v1.json'), 'utf8');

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

/** Notices fade, so this keeps all that the page has shown. */
async function recordNotices(page: Page) {
  let shown = '';
  await page.exposeFunction('noticed', (text: string) => (shown += text));
  await page.addInitScript(`new MutationObserver(() =>
    noticed(document.querySelector('[data-testid=notices]')?.textContent ?? ''),
  ).observe(document, { childList: true, subtree: true })`);
  return (words: string) => expect.poll(() => shown).toContain(words);
}

async function drop(page: Page, name: string, content: Buffer) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...content]] as const,
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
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
  const expectNotice = await recordNotices(page);
  await openHangarWith(page, damaged);
  await expectNotice('cannot save to your profile, which is damaged');
  await button(page, 'Profile').click();
  const download = page.waitForEvent('download');
  await button(page, 'Download the damaged profile').click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toEqual(damaged);
  await expectAccessible(page);
});

test('with the disk full, the game says so, and a dropped profile can still be spent and exported', async ({
  page,
  context,
  server,
}) => {
  const expectNotice = await recordNotices(page);
  const browser = await context.newCDPSession(page);
  await browser.send('Storage.overrideQuotaForOrigin', { origin: server.url, quotaSize: 1 });
  await openHangarWith(page);

  await drop(page, 'cut.json', Buffer.from(SAMPLE.slice(0, 90)));
  await expectNotice('cut short');
  await drop(page, 'Mój profil.JSON', Buffer.from(`\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await screenReady(page, 'hangar-import');
  await button(page, 'Replace it').click();
  await expectNotice('storage is blocked or full');
  await button(page, 'Bonuses').click();
  await button(page, /Spare drone/).click();
  await expect(page.getByTestId('credits')).toHaveText('440 credits');

  await button(page, 'Profile').click();
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toMatchObject({ credits: 440, runs: 12 });
});
