import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NEW_PROFILE } from '../packages/plugin-hangar/src/shared/profile.ts';
import { publish } from '../packages/plugin-netplay/src/testing/admin.fixture.ts';
import { ROOT } from '../tools/paths.ts';
import { storeProfile } from './support/career.ts';
import { expectAccessible, openGame, screenReady, waitForState, waitForTicks } from './support/game.ts';
import { clickButton, fromTitle } from './support/menus.ts';
import { button, createRoom } from './support/online.ts';
import { startServer } from './support/server.ts';
import { expect, test } from './support/test.ts';

const SAMPLE = JSON.parse(readFileSync(join(ROOT, 'packages/plugin-hangar/samples/profile-v2.json'), 'utf8'));
const viewport = { width: 640, height: 400 };

test.use({ viewport });

const numberIn = (text: string | null) => Number(text?.replace(/\D/g, ''));

async function expectReached(page: Page, group: string, ...goals: string[]) {
  await fromTitle(page, 'Goals');
  await screenReady(page, 'career');
  const option = page.locator('option', { hasText: group });
  await page.getByRole('combobox').selectOption(await option.getAttribute('value'));
  for (const id of goals) await expect(page.getByTestId(`goal-${id}`)).toHaveAttribute('data-reached', 'true');
}

test('a goal is earned in a room by each screen, and a reload is paid once', async ({ page, browser }) => {
  const server = await startServer();
  const elsewhere = await browser.newContext({ viewport });
  try {
    // Live values reach goals as they do any row.
    const brief = { 'career.goals.long-distance.target': 4, 'Cards.XP_GAIN': 0.1 };
    await publish(server.url, { ...brief, 'Pilot.DAMAGE_TAKEN': 0 });
    const code = await createRoom(page, server.url);
    const guest = await elsewhere.newPage();
    await openGame(guest, `room=${code}`, server.url);
    await screenReady(guest, 'lobby');
    await button(page, 'Start').click();
    await expect(guest.getByTestId('notices')).toContainText('Goal reached: Long distance', { timeout: 60_000 });

    await guest.reload();
    await guest.waitForFunction(() => 'fourship' in window);
    await waitForState(guest, ({ screen, pilots }) => screen === null && pilots.length === 2);
    await waitForTicks(guest, 60);
    await publish(server.url, { ...brief, 'Pilot.DAMAGE_TAKEN': 5, 'Waves.HELD_COUNT': 600 });
    for (const screen of [page, guest]) {
      await waitForState(screen, (state) => state.screen === 'results', 120_000);
      await expect(screen.getByTestId('goals-done')).toContainText('Long distance');
      await expect(screen.getByTestId('goals-nearest').getByRole('listitem')).toHaveCount(3);
      await expect(screen.getByTestId('payout-items')).toContainText('Goals+200');
      const paid = numberIn(await screen.getByTestId('payout').textContent());
      expect(paid).toBeGreaterThan(200);
      await clickButton(screen, 'Hangar');
      await expect(screen.getByTestId('credits')).toHaveText(`${paid} credits`);
    }
  } finally {
    await elsewhere.close();
    await server.stop();
  }
});

test('a link moves a profile to another browser and address, which keeps its own unlocks', async ({
  page,
  browser,
  server,
}) => {
  const elsewhere = await browser.newContext({ viewport });
  try {
    const there = await elsewhere.newPage();
    const address = server.url.replace('127.0.0.1', 'localhost');
    const parts = { career: { reached: ['double-figures'] } };
    await storeProfile(
      there,
      { ...NEW_PROFILE, credits: 60, earned: { '@there': 60 }, hulls: ['mirage'], parts },
      address,
    );

    await storeProfile(page, SAMPLE);
    await openGame(page);
    await fromTitle(page, 'Shop');
    for (const name of ['Profile', 'Move house']) await clickButton(page, name);
    await page.getByLabel('The game’s address there').fill('https://example.test/');
    await expect(page.getByRole('img', { name: 'QR code of your profile' })).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('The game’s address there').fill(address);
    const link = (await page.getByTestId('profile-link').getAttribute('data-url'))!.replace(
      '#',
      '?debug&effects=off&draw=off#',
    );

    await there.goto('about:blank');
    await there.goto(link);
    await expect(there.getByTestId('confirm')).toContainText('Together they have 1,400 credits');
    expect(there.url()).not.toContain('#');
    await clickButton(there, 'Merge');
    await expect(there.getByTestId('notices')).toContainText('Profiles merged.');
    await there.goto(link);
    await expect(there.getByTestId('notices')).toContainText('already has all that is in that link');

    await openGame(there, '', address);
    await expectReached(there, 'First flights', 'double-figures', 'jailbreak');
    await expectAccessible(there);
    await clickButton(there, 'Back');
    await fromTitle(there, 'Shop');
    await expect(there.getByTestId('credits')).toHaveText('1,400 credits');
    for (const hull of [/^Mirage/, /^Wisp/])
      await expect(there.getByRole('button', { name: hull })).toContainText('Owned');
  } finally {
    await elsewhere.close();
  }
});
