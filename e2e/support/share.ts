import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { gameState, screenReady, stepUntil } from './game.ts';
import { drop, press } from './replays.ts';
import { fourship } from './server.ts';

/** Waits until the viewer is paused on a moment, and returns its hash. */
export async function momentOnShow(page: Page) {
  await expect(page.getByTestId('replay-hash')).toHaveText(/^[0-9a-f]{8}$/);
  return page.getByTestId('replay-hash').textContent();
}

/** From the title: opens eight seconds of a run whose ship is soon lost if left idle, and pauses at the sixth. */
export async function watchShortRun(page: Page) {
  const file = test.info().outputPath('short.fsreplay');
  const flags = '--mode mission --seed 1 --ticks 480 --set Pilot.DAMAGE_TAKEN=4'.split(' ');
  expect(fourship(['sim', ...flags, '--record', file]).stderr).toBe('');
  await screenReady(page, 'title');
  await drop(page, 'short.fsreplay', readFileSync(file));
  // A step pauses it, even if a slow machine has let it play to its end.
  await press(page, 'Step forward');
  await page.getByRole('slider', { name: 'Timeline' }).fill('6');
  await expect(page.locator('.replay-clock')).toContainText('0:06 /');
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
