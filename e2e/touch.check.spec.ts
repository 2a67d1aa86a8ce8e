import type { Locator } from '@playwright/test';
import {
  expectAccessible,
  gameState,
  openGame,
  screenReady,
  stepFrames,
  stepUntil,
  waitForState,
} from './support/game.ts';
import { findClashes } from './support/layout.ts';
import { clickButton, summonHorde, summonLevelUp } from './support/menus.ts';
import { fakePads } from './support/pads.ts';
import { noteBuzzes } from './support/phones.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

const ON_ITS_SIDE = { top: 0, right: 47, bottom: 21, left: 47 };
const UPRIGHT = { top: 47, right: 0, bottom: 34, left: 0 };
const CONTROLS = '.touch-stick, .touch-button, .touch-pause';
const IN_FLIGHT = `${CONTROLS}, .hud-bars, .hud-radar, .hud-status, .hud-row`;
const IN_A_MENU = '.screen[data-ready] :is(h1, button, .crew-strip li)';

test('a run by touch: two thumbs, a warp, a card, a turn of the phone and a crew of four', async ({ page }) => {
  const screen = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: number[][]) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  const tap = async (name: string) => {
    const { x, y, width, height } = (await page.getByRole('button', { name, exact: true }).boundingBox())!;
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  /** With the left thumb down throughout, as it is in a fight. */
  const tapBesideThumb = async (button: Locator) => {
    const { x, y, width, height } = (await button.boundingBox())!;
    const [thumb, finger] = [
      { id: 0, x: 60, y: 300 },
      { id: 1, x: x + width / 2, y: y + height / 2 },
    ];
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [thumb] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [thumb, finger] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [finger] });
    await touch('touchEnd');
  };

  const pads = await fakePads(page);
  const controlsShown = page.locator(CONTROLS).filter({ visible: true });
  await openGame(page);
  await screen.send('Emulation.setSafeAreaInsetsOverride', { insets: ON_ITS_SIDE });
  expect(await findClashes(page, IN_A_MENU, ON_ITS_SIDE)).toEqual([]);
  await tap('Play');
  await screenReady(page, 'play');
  for (const name of ['Practice', 'Launch']) await tap(name);
  const start = (await waitForState(page, ({ tick }) => tick > 0)).pilots[0];
  await expect(page.getByTestId('weapons-1')).toBeVisible();
  await expect(controlsShown).toHaveCount(5);
  expect(await findClashes(page, IN_FLIGHT, ON_ITS_SIDE)).toEqual([]);

  await touch('touchStart', [250, 200], [560, 200]);
  await touch('touchMove', [280, 200], [560, 150]);
  await waitForState(page, ({ pilots }) => pilots[0].x > start.x + 30 && pilots[0].y === start.y);
  await touch('touchEnd');
  const [stopped] = (await stepFrames(page, 10)).pilots;
  expect((await stepFrames(page, 5)).pilots).toEqual([stopped]);
  await tap('Warp');
  await waitForState(page, ({ pilots: [{ x, y }] }) => Math.hypot(x - stopped.x, y - stopped.y) > 40);
  await expectAccessible(page);

  await tap('Pause');
  await pads.plug(0);
  await pads.press(0, 'A');
  await expect(page.locator('html')).toHaveAttribute('data-input', 'touch');
  await screenReady(page, 'pause');
  expect(await findClashes(page, IN_A_MENU, ON_ITS_SIDE)).toEqual([]);
  await tap('Resume');
  await expect(page.getByTestId('weapons-2')).toBeVisible();
  expect(await findClashes(page, IN_FLIGHT, ON_ITS_SIDE)).toEqual([]);

  await tapBesideThumb(page.getByRole('button', { name: 'Pause', exact: true }));
  await summonLevelUp(page);
  for (const name of ['Add bot wingman', 'Add bot wingman', 'Resume']) {
    await screenReady(page, 'pause');
    await tap(name);
  }
  await screenReady(page, 'level-up');
  await tapBesideThumb(page.getByTestId('level-up').getByRole('button').first());
  await waitForState(page, ({ screen, paused, pilots }) => screen === null && !paused && pilots.length === 4);
  await expect(controlsShown).toHaveCount(7);
  expect(await findClashes(page, IN_FLIGHT, ON_ITS_SIDE)).toEqual([]);

  await page.setViewportSize({ width: 390, height: 844 });
  await screen.send('Emulation.setSafeAreaInsetsOverride', { insets: UPRIGHT });
  await stepFrames(page, 1);
  expect(await findClashes(page, IN_FLIGHT, UPRIGHT)).toEqual([]);
  const [{ y }] = (await gameState(page)).pilots;
  await touch('touchStart', [100, 700]);
  await touch('touchMove', [100, 650]);
  await waitForState(page, ({ pilots }) => pilots[0].y < y - 20);
});

test('a phone that is flown by touch vibrates on a hit, and not before', async ({ page }) => {
  await noteBuzzes(page);
  await openGame(page, 'mode=practice&seed=1');
  await page.getByRole('button', { name: 'Pause' }).tap();
  await screenReady(page, 'pause');
  await summonHorde(page);
  const [{ hp }] = (await gameState(page)).pilots;
  expect(await page.evaluate(() => window.buzzes)).toEqual([]);
  await clickButton(page, 'Resume');
  await stepUntil(page, ({ pilots }) => pilots[0].hp < hp);
  expect(await page.evaluate(() => Math.max(...window.buzzes))).toBeGreaterThan(50);
});
