import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../tools/paths.ts';
import { openTab, readRoute, signIn, test, tunableRow } from './support/console.ts';
import { expectToFly } from './support/flying.ts';
import { openGame, screenReady, waitForState, waitForTicks } from './support/game.ts';
import { fourship } from './support/server.ts';

const TOUR = ['docs/players/README.md', 'docs/designers/README.md']
  .map((guide) => readFileSync(join(ROOT, guide), 'utf8').replace(/\s+/g, ' '))
  .join(' ');

/** Presses buttons that the tour names, so that a renamed button and a reworded tour both fail. */
async function choose(page: Page, ...names: string[]) {
  for (const name of names) {
    expect(TOUR).toContain(`**${name}**`);
    // A screen of the game takes no press until it is ready.
    await page
      .locator('.screen[data-ready], body:not(:has(.game-hud))')
      .getByRole('button', { name: new RegExp(`^${name}( |$)`) })
      .first()
      .dispatchEvent('click');
  }
}

/** Opens the pause menu, taking any card that is in the way. */
async function pause(page: Page) {
  await expect(async () => {
    const { screen } = await waitForState(page, () => true);
    if (screen !== 'pause') await page.keyboard.press('Escape');
    await expect(page.getByTestId('pause')).toBeVisible({ timeout: 3000 });
  }).toPass();
  await screenReady(page, 'pause');
}

test.use({ viewport: { width: 640, height: 400 }, actionTimeout: 45_000 });

test("the players' and the designers' guides work as they are written", async ({ page, context, own }) => {
  test.setTimeout(600_000);
  // A script flies worse than a person, so its ship takes no harm.
  await page.route('**/api/tunables', (route) =>
    route.fulfill({ json: { revision: 0, values: { 'Pilot.DAMAGE_TAKEN': 0 } } }),
  );
  await test.step('fly, and take a card', async () => {
    await openGame(page, 'effects=off');
    for (const screen of ['title', 'play']) {
      await screenReady(page, screen);
      await page.keyboard.press('Enter');
    }
    await waitForState(page, ({ screen }) => screen === null);
    await expectToFly(page);
    for (let turn = 0; !(await page.getByTestId('level-up').isVisible()); turn++) {
      const key = ['KeyS', 'KeyA', 'KeyW', 'KeyD'][turn % 4];
      await page.keyboard.down(key);
      await waitForTicks(page, 60);
      await page.keyboard.up(key);
    }
    await screenReady(page);
    await page.keyboard.press('Enter');
    await waitForState(page, ({ pilots }) => pilots[0].level > 1);
  });

  await test.step('bring company, watch it again and take over', async () => {
    await pause(page);
    await choose(page, 'Add bot wingman');
    if (await page.getByTestId('pause').isVisible()) await page.keyboard.press('Escape');
    await waitForState(page, ({ pilots }) => pilots.length === 2);
    await pause(page);
    await choose(page, 'Quit to title', 'Hangar', 'Replays', 'Watch');
    await page.getByRole('slider').fill('2');
    await choose(page, 'Take over');
    await waitForState(page, ({ screen }) => screen === null);
    await expectToFly(page);
    await pause(page);
    await choose(page, 'Quit to title');
  });

  await test.step('meet a boss', async () => {
    await choose(page, 'Play', 'Practice', 'Launch');
    await waitForState(page, ({ screen }) => screen === null);
    await pause(page);
    await choose(page, 'Summon');
    for (const shelf of ['Evolutions', 'Bosses']) {
      await choose(page, shelf);
      await expect(page.getByRole('button', { name: shelf })).toHaveAttribute('aria-pressed', 'true');
      await page.locator('.survival-choice').first().click();
    }
    await page.keyboard.press('Escape');
    await screenReady(page, 'pause');
    await page.keyboard.press('Escape');
    await expect(page.getByTestId('boss-bar')).toBeVisible();
  });

  await test.step('see the hangar, and keep a secret', async () => {
    await openGame(page);
    await choose(page, 'Hangar', 'Shop');
    await expect(page.getByRole('button', { name: 'Bonuses' })).toBeVisible();
    await openGame(page);
    await choose(page, 'Together', 'Hotseat', 'Two-minute match', 'Begin');
    await expect(page.getByTestId('handoff')).toContainText('Pass to');
  });

  await test.step('go online', async () => {
    await openGame(page);
    await choose(page, 'Together', 'Online', 'Create a room');
    const code = await page.getByTestId('room-code').innerText();
    await choose(page, 'Start');
    const friend = await context.newPage();
    await openGame(friend, '', own.url);
    await choose(friend, 'Together', 'Online');
    await friend.getByLabel('Room code').fill(code);
    await friend.getByLabel('Room code').press('Enter');
    await waitForState(friend, ({ pilots, screen }) => screen === null && pilots.length === 2);
    await friend.close();
  });

  await test.step('tune the live game', async () => {
    await page.unrouteAll();
    await signIn(page, own);
    await page.getByRole('searchbox').fill('TETHER_DAMP');
    const { field } = tunableRow(page, 'CoopTether.TETHER_DAMP');
    await field.fill('0.2');
    await field.press('Tab');
    await choose(page, 'Publish');
    await expect.poll(() => readRoute(own, '/api/tunables')).toMatchObject({ revision: 1 });
    await openTab(page, 'History');
    await page.getByRole('button', { name: /^Roll back/ }).click();
    await expect.poll(() => readRoute(own, '/api/tunables')).toEqual({ revision: 2, values: {} });
  });

  await test.step('start a swarm, and prove a run', async () => {
    await openGame(page);
    await choose(page, 'Play', 'Swarm', 'Launch');
    await waitForState(page, ({ screen, enemies }) => screen === null && enemies > 50);
    const commands = [...TOUR.matchAll(/npx fourship (.*?\.fsreplay)/g)].map(([, line]) => line.split(' '));
    expect(commands.map((args) => fourship(args, { cwd: test.info().outputPath() }).status)).toEqual([0, 0]);
  });
});
