import type { Page } from '@playwright/test';
import { startRoom } from './support/flying.ts';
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
import { clickButton, summonLevelUp } from './support/menus.ts';
import { fakePads } from './support/pads.ts';
import { expect, test } from './support/test.ts';

/** From flight: changes settings by their labels, and leaves the pause menu open. */
async function choose(page: Page, choices: Record<string, string | true>) {
  await page.keyboard.press('Escape');
  await clickButton(page, 'Settings');
  await screenReady(page, 'settings');
  for (const [name, choice] of Object.entries(choices)) {
    if (choice === true) await page.getByRole('switch', { name }).dispatchEvent('click');
    else await page.getByRole('combobox', { name }).selectOption({ label: choice });
  }
  // The code that acts on them is fetched at the first change, and marks the page once it is in force.
  await expect(page.locator('html')).toHaveAttribute('data-hand');
  await clickButton(page, 'Back');
  await screenReady(page, 'pause');
}

const inFlight = (page: Page) => waitForState(page, ({ screen, paused }) => screen === null && !paused);
const shipOf = async (page: Page) => (await gameState(page)).pilots[0];

test('the left half of a pad flies, pauses, goes back and takes a card, and then the right stick flies', async ({
  page,
}) => {
  const pads = await fakePads(page);
  await openGame(page, 'mode=practice');
  await pads.plug(0);
  await choose(page, { 'Play with': 'Left hand' });
  await expect(page.locator('html')).toHaveAttribute('data-hand', 'left');
  await pads.press(0, 'Left');
  await inFlight(page);
  await pads.press(0, 'LB');
  await stepUntil(page, ({ pilots }) => Math.hypot(pilots[0].x, pilots[0].y) > 80);

  await pads.press(0, 'Back');
  await expect(page.getByTestId('controls-help')).toHaveText('Left stick MoveLB WarpLT DecoyL3 Reload');
  await summonLevelUp(page);
  await pads.press(0, 'Back');
  await screenReady(page, 'level-up');
  await pads.press(0, 'Down');
  await inFlight(page);

  await choose(page, { 'Play with': 'Right hand' });
  await pads.press(0, 'B');
  await inFlight(page);
  const { y } = await shipOf(page);
  await pads.aim(0, 0, 1);
  await stepUntil(page, ({ pilots }) => pilots[0].y > y + 50);
});

test('either side of the keyboard pauses and takes a card, and a toggle holds the ping wheel open', async ({
  page,
}) => {
  await openGame(page, 'mode=practice&bots=1');
  for (const [side, pause, confirm] of [
    ['Left hand', 'Escape', 'KeyE'],
    ['Right hand', 'Backspace', 'Enter'],
  ]) {
    await choose(page, { 'Play with': side });
    await expect(page.locator('html')).toHaveAttribute('data-hand', side === 'Left hand' ? 'left' : 'right');
    await summonLevelUp(page);
    await page.keyboard.press(pause);
    await screenReady(page, 'level-up');
    await page.keyboard.press(confirm);
    await inFlight(page);
  }

  await choose(page, { 'Press once in place of holding': true });
  await page.keyboard.press('Backspace');
  await inFlight(page);
  await stepFrames(page, 130);
  await page.keyboard.press('Comma');
  await expect(page.getByTestId('wheel-1')).toBeAttached();
  await expect(page.getByTestId('cues')).toHaveText('P1: Ping is on');
  await page.keyboard.press('Comma');
  await expect(page.getByTestId('wheel-1')).not.toBeAttached();
});

test('a lone pilot is told which control is toggled on, and not that they are reviving', async ({ page }) => {
  await openGame(page, 'mode=practice');
  await choose(page, { 'Press once in place of holding': true });
  await page.keyboard.press('Escape');
  await inFlight(page);
  await page.keyboard.press('KeyE');
  await expect(page.getByTestId('cues')).toHaveText('P1: E is on');
});

test('a mouse alone flies, stops, warps and pauses', async ({ page }) => {
  await openGame(page, 'mode=practice');
  await choose(page, { 'Play with': 'Mouse alone' });
  await expect(page.getByTestId('controls-help')).toContainText('Mouse MoveLeft click WarpRight click Decoy');
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.mouse.move(200, 270);
  await stepUntil(page, ({ pilots }) => pilots[0].x < -100);

  const pause = page.getByRole('button', { name: 'Pause' });
  await pause.hover();
  const rested = (await stepFrames(page, 60)).pilots[0];
  expect((await stepFrames(page, 30)).pilots[0].x).toBeCloseTo(rested.x, 0);

  await page.evaluate(() => (window.timeStands = true));
  await page.mouse.click(800, 270);
  // Flying alone covers under 100 units in this time.
  expect((await stepFrames(page, 15)).pilots[0].x).toBeGreaterThan(rested.x + 150);
  await page.evaluate(() => (window.timeStands = false));
  await pause.click();
  await screenReady(page, 'pause');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('one thumb steers from its own side, where all of its buttons are', async ({ page }) => {
    await openGame(page, 'mode=practice&bots=1');
    await choose(page, { 'Play with': 'Right hand' });
    await page.getByRole('button', { name: 'Resume' }).tap();
    await expect(page.locator('.touch-button:visible')).toHaveCount(4);
    for (const button of await page.locator('.touch-button').all())
      expect((await button.boundingBox())!.x).toBeGreaterThan(390 / 2);
    const parts = '.hud-bars, .hud-radar, .hud-row, .touch-stick, .touch-button, .touch-pause';
    expect(await findClashes(page, parts, { top: 0, right: 0, bottom: 0, left: 0 })).toEqual([]);
    const screen = await page.context().newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 300, y: 800 }] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 300, y: 740 }] });
    await stepUntil(page, ({ pilots }) => pilots[0].y < -60);
  });
});

test('speed, palette and contrast outlast a reload, and a room goes at full speed', async ({ page }) => {
  await openGame(page, 'mode=practice');
  await choose(page, { 'Game speed': '50%', Colours: 'Deuteranopia', Contrast: 'High' });
  await expect(page.locator('html')).toHaveAttribute('data-contrast', 'high');
  await expectAccessible(page);

  await openGame(page, 'mode=practice');
  await expect(page.locator('html')).toHaveCSS('--p2', 'rgb(115 115 255 / 1)');
  await page.evaluate(() => (window.timeStands = true));
  const { tick } = await stepFrames(page, 1);
  expect(Math.abs((await stepFrames(page, 300)).tick - tick - 150)).toBeLessThanOrEqual(1);
  await expect(page.getByTestId('cues')).toHaveText('Speed 50%');

  await openGame(page);
  await startRoom(page);
  await expect(page.getByTestId('cues')).toBeAttached();
  await expect(page.getByTestId('cues')).toBeEmpty();
});
