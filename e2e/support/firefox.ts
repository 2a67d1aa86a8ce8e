// Playwright drives only its own patched Firefox. Puppeteer drives the one that people have, through WebDriver BiDi.
import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launch, type Page } from 'puppeteer-core';
import { findOnPath } from '../../tools/find-chromium.ts';
import type { GameState } from './game.ts';

function findProgram(names: string[], debian: string) {
  const found = findOnPath(names);
  if (!found) throw new Error(`This test needs ${names[0]} on PATH. On Debian: apt-get install ${debian}`);
  return found;
}

/** On Linux, even a headless Firefox has WebGL only when it has an X display. */
async function startDisplay() {
  if (process.platform !== 'linux') return { env: {}, stop: () => undefined };
  const child = spawn(findProgram(['Xvfb'], 'xvfb libgl1-mesa-dri'), ['-displayfd', '1', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(child.stdout, 'data');
  return { env: { DISPLAY: `:${Number(number)}` }, stop: () => void child.kill() };
}

/** One tab of the game in Firefox. */
function playIn(page: Page) {
  const state = () => page.evaluate(() => ('fourship' in window ? window.fourship.state() : undefined));
  return {
    page,
    hash: () => page.evaluate(() => window.fourship.hash()),
    text: (testId: string) => page.evaluate((id) => document.querySelector(`[data-testid=${id}]`)?.textContent, testId),
    async waitForState(holds: (state: GameState) => boolean) {
      let last: GameState | undefined;
      const check = async () => ((last = await state()) && holds(last) ? 'holds' : last);
      await expect.poll(check, { message: holds.toString(), intervals: [40] }).toBe('holds');
      return last!;
    },
    /** Clicks, with the mouse, the button of the top screen whose text starts so. */
    async click(name: string) {
      const path = `//*[@data-ready]//button[starts-with(normalize-space(), "${name}")]`;
      await (await page.waitForSelector(`xpath/${path}`))!.click();
    },
  };
}

/** Starts Firefox with a new profile, saving downloads to this folder. `errors` has what its page threw or logged. */
export async function startFirefox(downloads: string, viewport = { width: 640, height: 400 }) {
  const executablePath =
    process.env.FIREFOX_PATH ?? findProgram(['firefox', 'firefox-esr', 'firefox.exe'], 'firefox-esr');
  const display = await startDisplay();
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: viewport,
    timeout: 120_000,
    env: { ...process.env, ...display.env },
    extraPrefsFirefox: {
      'webgl.force-enabled': true,
      'network.captive-portal-service.enabled': false,
      'browser.download.dir': downloads,
      'browser.download.folderList': 2,
    },
  }).catch((error: unknown) => {
    display.stop();
    throw error;
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return { ...playIn(page), errors, stop: () => browser.close().finally(display.stop) };
}
