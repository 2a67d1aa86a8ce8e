import type { Page } from '@playwright/test';
import { expectAccessible, gameState, openGame, screenReady, waitForState, waitForTicks } from './support/game.ts';
import { setBrowserLanguage } from './support/languages.ts';
import { clickButton } from './support/menus.ts';
import { expect, test } from './support/test.ts';

declare global {
  interface Window {
    speakers: AudioContext;
  }
}

test.use({ viewport: { width: 640, height: 360 } });

const frames = (page: Page, count: number) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

/** How many different colours the next drawn frame has. */
const coloursDrawn = (page: Page) =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const copy = new OffscreenCanvas(320, 180).getContext('2d')!;
    copy.drawImage(document.querySelector('canvas')!, 0, 0, 320, 180);
    return new Set(new Uint32Array(copy.getImageData(0, 0, 320, 180).data.buffer)).size;
  });

test('keys work by position on any layout, and losing the focus lets go of them and pauses', async ({ page }) => {
  await openGame(page, 'mode=practice');
  for (const key of ['z', 'ц', 'W']) {
    const [{ y }] = (await gameState(page)).pilots;
    const send = (type: string) => page.dispatchEvent('body', type, { key, code: 'KeyW' });
    await send('keydown');
    await waitForState(page, ({ pilots }) => pilots[0].y < y - 20);
    await send('keyup');
    await waitForTicks(page, 2);
  }

  await page.keyboard.down('KeyD');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await screenReady(page, 'pause');
  const paused = await gameState(page);
  await frames(page, 3);
  expect(await gameState(page)).toMatchObject({ tick: paused.tick, paused: true });
  await clickButton(page, 'Resume');
  expect((await waitForTicks(page, 10)).pilots).toEqual(paused.pilots);
});

test('sound that is interrupted leaves the run going with a hint, and returns with the next key', async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = new Proxy(AudioContext, {
      construct: (Real, options) => (window.speakers = new Real(...options)),
    });
  });
  await openGame(page, 'mode=practice');
  const sounding = () => page.evaluate(() => window.speakers.state);
  await page.keyboard.press('KeyD');
  await expect.poll(sounding).toBe('running');
  await page.evaluate(() => window.speakers.suspend());
  await expect(page.getByText('Click for sound')).toBeVisible();
  await setBrowserLanguage(page, 'de');
  await expect(page.getByText('Für Ton klicken')).toBeVisible();
  await setBrowserLanguage(page, 'en');
  await expect(page.getByText('Click for sound')).toBeVisible();
  expect(await waitForTicks(page, 10)).toMatchObject({ paused: false });
  await page.keyboard.press('KeyD');
  await expect.poll(sounding).toBe('running');
  await expect(page.getByText('Click for sound')).toBeHidden();
});

test('an embedded page goes on without the focus, and pauses only when it is hidden', async ({ page }) => {
  await openGame(page, 'mode=practice&embedded');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect(await waitForTicks(page, 10)).toMatchObject({ paused: false });
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await screenReady(page, 'pause');
});

test('a lost WebGL context pauses the run, which comes back whole', async ({ page }) => {
  await openGame(page, 'mode=practice&effects=on&quality=fixed');
  await expect.poll(() => coloursDrawn(page)).toBeGreaterThan(300);
  const { drawCalls } = await waitForTicks(page, 10);
  const extension = await page.evaluateHandle(() =>
    document.querySelector('canvas')!.getContext('webgl2')!.getExtension('WEBGL_lose_context'),
  );
  await extension.evaluate((context) => context!.loseContext());
  await screenReady(page, 'pause');
  const hash = await page.evaluate(() => window.fourship.hash());
  await clickButton(page, 'Resume');
  await frames(page, 3);
  expect(await page.evaluate(() => window.fourship.hash())).toBe(hash);

  await extension.evaluate((context) => context!.restoreContext());
  await waitForTicks(page, 10);
  await expect.poll(() => coloursDrawn(page)).toBeGreaterThan(300);
  await waitForState(page, (state) => state.drawCalls >= drawCalls);
});

test('a browser without WebGL gets a page that says so', async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('This browser has no WebGL');
  await expectAccessible(page);
});

test('the game plays on an insecure page with its storage blocked, and says that it cannot save', async ({
  page,
  server,
}) => {
  // Loopback counts as secure, so the test's own server answers for another name.
  const home = 'http://couch.test';
  await page.route(`${home}/**`, async (route) => {
    await route.fulfill({ response: await route.fetch({ url: route.request().url().replace(home, server.url) }) });
  });
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Blocked.', 'SecurityError');
    };
  });
  await openGame(page, 'mode=mission', home);
  const secureOnly = ['randomUUID', 'subtle', 'clipboard', 'wakeLock'];
  expect(
    await page.evaluate((names) => names.filter((name) => name in crypto || name in navigator), secureOnly),
  ).toEqual([]);
  await expect(page.getByTestId('notices')).toHaveText(/^[^.]*cannot save\. You can still play\.$/);
  await page.keyboard.down('KeyD');
  await waitForState(page, ({ pilots }) => pilots[0].x > 20);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
