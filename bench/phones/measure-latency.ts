import { chromium, type Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { openGame, screenReady } from '../../e2e/support/game.ts';
import { openPhone, padLink } from '../../e2e/support/phones.ts';
import { startServer } from '../../e2e/support/server.ts';
import { CHROMIUM_FLAGS, findChromium } from '../../tools/find-chromium.ts';

const TOUCHES = 100;

// As text, since tsx would add helpers to a function that a page does not have. Times are on the machine's one clock.
/** The browser stamps a touch as it gets it, before it waits for a frame to hand it to the page. */
const WATCH_PHONE = `addEventListener('pointermove', ({ timeStamp }) => {
  window.touched = [timeStamp, performance.now()].map((time) => performance.timeOrigin + time);
}, true)`;
/** Notes when a tilt has been handed to the game, and the end of the first frame in which the ship has moved. */
const WATCH_SCREEN = `{
  const now = () => performance.timeOrigin + performance.now();
  window.seen = {};
  window.WebSocket = class extends WebSocket {
    set onmessage(listener) {
      super.onmessage = listener && ((event) => {
        listener(event);
        if (/ (?!7f7f)[0-9a-f]{10}$/.test(event.data)) seen.heardAt ??= now();
      });
    }
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((time) => {
    callback(time);
    const x = window.fourship?.state().pilots[0]?.x;
    if (x !== window.lastX) [seen.movedAt, window.movingAt] = [seen.movedAt ?? now(), now()];
    window.lastX = x;
  });
  window.isStill = () => now() - window.movingAt > 100;
}`;

function summarise(times: readonly number[]): object {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number => Number(sorted[Math.ceil(share * sorted.length) - 1].toFixed(1));
  return { median: at(0.5), p95: at(0.95), worst: at(1) };
}

async function until(page: Page, expression: string): Promise<void> {
  while (!(await page.evaluate(expression))) await sleep(40);
}

/** From a touch on a phone's page to the game, through the built server. With Redis, the two are on different servers. */
export async function measureLatency(redis: string | undefined): Promise<object> {
  const args = redis === undefined ? [] : ['--redis', redis];
  const servers = [await startServer({ args }), ...(redis === undefined ? [] : [await startServer({ args })])];
  const browser = await chromium.launch({ executablePath: findChromium(), args: [...CHROMIUM_FLAGS] });
  try {
    const screen = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
    await screen.addInitScript(WATCH_SCREEN);
    await openGame(screen, 'mode=practice', servers[0].url);
    await screen.keyboard.press('Escape');
    await screenReady(screen, 'pause');
    const link = (await padLink(screen)).replace(servers[0].url, servers[servers.length - 1].url);
    const phone = await openPhone(browser, link);
    await phone.shows('menu');
    const joinMs = Math.round(await phone.page.evaluate<number>('performance.now()'));
    await phone.page.evaluate(WATCH_PHONE);
    await phone.press('Back');

    const [inBrowser, added, toInput, toTick]: number[][] = [[], [], [], []];
    for (let touch = 0; touch < TOUCHES; touch++) {
      await until(screen, 'isStill()');
      await screen.evaluate('window.seen = {}');
      await phone.steer(touch % 2 === 0 ? 1 : -1, 0);
      await sleep(60);
      await until(screen, 'Boolean(seen.movedAt)');
      const [touchedAt, handedAt] = await phone.page.evaluate<number[]>('touched');
      const { heardAt, movedAt } = await screen.evaluate<{ heardAt: number; movedAt: number }>('seen');
      await phone.release();
      inBrowser.push(handedAt - touchedAt);
      added.push(heardAt - handedAt);
      toInput.push(heardAt - touchedAt);
      toTick.push(movedAt - touchedAt);
    }
    return {
      servers: servers.length,
      joinMs,
      touchToPageMs: summarise(inBrowser),
      pageToInputMs: summarise(added),
      toInputMs: summarise(toInput),
      toMovedShipMs: summarise(toTick),
    };
  } finally {
    await browser.close();
    for (const server of servers) await server.stop();
  }
}
