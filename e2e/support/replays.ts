import { expect, test, type Page } from '@playwright/test';
import { fourship } from './server.ts';

/** Opens the Replays screen from the title or the results, and returns its rows, newest first. */
export async function openReplays(page: Page) {
  await page.locator('.screen[data-ready]').getByRole('button', { name: 'Replays', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Open a file' })).toBeVisible();
  return page.getByTestId('replay-run');
}

/** From the title or the results: downloads the newest run, and returns the file's path. Replays stays open. */
export async function downloadLatestReplay(page: Page) {
  const rows = await openReplays(page);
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
