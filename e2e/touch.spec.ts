import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../tools/paths.ts';
import { openGame, screenReady, stepUntil } from './support/game.ts';
import { findClashes } from './support/layout.ts';
import { drop } from './support/replays.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

const NO_NOTCH = { top: 0, right: 0, bottom: 0, left: 0 };
const PANELS = '.hud-bars, .hud-radar, .hud-status, .hud-row';

test('a thumb flies clear of the HUD, a tap after its flick counts, and a keyboard pilot is offered only once there are keys', async ({
  page,
}) => {
  await openGame(page, 'mode=practice');
  await expect(page.getByTestId('weapons-1')).toBeVisible();
  expect(await findClashes(page, `${PANELS}, .touch-stick, .touch-button, .touch-pause`, NO_NOTCH)).toEqual([]);
  const screen = await page.context().newCDPSession(page);
  // Stamped a hundredth of a second apart, so that it is a flick however slow this machine is.
  let timestamp = Date.now() / 1000;
  const thumb = (type: 'touchStart' | 'touchMove' | 'touchEnd', y?: number) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: y ? [{ x: 100, y }] : [],
      timestamp: (timestamp += 0.01),
    });
  await thumb('touchStart', 700);
  for (const y of [670, 640, 610, 580]) await thumb('touchMove', y);
  await stepUntil(page, ({ pilots }) => pilots[0].y < -20);
  await thumb('touchEnd');

  await page.getByRole('button', { name: 'Pause' }).tap();
  await screenReady(page, 'pause');
  const addKeys = page.getByRole('button', { name: 'Add keyboard pilot' });
  await expect(addKeys).toBeHidden();
  await page.keyboard.press('ArrowDown');
  await expect(addKeys).toBeVisible();
});

test('over a replay, the HUD’s rows stand on the transport and leave the middle to the picture', async ({ page }) => {
  await openGame(page);
  await drop(
    page,
    'run.fsreplay',
    readFileSync(join(ROOT, 'packages/plugin-replay/samples/golden-four-pilots.fsreplay')),
  );
  await expect(page.getByTestId('replay-viewer')).toBeVisible();
  await expect(page.getByTestId('weapons-1')).toBeVisible();
  expect(await findClashes(page, `${PANELS}, .replay-transport:not([data-tucked])`, NO_NOTCH)).toEqual([]);
  expect((await page.locator('.hud-rows').boundingBox())!.y).toBeGreaterThan(844 / 2);
});
