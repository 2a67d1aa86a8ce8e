// The game page's memory as runs are started and left. After a build: npx tsx bench/restarts.ts
import { chromium, type CDPSession, type Page } from '@playwright/test';
import { openGame, waitForState } from '../e2e/support/game.ts';
import { clickButton, fromTitle } from '../e2e/support/menus.ts';
import { startServer } from '../e2e/support/server.ts';
import { CHROMIUM_FLAGS, findChromium } from '../tools/find-chromium.ts';

const RESTARTS = 40;
const EVERY = 10;
const TICKS_PER_RUN = 20;

/** Flies a run for a moment, and leaves it for the title, where bots start another. */
async function restart(page: Page): Promise<void> {
  await fromTitle(page, 'Endless');
  await waitForState(page, ({ tick }) => tick >= TICKS_PER_RUN);
  await page.keyboard.press('Escape');
  await clickButton(page, 'Quit to title');
}

async function measure(browser: CDPSession): Promise<Record<string, number>> {
  for (let pass = 0; pass < 3; pass++) await browser.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await browser.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await browser.send('Memory.getDOMCounters');
  const inKilobytes = (bytes: number): number => Math.round(bytes / 1000);
  return {
    heapKb: inKilobytes(usedSize),
    buffersKb: inKilobytes(backingStorageSize),
    nodes,
    listeners: jsEventListeners,
  };
}

/** The recorder holds a run until it is stored, and restarts this quick get ahead of it. */
async function waitForStorage(page: Page): Promise<void> {
  await page.evaluate(async () => {
    let lastWrite = performance.now();
    const original = Object.getOwnPropertyDescriptor(IDBDatabase.prototype, 'transaction') ?? {};
    const value = new Proxy(original.value as () => unknown, {
      apply(target, self, args): unknown {
        lastWrite = performance.now();
        return Reflect.apply(target, self, args);
      },
    });
    Object.defineProperty(IDBDatabase.prototype, 'transaction', { ...original, value });
    while (performance.now() - lastWrite < 2000) await new Promise((resolve) => setTimeout(resolve, 200));
    Object.defineProperty(IDBDatabase.prototype, 'transaction', original);
  });
}

const server = await startServer();
// Compiled code lives on the heap and would grow for minutes, hiding a leak behind it.
const args = [...CHROMIUM_FLAGS, '--js-flags=--no-opt --no-maglev --no-sparkplug'];
const browser = await chromium.launch({ executablePath: findChromium(), args });
try {
  const page = await browser.newPage({ viewport: { width: 320, height: 200 }, serviceWorkers: 'block' });
  const devtools = await page.context().newCDPSession(page);
  await openGame(page, '', server.url);
  for (let restarts = 1; restarts <= RESTARTS; restarts++) {
    await restart(page);
    if (restarts % EVERY !== 0) continue;
    await waitForStorage(page);
    console.log(JSON.stringify({ restarts, ...(await measure(devtools)) }));
  }
} finally {
  await browser.close();
  await server.stop();
}
