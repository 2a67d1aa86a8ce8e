import type { Browser, Page } from '@playwright/test';
import { gameState } from '../../e2e/support/game.ts';

const CPU_SLOWDOWN = 4;

/** Times are in microseconds, and `tdur` is that of the thread's CPU. */
interface TraceEvent {
  readonly name: string;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args: { readonly data?: { readonly message?: string } };
}

/**
 * The milliseconds of each of some frames, one tick to each, on a quarter of the CPU. Chromium slows the page and the
 * clock is read, or with `byCpu` the page runs at full speed and its thread's CPU time is multiplied.
 */
export async function timeFrames(browser: Browser, page: Page, frames: number, byCpu: boolean): Promise<number[]> {
  const before = await gameState(page);
  const devtools = await page.context().newCDPSession(page);
  if (!byCpu) await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await page.evaluate((count) => window.crank(count, 1), frames);
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as { traceEvents: TraceEvent[] };
  const after = await gameState(page);
  if (after.tick - before.tick !== frames) throw new Error('The run stopped while it was being timed.');

  const tasks = traceEvents.filter(({ name }) => name === 'RunTask');
  return traceEvents
    .filter(({ args }) => args.data?.message === 'frame')
    .map((stamp) => {
      const task = tasks.find(({ tid, ts, dur = 0 }) => tid === stamp.tid && ts <= stamp.ts && stamp.ts <= ts + dur);
      return (byCpu ? (task?.tdur ?? NaN) * CPU_SLOWDOWN : (task?.dur ?? NaN)) / 1000;
    });
}
