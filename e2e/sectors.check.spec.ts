import { openEverything } from './support/career.ts';
import { gameState, openGame, stepUntil, waitForState } from './support/game.ts';
import { fromTitle } from './support/menus.ts';
import { button, createRoom } from './support/online.ts';
import { expect, test } from './support/test.ts';
import { fourship } from './support/server.ts';
import type { Page } from '@playwright/test';

/** The sectors whose layers the page fetches from now on. */
function watchDownloads(page: Page) {
  const fetched: string[] = [];
  page.on('request', (request) =>
    fetched.push(...(/(belt|derelict|nebula|star|guests)(?=-layer)/.exec(request.url())?.slice(1) ?? [])),
  );
  return fetched;
}

test('a sector chosen with the keys is remembered, fetched alone, named in the results and kept by Play again', async ({
  page,
}) => {
  await openEverything(page);
  const fetched = watchDownloads(page);
  await openGame(page);
  await button(page, 'Play').click();
  await button(page, 'Open space').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Asteroid belt')).toHaveAttribute('aria-pressed', 'true');

  await openGame(page);
  expect(fetched).toEqual([]);
  await fromTitle(page, 'Mission');
  for (let run = 0; run < 2; run++) {
    await waitForState(page, ({ outcome, tick }) => outcome === 'running' && tick > 0);
    while ((await stepUntil(page, ({ screen }) => screen !== null, 10)).screen === 'level-up') {
      await page.locator('.screen[data-ready] .card').first().click();
      await waitForState(page, ({ paused }) => !paused);
    }
    await expect(page.getByTestId('sector')).toHaveText('Asteroid belt');
    if (run === 0) await button(page, 'Play again').click();
  }
  expect(fetched).toEqual(['belt']);
});

test('each sector that the address names is drawn, and an unknown one is explained', async ({ page }) => {
  await page.setViewportSize({ width: 480, height: 270 });
  const errors: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  for (const sector of ['belt', 'derelict', 'nebula', 'star']) {
    const fetched = watchDownloads(page);
    await openGame(page, `mode=mission&sector=${sector}&seed=1&effects=off`);
    await waitForState(page, ({ tick, drawCalls }) => tick > 5 && drawCalls > 0);
    expect([fetched, errors]).toEqual([[sector], []]);
    expect((await gameState(page)).drawCalls).toBeLessThanOrEqual(30);
  }
  await openGame(page, 'mode=mission&sector=moon');
  await expect(
    page.getByText('There is no sector "moon" to fly in. Choose from: open, belt, derelict, nebula, star.'),
  ).toBeVisible();
  await expect(page.getByTestId('title')).toBeVisible();
});

test("a room's host chooses its sector", async ({ page }) => {
  await openEverything(page);
  const fetched = watchDownloads(page);
  await createRoom(page);
  await button(page, 'Sector: Open space').click();
  await expect(button(page, 'Sector: Asteroid belt')).toBeVisible();
  await button(page, 'Start').click();
  await waitForState(page, ({ tick }) => tick > 30);
  expect(fetched).toEqual(['belt']);
});

test('the command flies a sector and names it, or says which there are', () => {
  expect(JSON.parse(fourship(['sim', '--sector', 'star', '--ticks', '60', '--json']).stdout)).toMatchObject({
    sector: 'star',
  });
  const refused = fourship(['soak', '--sector', 'moon']);
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('There is no sector "moon"')]);
});
