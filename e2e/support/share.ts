import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../tools/paths.ts';
import { gameState, screenReady, stepUntil } from './game.ts';
import { drop, press } from './replays.ts';

/** Waits until the viewer is paused on a moment, and returns its hash. */
export async function momentOnShow(page: Page) {
  await expect(page.getByTestId('replay-hash')).toHaveText(/^[0-9a-f]{8}$/);
  return page.getByTestId('replay-hash').textContent();
}

/** From the title: opens a short run that is lost, and pauses a few seconds before its end. */
export async function watchLostRun(page: Page) {
  await screenReady(page, 'title');
  await drop(page, 'lost.fsreplay', readFileSync(join(ROOT, 'packages/plugin-replay/samples/golden-lost.fsreplay')));
  await press(page, 'Pause');
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  const [end, step] = await Promise.all(['max', 'step'].map(async (name) => Number(await timeline.getAttribute(name))));
  await timeline.fill(`${end - 4 * step}`);
  await expect(page.getByTestId('replay-verdict')).toHaveText('Verified');
  return momentOnShow(page);
}

/** Leaves the ship idle, and takes whatever is offered, until the run is lost and compared. */
export async function flyToResults(page: Page) {
  for (;;) {
    const { screen } = await stepUntil(page, (state) => state.screen !== null, 5);
    if (screen === 'results') return page.getByTestId('comparison').waitFor();
    await page.evaluate(() => window.stepFrames(30));
    if (['level-up', 'get-ready'].includes((await gameState(page)).screen ?? '')) await page.keyboard.press('Enter');
  }
}
