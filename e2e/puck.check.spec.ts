import { npm, output } from '../tools/run-program.ts';
import { temporaryFolder } from '../tools/testing/workspace-copy.fixture.ts';
import { openGame, screenReady, stepUntil } from './support/game.ts';
import { findClashes } from './support/layout.ts';
import { fakePads } from './support/pads.ts';
import { openReplays } from './support/replays.ts';
import { startServer } from './support/server.ts';
import { test as base, expect } from './support/test.ts';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  baseURL: async ({}, use) => {
    const { folder: dist, remove } = temporaryFolder();
    output(npm('exec', '-w', 'fourship-plugin-puck', '--', 'fourship-scripts', 'build', '--out', dist));
    const server = await startServer({ dist });
    await use(server.url);
    await server.stop();
    remove();
  },
});

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test('Puck is played to its end by thumb and pad against bots, and its replay ends the same way', async ({ page }) => {
  const pads = await fakePads(page);
  const hash = () => page.evaluate(() => window.fourship.hash());
  await openGame(page, 'mode=puck&seed=3');
  await expect(page).toHaveTitle('Puck');
  await expect(page.getByTestId('standings')).toContainText('P4 bot');
  const parts = '.standing, .touch-stick, .touch-button, .touch-pause';
  expect(await findClashes(page, parts, { top: 0, right: 0, bottom: 0, left: 0 })).toEqual([]);

  const screen = await page.context().newCDPSession(page);
  const thumb = (type: 'touchStart' | 'touchMove' | 'touchEnd', x?: number) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: x ? [{ x, y: 700 }] : [] });
  await thumb('touchStart', 150);
  await thumb('touchMove', 90);
  await stepUntil(page, ({ pilots }) => pilots[0].x < -200);
  await thumb('touchEnd');

  await pads.plug(0);
  await pads.press(0, 'A');
  await expect(page.getByTestId('standings'), "the pad takes a bot's seat").not.toContainText('P2 bot');
  await pads.tilt(0, 1, 0);
  await stepUntil(page, ({ pilots }) => pilots[1].x > 200);
  await pads.tilt(0, -1, 0);
  await stepUntil(page, ({ pilots }) => pilots[1].x < -200);
  await pads.tilt(0, 0, 0);
  await stepUntil(page, ({ screen }) => screen === 'results', 20);
  await expect(page.getByTestId('results').getByRole('heading', { level: 1 })).toHaveText(/^P\d wins$/);
  expect(await pads.rumbles()).toContain(0);

  const played = await hash();
  const rows = await openReplays(page);
  await screenReady(page);
  await rows.first().getByRole('button', { name: 'Watch' }).click();
  await expect(page.getByTestId('replay-viewer')).toBeVisible();
  await stepUntil(page, ({ outcome }) => outcome !== 'running', 20);
  expect(await hash()).toBe(played);
});
