import { expect, test, type Page } from '@playwright/test';
import { screenReady, waitForState } from './game.ts';
import { fromTitle } from './menus.ts';
import { fourship } from './server.ts';

/** Opens the Replays screen from the title or the results, and returns its rows, newest first. */
export async function openReplays(page: Page) {
  await screenReady(page);
  await ((await page.getByTestId('title').count()) ? fromTitle : press)(page, 'Replays');
  await expect(page.getByRole('button', { name: 'Open a file' })).toBeVisible();
  return page.getByTestId('replay-run');
}

/** From the title or the results: downloads the newest run, and returns the file's path. Replays stays open. */
export async function downloadLatestReplay(page: Page) {
  const rows = await openReplays(page);
  await screenReady(page);
  const downloading = page.waitForEvent('download');
  await rows.first().getByRole('button', { name: 'Download' }).click();
  const download = await downloading;
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** What the built `fourship replay verify` says of a file. */
export function verifyReplay(path: string) {
  const { stdout, stderr } = fourship(['replay', 'verify', path, '--json']);
  expect(stdout, stderr).not.toBe('');
  return JSON.parse(stdout) as { ok: boolean; ticks: number; pilots: number; hash: string; cutShort: boolean };
}

/** Presses a button of the top screen, once a press would not be taken for the second of a double one. */
export async function press(page: Page, name: string) {
  await screenReady(page);
  await page.locator('.screen[data-ready]').getByRole('button', { name, exact: true }).click();
}

/** Leaves a couch run, and returns its last hash. */
export async function quitToTitle(page: Page) {
  await page.keyboard.press('Escape');
  await expect(page.getByTestId('pause')).toBeVisible();
  const hash = await page.evaluate(() => window.fourship.hash());
  await press(page, 'Quit to title');
  // A run is asked about only once it has gone on for a while.
  const { screen } = await waitForState(page, (state) => state.screen !== 'pause');
  if (screen === 'confirm') await press(page, 'End run');
  return hash;
}

/** Drops a file on the page. */
export async function drop(page: Page, name: string, content: Uint8Array | string) {
  await page.evaluate(
    ({ name, bytes }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    { name, bytes: [...Buffer.from(content)] },
  );
}
