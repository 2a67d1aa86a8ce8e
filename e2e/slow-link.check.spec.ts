import type { Page } from '@playwright/test';
import { expectAccessible, gameState, screenReady, waitForState } from './support/game.ts';
import { clickButton } from './support/menus.ts';
import { expect, test } from './support/test.ts';

/** Holds one of the game's scripts back until the returned function is called. */
async function holdBack(page: Page, name: 'index' | 'flight') {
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
  const [sendGame, sendScene] = [await holdBack(page, 'index'), await holdBack(page, 'flight')];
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

test('the early title speaks the player’s language, and a page whose scene never comes says so', async ({ page }) => {
  const sendGame = await holdBack(page, 'index');
  await page.route('**/assets/flight-*.js', (route) => route.abort());
  await page.route('**/assets/words-*', (route) => route.fulfill({ json: { Play: 'Spielen' } }));
  await page.goto('/?lang=en-XA', { waitUntil: 'commit' });
  await expect(page.getByRole('button')).toHaveText('Spielen');
  sendGame();
  await expect(page.getByRole('alert')).toContainText('Reload the page');
  await expect(page.getByRole('button')).toHaveCount(0);
});

for (const address of ['/?lang=de', '/?lang=de&mode=mission']) {
  test(`${address} says so when the game itself cannot be fetched`, async ({ page }) => {
    await page.route('**/assets/index-*.js', (route) => route.abort());
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText('Lade die Seite neu');
    await expect(page.getByRole('button')).toHaveCount(0);
  });
}
