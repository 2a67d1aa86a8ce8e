import type { Page } from '@playwright/test';
import { openGame, screenReady, stepFrames } from './support/game.ts';
import { findClashes } from './support/layout.ts';
import { openReplays, quitToTitle } from './support/replays.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

const setBrowserLanguage = (page: Page, tag: string) =>
  page.evaluate((wanted) => {
    Object.defineProperty(navigator, 'languages', { value: [wanted], configurable: true });
    dispatchEvent(new Event('languagechange'));
  }, tag);

test('two thumbs choose a phrase on the couch, and the replay says it again', async ({ page }) => {
  await openGame(page, 'mode=mission&seed=1&bots=1');
  const ping = (await page.getByRole('button', { name: 'Ping' }).boundingBox())!;
  const notch = { top: 0, right: 0, bottom: 0, left: 0 };
  expect(await findClashes(page, '.hud-radar, .hud-row, .touch-stick, .touch-button', notch)).toEqual([]);
  const screen = await page.context().newCDPSession(page);
  const left = { id: 0, x: ping.x + ping.width / 2, y: ping.y + ping.height / 2 };
  const right = (x: number) => ({ id: 1, x, y: 200 });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [left] });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [left, right(600)] });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [left, right(540)] });
  await expect(page.getByTestId('wheel-1').locator('[data-chosen]')).toHaveText('Wait');
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(page.getByTestId('call-1')).toHaveText('P1 Wait');
  await expect(page.getByTestId('wheel-1')).not.toBeAttached();

  await page.evaluate(() => (window.timeStands = true));
  await setBrowserLanguage(page, 'de');
  await expect(page.getByTestId('call-1')).toHaveText('P1 Warte');
  await setBrowserLanguage(page, 'en');
  await page.evaluate(() => (window.timeStands = false));

  await stepFrames(page, 360);
  await expect(page.getByTestId('call-1')).not.toBeAttached();
  await quitToTitle(page);
  await (
    await openReplays(page)
  )
    .first()
    .getByRole('button', { name: /^Watch/ })
    .waitFor();
  await screenReady(page);
  await page.getByRole('button', { name: /^Watch/ }).click();
  await expect(page.getByTestId('call-1')).toHaveText('P1 Wait');
});
