// How soon a shared run shows its moment, and how a long seek treats the page. After a build: npx tsx bench/share.ts [TRIES] [FILE]
import { chromium, type Browser, type Page } from '@playwright/test';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { drop } from '../e2e/support/replays.ts';
import { fourship, startServer } from '../e2e/support/server.ts';
import { CHROMIUM_FLAGS, findChromium } from '../tools/find-chromium.ts';

const tries = Number(process.argv.at(2) ?? 5);
const given = process.argv.at(3);
const MINUTES = 15;
/** The moment is this far before the end. */
const LEAD_SECONDS = 30;
const PATIENCE_MS = 170_000;

/** Four bots who cannot be hurt, so that the run lasts and its horde grows. */
function recordRun(): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'fourship-share-'));
  const file = join(folder, 'run.fsreplay');
  const flags = `--mode endless --pilots 4 --seed 1 --ticks ${MINUTES * 3600} --set Pilot.DAMAGE_TAKEN=0`.split(' ');
  const { status, stderr } = fourship(['sim', ...flags, '--record', file]);
  if (status !== 0) throw new Error(stderr);
  const bytes = readFileSync(file);
  rmSync(folder, { recursive: true });
  return bytes;
}

/** In a browser of its own, with an empty cache. */
async function open(browser: Browser, address: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(address, { waitUntil: 'commit' });
  return page;
}

const button = (page: Page, name: string): Promise<void> =>
  page.locator('.screen[data-ready]').getByRole('button', { name, exact: true }).dispatchEvent('click');

/** A seek in a file that has no snapshot. Nothing is painted, so that the gaps between frames are the seek's alone. */
async function timeSeek(browser: Browser, server: string, file: Buffer): Promise<{ link: string; hash: string }> {
  const page = await open(browser, `${server}/?draw=off`);
  await page.getByTestId('title').waitFor();
  await drop(page, 'run.fsreplay', file);
  await button(page, 'Pause');
  await page.waitForTimeout(1000);
  const timed = await page.evaluate(async (lead) => {
    const slider = document.querySelector<HTMLInputElement>('.replay-timeline input');
    const started = performance.now();
    let [last, longest] = [started, 0];
    Object.assign(slider ?? {}, { valueAsNumber: Number(slider?.max) - lead });
    slider?.dispatchEvent(new Event('input'));
    do {
      await new Promise(requestAnimationFrame);
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    } while (document.querySelector('[data-testid=replay-hash]')?.textContent.includes('seeking'));
    return { seekMs: Math.round(last - started), longestFrameMs: Math.round(longest) };
  }, LEAD_SECONDS);
  await button(page, 'Share');
  await button(page, 'Make a link');
  const link = await page.getByTestId('share-link').getAttribute('data-url');
  const hash = await page.getByTestId('replay-hash').textContent();
  await page.close();
  return { ...timed, link: link ?? '', hash: hash ?? '' };
}

/** From the start of the navigation until a frame of that very state has been painted. */
async function timeLink(browser: Browser, link: string, hash: string): Promise<object> {
  const page = await open(browser, `${link}&debug`);
  const timed = await page.evaluate(async (wanted) => {
    let readyMs = 0;
    while (readyMs === 0 || window.fourship.state().drawCalls === 0) {
      await new Promise(requestAnimationFrame);
      if ('fourship' in window && window.fourship.hash() === wanted) readyMs ||= Math.round(performance.now());
    }
    await new Promise(requestAnimationFrame);
    return { readyMs, paintedMs: Math.round(performance.now()), enemies: window.fourship.state().enemies };
  }, hash);
  await page.close();
  return timed;
}

const file = given === undefined ? recordRun() : readFileSync(given);
const server = await startServer();
const browser = await chromium.launch({ executablePath: findChromium(), args: [...CHROMIUM_FLAGS] });
try {
  const { link, hash, ...seek } = await timeSeek(browser, server.url, file);
  console.log(JSON.stringify({ kilobytes: Math.round(file.length / 1000), ...seek }));
  for (let tried = 0; tried < tries; tried++) console.log(JSON.stringify(await timeLink(browser, link, hash)));
} finally {
  await browser.close();
  await server.stop();
}
