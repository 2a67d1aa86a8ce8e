import type { Page } from '@playwright/test';
import { gameState } from '../../e2e/support/game.ts';

const CPU_SLOWDOWN = 4;

/** The milliseconds of each of some frames, one tick to each, while Chromium gives the page a quarter of the CPU. */
export async function timeFrames(page: Page, frames: number): Promise<number[]> {
  const before = await gameState(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  const times = await page.evaluate((count) => window.crank(count, 1), frames);
  await devtools.detach();
  const after = await gameState(page);
  if (after.tick - before.tick !== frames) throw new Error('The run stopped while it was being timed.');
  return times;
}
