import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NEW_PROFILE } from '../packages/plugin-hangar/src/shared/profile.ts';
import { ROOT } from '../tools/paths.ts';
import { storeProfile } from './support/career.ts';
import { expectAccessible, openGame, screenReady, waitForState } from './support/game.ts';
import { clickButton, fromTitle } from './support/menus.ts';
import { fakePads } from './support/pads.ts';
import { drop } from './support/replays.ts';
import { expect, test } from './support/test.ts';

const SAMPLE_PATH = join(ROOT, 'packages/plugin-hangar/samples/profile-v1.json');
const SAMPLE = readFileSync(SAMPLE_PATH, 'utf8');

test.use({ viewport: { width: 640, height: 400 } });

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** Puts anything where the profile is stored, and opens the hangar on it. */
async function openHangarWith(page: Page, stored?: unknown) {
  if (stored !== undefined) await storeProfile(page, stored);
  await openGame(page);
  await fromTitle(page, 'Shop');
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
  await expectNotice('profile is damaged, so the game cannot save');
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
  await screenReady(page, 'confirm');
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

test('a profile is imported, a purchase survives a reload and is flown, and the export has it', async ({ page }) => {
  const pads = await fakePads(page);
  await openHangarWith(page);
  await button(page, 'Bonuses').click();
  await button(page, /Tuned drive/).click();
  await expect(page.getByText('Tuned drive costs 60 credits: earn 60 more.')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Profile').click();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Import').click();
  await (await chooser).setFiles(SAMPLE_PATH);
  await screenReady(page, 'confirm');
  await expectAccessible(page);
  await button(page, 'Replace it').click();
  await expect(button(page, 'Download the replaced profile')).toBeVisible();
  await button(page, 'Bonuses').click();
  await button(page, /Spare drone/).click();
  await expect(page.getByTestId('credits')).toHaveText('440 credits');

  await openHangarWith(page);
  await button(page, 'Profile').click();
  await expect(page.getByTestId('credits')).toHaveText('440 credits');
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  const sample = JSON.parse(SAMPLE);
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toEqual({
    ...sample,
    version: 2,
    credits: 440,
    earned: { v1: 1340 },
    spent: { 'drones/1': 900 },
    ledger: [],
    parts: {},
    extras: {},
    bonuses: { ...sample.bonuses, drones: 1 },
  });

  await test.step('a joiner starts in the chosen hull, and switches while the others fly on', async () => {
    await button(page, 'Hulls').click();
    await expect(page.getByRole('button', { pressed: true })).toContainText('Mirage');
    await button(page, 'Back').click();
    await fromTitle(page, 'Practice');
    await page.keyboard.down('KeyW');
    await waitForState(page, ({ screen, pilots }) => !screen && pilots[0].y < -10);
    await pads.plug(0);
    await pads.press(0, 'A');
    await expect(page.getByTestId('hull-hint-2')).toContainText('P2 Mirage');
    await pads.press(0, 'X');
    await screenReady(page, 'joiners');
    await pads.press(0, 'Left');
    await expect(page.getByTestId('hull-hint-2')).toContainText(/P2 (?!Mirage)/);
    await pads.press(0, 'B');
    await waitForState(page, ({ paused, screen }) => !paused && screen === null);
  });
});

test('the career opens at the page asked for, and its footer’s news goes when the page is turned', async ({ page }) => {
  await openGame(page);
  await fromTitle(page, 'Paints');
  await screenReady(page, 'career');
  const footer = page.locator('.paged footer [role=status]');
  await expect(footer).toContainText('In a crew, your paint shows');
  await clickButton(page, 'Bare metal');
  await expect(footer).toHaveText('P1 wears Bare metal from the next run.');
  await clickButton(page, 'Codex');
  await expect(footer).toContainText('Whatever you meet or carry');
});
