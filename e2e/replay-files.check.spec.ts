import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../tools/paths.ts';
import { gameState, openGame, screenReady, stepFrames, waitForState } from './support/game.ts';
import { fakePads } from './support/pads.ts';
import { downloadLatestReplay, drop, openReplays, press, quitToTitle, verifyReplay } from './support/replays.ts';
import { fourship } from './support/server.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 844, height: 390 } });

const CLASSIC = join(ROOT, 'packages/plugin-replay/samples/classic-two.json');

test('a tab that is closed mid-run loses under five seconds, and no bad file or double click harms what is stored', async ({
  page,
  context,
}) => {
  const doomed = await context.newPage();
  await openGame(doomed, 'mode=practice&seed=1');
  await stepFrames(doomed, 310);
  await openGame(page);
  const { tick } = await gameState(doomed);
  await doomed.close();

  const file = await downloadLatestReplay(page);
  const kept = verifyReplay(file);
  expect(kept).toMatchObject({ ok: false, cutShort: true });
  expect(kept.ticks).toBeGreaterThan(tick - 300);
  await press(page, 'Pin');

  const bytes = readFileSync(file);
  await drop(page, 'newer.fsreplay', bytes.with(8, 9));
  await expect(page.getByText('newer.fsreplay is from a newer release')).toBeVisible();
  await drop(page, '<b>rows</b>.JSON', '{"seed":1,"ticks":[[0,0,0]]}');
  await expect(page.getByText('In <b>rows</b>.JSON, row 1 has 3 values')).toBeVisible();

  await drop(page, 'Ma partie.FSREPLAY', bytes);
  await expect(page.getByTestId('replay-verdict')).toHaveText(/^Cut short at 0:0\d$/);

  await page.reload();
  const rows = await openReplays(page);
  await expect(rows).toHaveText([/Unfinished.*Practice.*Pinned/]);
  await expect(page.getByTestId('storage-advice')).toBeVisible();
  await screenReady(page);
  await rows.getByRole('button', { name: 'Delete' }).dblclick();
  await expect(page.getByTestId('confirm')).toContainText('Delete this pinned replay?');
  await press(page, 'Cancel');
  await expect(rows).toHaveCount(1);
  await press(page, 'Delete');
  await screenReady(page, 'confirm');
  await press(page, 'Delete');
  await expect(rows).toHaveCount(0);
});

test('a classic file opens from the picker, and a pad drives the viewer', async ({ page }) => {
  const pads = await fakePads(page);
  await openGame(page);
  await openReplays(page);
  const choosing = page.waitForEvent('filechooser');
  await press(page, 'Open a file');
  await (await choosing).setFiles(CLASSIC);
  const { hash } = JSON.parse(fourship(['sim', '--input', CLASSIC, '--json']).stdout);
  await expect(page.getByTestId('replay-hash')).toHaveText(hash);

  await pads.plug(0);
  for (const button of ['Left', 'A'] as const) await pads.press(0, button);
  await waitForState(page, ({ tick }) => tick === 179);
  for (const button of ['Up', 'Left'] as const) await pads.press(0, button);
  await waitForState(page, ({ tick }) => tick === 120);
  await pads.press(0, 'B');
  await expect(page.getByText('No runs yet')).toBeVisible();
});

test('with storage blocked, a run can still be downloaded', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await openGame(page, 'mode=practice&seed=1');
  await stepFrames(page, 30);
  const hash = await quitToTitle(page);
  expect(verifyReplay(await downloadLatestReplay(page))).toMatchObject({ ok: true, hash });
});
