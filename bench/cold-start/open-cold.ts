import type { Browser, Page } from '@playwright/test';
import { waitForState } from '../../e2e/support/game.ts';
import { watchPage, type Milestones } from './watch-page.ts';

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWDOWN = 4;
const PHONE = { width: 844, height: 390 };
const PATIENCE_MS = 60_000;

/** One file, with its times in milliseconds after the link was opened. */
interface Fetched {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly bytes: number;
}

/** One opening of a link, with nothing cached or stored. */
export interface Opening {
  readonly seconds: number;
  /** As sent, of the files that had arrived by then. */
  readonly kilobytes: number;
  /** The longest chain of those in which each was asked for after the last had arrived. */
  readonly waves: number;
  readonly files: readonly Fetched[];
}

function listFetched(): Fetched[] {
  const entries = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')];
  return (entries as PerformanceResourceTiming[]).map(({ name, startTime, responseEnd, transferSize }) => ({
    name: new URL(name).pathname,
    from: Math.round(startTime),
    to: Math.round(responseEnd),
    bytes: transferSize,
  }));
}

function countWaves(files: readonly Fetched[]): number {
  let [waves, lastEnd] = [0, 0];
  for (const { from, to } of [...files].sort((a, b) => a.to - b.to)) {
    if (from >= lastEnd) [waves, lastEnd] = [waves + 1, to];
  }
  return waves;
}

/** A time counts only if the game then answers a player. */
const PROOFS: Record<keyof Milestones, (page: Page) => Promise<unknown>> = {
  async title(page) {
    await page.keyboard.press('Enter');
    await page.waitForFunction(() => 'fourship' in window, undefined, { polling: 250, timeout: PATIENCE_MS });
    await waitForState(page, ({ screen, tick }) => screen === 'play' || tick > 0, PATIENCE_MS);
  },
  async menus(page) {
    await page.getByRole('button', { name: 'Settings', exact: true }).dispatchEvent('click');
    await waitForState(page, ({ screen }) => screen === 'settings', PATIENCE_MS);
  },
  async flight(page) {
    const [{ x }] = (await waitForState(page, () => true)).pilots;
    await page.keyboard.down('KeyD');
    await waitForState(page, ({ pilots }) => pilots[0].x > x, PATIENCE_MS);
  },
};

/** Opens the game on slow 4G and a quarter of the CPU: at its title, or with a link to a mission. */
export async function openCold(browser: Browser, url: string, milestone: keyof Milestones): Promise<Opening> {
  const page = await browser.newPage({ viewport: PHONE, locale: 'en', serviceWorkers: 'block' });
  try {
    // tsx names functions with a helper that the page lacks.
    await page.addInitScript(`globalThis.__name = (value) => value; (${watchPage.toString()})()`);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    await page.goto(`${url}/?debug${milestone === 'flight' ? '&mode=mission&seed=1' : ''}`, { waitUntil: 'commit' });
    const options = { polling: 100, timeout: PATIENCE_MS };
    const reached = await page.waitForFunction((name) => window.milestones[name], milestone, options);
    const milliseconds = Number(await reached.jsonValue());
    await PROOFS[milestone](page);
    const files = (await page.evaluate(listFetched)).filter(({ to }) => to <= milliseconds);
    return {
      seconds: Math.round(milliseconds / 10) / 100,
      kilobytes: Math.round(files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000),
      // Nothing waits for the polls that follow the first.
      waves: countWaves(files.filter(({ name }, at) => files.findIndex((file) => file.name === name) === at)),
      files,
    };
  } finally {
    await page.close();
  }
}
