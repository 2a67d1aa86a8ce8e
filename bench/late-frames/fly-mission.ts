import type { Browser, Page } from '@playwright/test';
import { gameState } from '../../e2e/support/game.ts';
import { crankByHand } from './hand-cranked.ts';

/** The most that the couch steps in one frame. */
const TICKS_WHILE_WINDING = 8;
const WARM_UP_FRAMES = 300;

/** Has four bots fly a mission in the built game, as fast as it will go, and returns the page at that minute. */
export async function flyMission(browser: Browser, url: string, sector: string, minute: number): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 844, height: 390 }, serviceWorkers: 'block' });
  // tsx names functions with a helper that the page lacks.
  await page.addInitScript(`globalThis.__name = (value) => value; (${crankByHand.toString()})()`);
  await page.goto(`${url}/?mode=mission&sector=${sector}&seed=1&bots=3&autopilot&quality=fixed&debug`);
  await page.waitForFunction(() => 'fourship' in window && window.fourship.state().outcome, null, { polling: 100 });
  // A press lets sound start, so that its script is counted too.
  await page.keyboard.press('Shift');

  // Out of sight, the browser has nothing to paint between frames.
  await page.evaluate(() => (document.body.hidden = true));
  const goal = minute * 3600 - WARM_UP_FRAMES;
  for (let { tick, outcome } = await gameState(page); tick < goal; { tick, outcome } = await gameState(page)) {
    if (outcome !== 'running') throw new Error(`The mission ended at tick ${tick}.`);
    const frames = Math.min(100, Math.ceil((goal - tick) / TICKS_WHILE_WINDING));
    await page.evaluate(([count, ticks]) => window.crank(count, ticks), [frames, TICKS_WHILE_WINDING]);
  }
  await page.evaluate(() => (document.body.hidden = false));
  await page.evaluate((count) => window.crank(count, 1), WARM_UP_FRAMES);
  return page;
}
