import type { Page } from '@playwright/test';
import { expectAccessible, gameState, screenReady, waitForState } from './support/game.ts';
import { clickButton } from './support/menus.ts';
import { fakePads } from './support/pads.ts';
import { expect, test } from './support/test.ts';

/** Holds one of the game's scripts back until the returned function is called. */
async function holdBack(page: Page, name: 'title' | 'scene') {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(new RegExp(`/assets/${name}-[\\w-]{8}\\.js$`), async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

test('Play is pressed before the game has arrived, and Launch before the scene has, and both are honoured', async ({
  page,
}) => {
  const [sendGame, sendScene] = [await holdBack(page, 'title'), await holdBack(page, 'scene')];
  await page.goto('/?debug&effects=off', { waitUntil: 'commit' });
  const play = page.getByRole('button', { name: 'Play' });
  await expect(play).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(play).toHaveAttribute('aria-busy', 'true');
  await expectAccessible(page);

  sendGame();
  await screenReady(page, 'play');
  await expect(page.locator('.early-title')).toHaveCount(0);
  await clickButton(page, 'Launch');
  await waitForState(page, ({ outcome }) => outcome === 'running');
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  expect((await gameState(page)).tick).toBe(0);

  sendScene();
  await page.keyboard.down('KeyD');
  await waitForState(page, ({ pilots, drawCalls }) => pilots[0].x > 5 && drawCalls > 0);
});

for (const held of [false, true]) {
  test(`a pad that ${held ? 'holds' : 'taps'} A on the early title presses Play once, and is P1's`, async ({
    page,
  }) => {
    const [pads, sendGame] = [await fakePads(page), await holdBack(page, 'title')];
    await page.goto('/?debug&effects=off&draw=off', { waitUntil: 'commit' });
    await pads.plug(1);
    await page.evaluate(() => (window.fakePads.pads[1]!.buttons[0] = 1));
    await expect(page.getByRole('button', { name: 'Play' })).toHaveAttribute('aria-busy', 'true');
    if (!held) await page.evaluate(() => (window.fakePads.pads[1]!.buttons[0] = 0));

    sendGame();
    await screenReady(page, 'play');
    await pads.release(1, 'A');
    await expect(page.locator('[data-pane]')).toHaveText([/Pad 2/]);
    await pads.press(1, 'A');
    await waitForState(page, ({ tick, pilots }) => tick > 0 && pilots.length === 1);
  });
}

test('the early title speaks the player’s language, and a page whose scene never comes says so', async ({ page }) => {
  const sendGame = await holdBack(page, 'title');
  await page.route('**/assets/scene-*.js', (route) => route.abort());
  await page.route('**/assets/words-*', (route) => route.fulfill({ json: { Play: 'Spielen' } }));
  await page.goto('/?lang=en-XA', { waitUntil: 'commit' });
  await expect(page.getByRole('button')).toHaveText('Spielen');
  sendGame();
  await expect(page.getByRole('alert')).toContainText('Reload the page');
  await expect(page.getByRole('button')).toHaveCount(0);
});

for (const [address, script] of [
  ['/?lang=de', 'libraries'],
  ['/?lang=de', 'index'],
  ['/?lang=de&mode=mission', 'title'],
]) {
  test(`${address} says so when its ${script} script cannot be fetched`, async ({ page }) => {
    await page.route(`**/assets/${script}-*.js`, (route) => route.abort());
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText('Lade die Seite neu');
    await expect(page.getByRole('button')).toHaveCount(0);
  });
}
