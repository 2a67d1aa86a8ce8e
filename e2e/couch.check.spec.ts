import type { Page } from '@playwright/test';
import { expectAccessible, gameState, openGame, screenReady, waitForState, waitForTicks } from './support/game.ts';
import { clickButton, summonLevelUp } from './support/menus.ts';
import { fakePads } from './support/pads.ts';
import { fourship } from './support/server.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 640, height: 360 } });

/** Which way each pilot moves over the next few ticks: −1, 0 or 1 on each axis. */
async function headings(page: Page) {
  const before = await waitForTicks(page, 2);
  const after = await waitForTicks(page, 3);
  return after.pilots.map(({ x, y }, at) => [Math.sign(x - before.pilots[at].x), Math.sign(y - before.pilots[at].y)]);
}

const STILL = [0, 0];

test('four pads join, fly apart, refuse a fifth, reclaim P3 and take four chained level-ups', async ({ page }) => {
  const pads = await fakePads(page);
  await openGame(page, 'mode=practice&seed=1');
  for (const index of [0, 1, 2, 3, 4]) {
    await pads.plug(index);
    await pads.press(index, 'A');
  }
  await expect(page.getByTestId('notices')).toContainText('The crew is full');
  const { pilots } = await waitForState(page, (state) => state.pilots.length === 4);
  expect(pilots.map(({ x, y }) => [x - pilots[0].x, y - pilots[0].y])).toEqual([STILL, [70, 0], [-70, 0], [0, 70]]);

  const ways = [
    [0, -1],
    [1, 0],
    [-1, 0],
    [0, 1],
    [1, 1],
  ];
  for (const [index, [x, y]] of ways.entries()) {
    await pads.tilt(index, x * 0.35, y * 0.35);
    expect(await headings(page)).toEqual([0, 1, 2, 3].map((slot) => (slot === index ? [x, y] : STILL)));
    await pads.tilt(index, 0, 0);
  }

  await pads.tilt(2, 0.35, 0);
  await pads.unplug(2);
  await pads.plug(2);
  await pads.tilt(2, 0, 0.35);
  expect(await headings(page)).toEqual([STILL, STILL, STILL, STILL]);
  await pads.press(2, 'A');
  expect(await headings(page)).toEqual([STILL, STILL, [0, 1], STILL]);
  await pads.tilt(2, 0, 0);

  // Each pauses and summons their own, and all four arrive in one frame, as the run never resumes in between.
  for (const index of [3, 2, 1, 0]) {
    await page.evaluate((pad) => {
      const { buttons } = window.fakePads.pads[pad]!;
      const paused = document.querySelector('[data-testid=pause]');
      if (paused) dispatchEvent(new KeyboardEvent('keydown', { code: 'Escape' }));
      buttons[9] = 1;
    }, index);
    await expect(page.getByTestId('pause').getByTestId(`pilot-${index + 1}`)).toBeVisible();
    await pads.release(index, 'Start');
    await summonLevelUp(page);
  }
  await pads.press(0, 'Start');

  const offers = page.getByTestId('level-up').locator('.offer');
  await screenReady(page, 'level-up');
  for (const [picked, index] of [2, 0, 3].entries()) {
    await expect(offers).toHaveCount(4 - picked);
    // The second press finds no cards of that pad's own, and takes nobody else's.
    for (let presses = 0; presses < 2; presses++) await pads.press(index, 'A');
    await expect(page.getByTestId(`offer-${index + 1}`)).toBeHidden();
    expect(await waitForTicks(page, 3)).toMatchObject({ paused: true });
  }
  await expect(offers).toHaveCount(1);
  await pads.press(1, 'A');
  await waitForState(page, ({ paused, screen }) => !paused && screen === null);
});

test('one pilot plays from the title to the results by keyboard, and again with one press', async ({ page }) => {
  const listed: { key: string; max: number }[] = JSON.parse(fourship(['tunables', 'list', '--json']).stdout);
  const harsh = listed.filter(({ key }) => /^(Pilot.DAMAGE_TAKEN|Enemy.(DAMAGE|HEALTH|SPEED))$/.test(key));
  let published = { revision: 0, values: {} };
  await page.route('**/api/tunables', (route) => route.fulfill({ json: published }));

  await openGame(page);
  await expect(page.getByRole('button', { name: 'Play' })).toBeFocused();
  for (const screen of ['title', 'play']) {
    await screenReady(page, screen);
    await expectAccessible(page);
    await page.keyboard.press('Enter');
  }
  await waitForState(page, ({ tick }) => tick > 0);
  await page.keyboard.down('KeyD');
  await page.keyboard.down('ArrowUp');
  expect(await headings(page)).toEqual([[1, -1]]);
  await page.keyboard.up('KeyD');
  await page.keyboard.up('ArrowUp');

  // Published in the middle of the run, so that a ship which sits still is soon lost.
  published = { revision: 1, values: Object.fromEntries(harsh.map(({ key, max }) => [key, max])) };
  while ((await waitForState(page, ({ screen }) => screen !== null, 200_000)).screen === 'level-up') {
    await screenReady(page);
    if ((await gameState(page)).screen === 'level-up') await page.keyboard.press('Enter');
    await waitForTicks(page, 0);
  }
  await screenReady(page, 'results');
  await expect(page.getByTestId('results').getByTestId('pilot-1').getByRole('row').nth(1)).toContainText(/\d/);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await waitForState(page, ({ outcome, screen }) => outcome === 'running' && screen === null);
});

test('the pause menu adds a keyboard pilot and a bot, moves a pilot to a pad and lets one leave', async ({ page }) => {
  const pads = await fakePads(page);
  await openGame(page, 'mode=practice');
  await page.keyboard.press('Escape');
  await screenReady(page, 'pause');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await clickButton(page, 'Resume');
  await waitForState(page, ({ pilots }) => pilots.length === 2);
  await page.keyboard.down('KeyW');
  await page.keyboard.down('ArrowDown');
  expect(await headings(page)).toEqual([
    [0, -1],
    [0, 1],
  ]);
  await page.keyboard.up('KeyW');
  await page.keyboard.up('ArrowDown');

  await page.keyboard.press('Escape');
  await summonLevelUp(page);
  await clickButton(page, 'Resume');
  await screenReady(page, 'level-up');
  await page.keyboard.press('Enter');
  expect(await waitForTicks(page, 3)).toMatchObject({ screen: 'level-up' });
  await page.keyboard.press('KeyE');
  await waitForState(page, ({ screen }) => screen === null);

  await page.keyboard.press('Escape');
  await clickButton(page, 'Add bot wingman');
  await expectAccessible(page);
  await clickButton(page, 'Crew and devices');
  await screenReady(page, 'crew');
  await expectAccessible(page);
  await clickButton(page, 'Change device of P2');
  await screenReady(page, 'device');
  await expectAccessible(page);
  await pads.plug(1);
  await pads.press(1, 'A');
  await clickButton(page, 'Leave as P1');
  for (const screen of ['crew', 'pause']) {
    await screenReady(page, screen);
    await pads.press(1, 'B');
  }
  await waitForState(page, ({ pilots }) => pilots.map(({ slot }) => slot).join() === '1,2');
  await pads.tilt(1, 1, 0);
  expect((await headings(page))[0][0]).toBe(1);
});
