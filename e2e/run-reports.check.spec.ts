import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openTab, publish, readRoute, signIn, test } from './support/console.ts';
import { expectAccessible, openGame, screenReady } from './support/game.ts';
import { DIST } from './support/server.ts';
import { hostStatically } from './support/static-site.ts';
import { expect } from './support/test.ts';

/** A pilot who sits still is lost in seconds. */
const DEADLY = {
  'Pilot.HEALTH': 40,
  'Pilot.DAMAGE_TAKEN': 5,
  'Enemy.DAMAGE': 5,
  'Enemy.SPEED': 2,
  'Enemy.HEALTH': 10,
  'Waves.CROWD': 4,
  'Waves.ENTRY_DISTANCE': 400,
};

test('a lost run reaches the Runs tab, until the player switches reports off', async ({ page, own }) => {
  async function loseRun() {
    await openGame(page, 'mode=mission&seed=1');
    await screenReady(page, 'results');
  }
  await page.setViewportSize({ width: 640, height: 360 });
  await publish(own, DEADLY);
  await loseRun();
  const pilot = { hull: expect.stringMatching(/./), level: 1, weapons: [{ id: expect.any(String), level: 1 }] };
  await expect
    .poll(() => readRoute(own, '/api/runs'))
    .toEqual([
      {
        mode: 'mission',
        pilotCount: 1,
        pilots: [pilot],
        ticks: expect.any(Number),
        outcome: 'lost',
        revision: 1,
        bots: false,
        picks: { weapon: [expect.any(String)], hull: [expect.any(String)], sector: ['open'], heat: ['0'] },
        figures: { level: 1, kills: expect.any(Number), objectives: 0 },
        stage: 'horde',
        at: expect.any(String),
      },
    ]);

  await openGame(page, 'mode=practice');
  await page.keyboard.press('Escape');
  await screenReady(page, 'pause');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Run reports' }).click();
  await expect(page.getByLabel('Send run reports')).toBeChecked();
  await page.getByLabel('Send run reports').uncheck();
  await expectAccessible(page);
  await loseRun();

  await signIn(page, own);
  await openTab(page, 'Runs');
  await expect(page.getByRole('region', { name: 'Latest runs' }).getByRole('row')).toHaveText([/Ended/, /missionlost/]);
});

test('a game on another origin reports its player, an uncaught error and a closed tab', async ({
  browser,
  page,
  own,
}) => {
  const folder = test.info().outputPath('site');
  const html = readFileSync(join(DIST, 'game/index.html'), 'utf8');
  cpSync(join(DIST, 'game'), folder, { recursive: true });
  // The tag stands in for `--server`, and saves making a build.
  const tag = `<meta name="fourship-server" content="${own.url}/">`;
  writeFileSync(join(folder, 'index.html'), html.replace('</head>', `${tag}</head>`));
  const site = await hostStatically(folder);
  // The test's own context would fail it for the error.
  const context = await browser.newContext();
  const game = await context.newPage();
  await openGame(game, 'mode=mission', site.url);
  await game.evaluate(() => {
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (draw) => {
      window.requestAnimationFrame = request;
      requestAnimationFrame(draw);
      throw new RangeError(`No frame at ${location.href}`);
    };
  });
  await expect.poll(() => readRoute(own, '/api/errors')).toHaveLength(1);
  await game.close();
  await expect.poll(() => readRoute(own, '/api/runs/all')).toMatchObject([{ outcome: 'quit' }]);
  await context.close();
  site.stop();

  await signIn(page, own);
  await openTab(page, 'Players');
  await expect(page.getByRole('definition').first()).toHaveText('1 1 new');
  await openTab(page, 'Errors');
  await page.getByText('RangeError: No frame at <address>').click();
  await expect(page.getByRole('listitem').first()).toContainText(
    /loop\/frame-loop\.ts:\d+:\d+requestAnimationFrame\(drawFrame\);/,
  );
  await expect(page.getByRole('rowheader')).toHaveText(/fourship-build" content="(\w+)/.exec(html)![1]);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.getByText('No errors.')).toBeVisible();
});
