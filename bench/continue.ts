// How long Continue takes in the fourteenth minute. After a build: npx tsx bench/continue.ts
import { chromium, type Page } from '@playwright/test';
import { gameState, openGame, waitForState } from '../e2e/support/game.ts';
import { startServer } from '../e2e/support/server.ts';
import { CHROMIUM_FLAGS, findChromium } from '../tools/find-chromium.ts';

const TICKS = 14 * 60 * 60;
const TRIES = 5;

/** From the press to the screen that counts the crew in, and the longest that the page was busy on the way. */
function pressContinue(page: Page): Promise<{ ms: number; longestTaskMs: number }> {
  return page.evaluate(async () => {
    const pressed = performance.now();
    let [last, longest] = [pressed, 0];
    document.querySelector<HTMLElement>('[data-testid=continue]')?.click();
    while (!document.querySelector('[data-testid=get-ready]')) {
      await new Promise((resolve) => setTimeout(resolve));
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    }
    return { ms: Math.round(last - pressed), longestTaskMs: Math.round(longest) };
  });
}

const server = await startServer();
const browser = await chromium.launch({ executablePath: findChromium(), args: [...CHROMIUM_FLAGS] });
try {
  const page = await browser.newPage({ viewport: { width: 320, height: 200 }, serviceWorkers: 'block' });
  const values = { 'Pilot.DAMAGE_TAKEN': 0 };
  await page.route('**/api/tunables', (route) => route.fulfill({ json: { revision: 1, values } }));
  await openGame(page, 'mode=mission&seed=1&autopilot&bots=3', server.url);
  for (let state = await gameState(page); state.tick < TICKS; state = await gameState(page)) {
    if (state.outcome !== 'running') throw new Error('The run ended before its fourteenth minute.');
    await page.evaluate(() => window.stepFrames(30, 133));
  }
  // At the game's own speed, so that storage stands as it would for a player.
  const { tick: leftAt } = await waitForState(page, ({ tick }) => tick > TICKS + 600, 60_000);
  for (let tries = 0; tries < TRIES; tries++) {
    await openGame(page, '', server.url);
    const timed = await pressContinue(page);
    const { tick, enemies } = await gameState(page);
    console.log(JSON.stringify({ ticksLost: leftAt - tick, enemies, ...timed }));
  }
} finally {
  await browser.close();
  await server.stop();
}
