import type { Page } from '@playwright/test';
import { plugins } from '../packages/plugin-hotseat/src/sim/match/match.fixture.ts';
import { createMatch } from '../packages/plugin-hotseat/src/sim/match/match.ts';
import { readSeats } from '../packages/plugin-hotseat/src/sim/match/seats.ts';
import { standingsAfter } from '../packages/plugin-hotseat/src/sim/match/standings.ts';
import { gameState, openGame, screenReady } from './support/game.ts';
import { litPixels, press, runUntilScreen, takeDevice, takeFrames } from './support/hotseat.ts';
import { fromTitle } from './support/menus.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 640, height: 360 } });

const NAMES = ['<i>Ada</i> &amp;', 'مريم 小明'];
const sameSized = createMatch(plugins, { seed: 1, seats: readSeats('A,B,ai', 1), quick: true });
const SIZE = standingsAfter(sameSized, 0).sector.size;
/** Sensor range, and a cell and a wreck's mark at its edge. */
const REACH = sameSized.rules.tunables['Hotseat.SENSOR_RANGE'] + 260;

/** The minimap's screenshot is lit around this seat's ship, which has not moved, and nowhere else. */
async function expectOnlyOwnArea(page: Page) {
  const [pilot] = (await gameState(page)).pilots;
  await expect(page.getByTestId('sortie')).toBeVisible();
  const inside = (share: number) => share > 0.04 && share < 0.96;
  const lit = (await litPixels(page, await page.getByTestId('minimap').screenshot())).filter((at) => at.every(inside));
  const gaps = lit.map(([x, y]) => Math.hypot((x - 0.5) * SIZE - pilot.x, (y - 0.5) * SIZE - pilot.y));
  expect(gaps.length).toBeGreaterThan(100);
  expect(Math.max(...gaps)).toBeLessThan(REACH);
  return pilot;
}

async function expectNothingBehindHandoff(page: Page) {
  await screenReady(page, 'hotseat.handoff');
  await expect(page.locator('.game-hud > *')).toHaveCount(0);
  const cover = page.locator('.screen');
  await cover.evaluate(({ style }) => style.setProperty('opacity', '0'));
  expect((await litPixels(page, await page.screenshot())).length).toBe(0);
  await cover.evaluate(({ style }) => style.removeProperty('opacity'));
}

/** Frames drawn by hand take no real time, so saves that have begun need waiting for. A read queues behind them. */
function writesToLand(page: Page) {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('fourship'));
    await result(database.transaction('saved').objectStore('saved').count());
    database.close();
  });
}

/** Lets the sortie run out, taking the first card of each offer. */
async function finishSortie(page: Page) {
  while ((await runUntilScreen(page, 'hotseat.debrief', 'level-up')) !== 'hotseat.debrief') {
    await screenReady(page);
    await page.keyboard.press('Enter');
    await page.evaluate(() => window.reel.draw(50));
  }
}

test('two people and an AI play from setup to podium, with a reload in the middle', async ({ page }) => {
  await takeFrames(page);
  await openGame(page, 'effects=off');
  await fromTitle(page, 'Hotseat');
  await page.getByLabel('Name of seat 1').fill(NAMES[0]);
  await page.getByLabel('Name of seat 2').fill(NAMES[0].toUpperCase());
  await expect(page.getByRole('button', { name: 'Two-minute match' })).toBeDisabled();
  await page.getByLabel('Name of seat 2').fill(NAMES[1]);
  await press(page, 'setup', 'Add a seat');
  const callsign = await page.getByLabel('Name of seat 3').inputValue();
  await press(page, 'setup', 'Two-minute match');

  await screenReady(page, 'hotseat.order');
  const order = await page.locator('.screen bdi').allTextContents();
  expect(order.toSorted()).toEqual([...NAMES, callsign].toSorted());
  const [first, second] = order.filter((name) => name !== callsign);
  await press(page, 'order', 'Begin');
  for (const name of [first, second]) {
    await takeDevice(page, name, 'hotseat.opening');
    for (let step = 0; step < 3; step++) await press(page, 'opening', /./);
    await press(page, 'opening', 'Confirm');
  }

  await runUntilScreen(page, 'hotseat.handoff');
  await takeDevice(page, first);
  const firstStart = await expectOnlyOwnArea(page);
  await page.keyboard.down(firstStart.x > 0 ? 'KeyA' : 'KeyD');
  await page.evaluate(() => [1, 2, 3, 4, 5, 6].forEach(() => window.reel.draw(250)));
  await page.keyboard.up(firstStart.x > 0 ? 'KeyA' : 'KeyD');
  const before = await gameState(page);
  expect(Math.abs(before.pilots[0].x - firstStart.x)).toBeGreaterThan(100);

  await writesToLand(page);
  await page.reload();
  await expectNothingBehindHandoff(page);
  await takeDevice(page, first);
  const after = await gameState(page);
  expect(before.tick - after.tick).toBeLessThanOrEqual(60);
  expect(Math.abs(after.pilots[0].x - firstStart.x)).toBeGreaterThan(30);
  await finishSortie(page);

  await runUntilScreen(page, 'hotseat.handoff');
  await expectNothingBehindHandoff(page);
  await takeDevice(page, second);
  await expect(page.getByTestId('sortie')).toContainText(second);
  expect(await expectOnlyOwnArea(page)).not.toMatchObject({ x: firstStart.x, y: firstStart.y });

  await page.goto(`${page.url()}&autopilot`);
  await screenReady(page, 'hotseat.handoff');
  await runUntilScreen(page, 'hotseat.scoreboard');
  await expect(page.getByTestId('scoreboard').getByRole('listitem')).toHaveCount(3);
  await runUntilScreen(page, 'hotseat.podium');
  await screenReady(page, 'hotseat.podium');
  expect((await page.locator('.screen ol bdi').allTextContents()).toSorted()).toEqual(order.toSorted());
});
