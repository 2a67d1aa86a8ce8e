import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../tools/paths.ts';
import { expectAccessible, gameState, openGame, waitForState, waitForTicks } from './support/game.ts';
import { fakePads } from './support/pads.ts';
import { downloadLatestReplay, openReplays, verifyReplay } from './support/replays.ts';
import { fourship } from './support/server.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 844, height: 390 } });

const CLASSIC = join(ROOT, 'packages/plugin-replay/samples/classic-two.json');
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function quitToTitle(page: Page) {
  await page.keyboard.press('Escape');
  await expect(page.getByTestId('pause')).toBeVisible();
  const hash = await page.evaluate(() => window.fourship.hash());
  await press(page, 'Quit to title');
  return hash;
}

async function drop(page: Page, name: string, content: Uint8Array | string) {
  await page.evaluate(
    ({ name, bytes }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    { name, bytes: [...Buffer.from(content)] },
  );
}

test('a run that P3 joins late is downloaded, verified, watched to the same hash after seeking back, and taken over', async ({
  page,
}) => {
  const pads = await fakePads(page);
  await openGame(page, 'mode=mission&seed=3&bots=1');
  await page.keyboard.down('KeyD');
  await waitForTicks(page, 130);
  await page.keyboard.up('KeyD');
  await pads.plug(0);
  await pads.press(0, 'A');
  await waitForState(page, ({ pilots }) => pilots.length === 3);
  await pads.tilt(0, -0.7, 0.6);
  await waitForTicks(page, 130);
  await pads.tilt(0, 0, 0);
  const hash = await quitToTitle(page);

  const file = await downloadLatestReplay(page);
  const verified = verifyReplay(file);
  expect(verified).toMatchObject({ ok: true, pilots: 3, hash });
  await expect(page.getByTestId('replay-run')).toHaveText(/Left early.*Mission.*0:\d\d.*P1.*P2 · bot.*P3/);
  await expectAccessible(page);

  await press(page, 'Watch');
  for (let faster = 0; faster < 3; faster++) await press(page, 'Faster');
  await expect(page.getByTestId('replay-hash')).toHaveText(verified.hash);
  await expect(page.getByTestId('replay-verdict')).toHaveText('Verified');
  await expect(page.getByRole('img', { name: /^P3 joins at/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('slider').fill('1');
  expect((await waitForState(page, ({ tick }) => tick === 60)).pilots).toHaveLength(2);
  await press(page, 'Step forward');
  await waitForState(page, ({ tick }) => tick === 61);
  await expect(page.getByTestId('replay-hash')).not.toHaveText(verified.hash);
  await press(page, 'Play');
  await expect(page.getByTestId('replay-hash')).toHaveText(verified.hash);
  expect((await gameState(page)).tick).toBe(verified.ticks);

  await page.getByRole('slider').fill('2');
  await press(page, 'Follow: group');
  const { pilots } = await waitForState(
    page,
    ({ tick, camera, pilots: [p1] }) => tick === 120 && Math.abs(camera.x - p1.x) < 1,
  );
  await press(page, 'Take over');
  await page.keyboard.down('KeyS');
  await waitForState(page, (state) => state.pilots[0].y > pilots[0].y + 40);
  await page.keyboard.up('KeyS');
  const takenOver = await quitToTitle(page);
  const second = await downloadLatestReplay(page);
  expect(verifyReplay(second)).toMatchObject({ ok: true, hash: takenOver });
  expect(JSON.parse(fourship(['replay', 'info', second, '--json']).stdout)).toMatchObject({ firstTick: 120 });
});

test('a tab that is closed mid-run loses under five seconds, and no bad file harms what is stored', async ({
  page,
  context,
}) => {
  const doomed = await context.newPage();
  await openGame(doomed, 'mode=practice&seed=1');
  const { tick } = await waitForState(doomed, (state) => state.tick > 310);
  await doomed.close();

  await openGame(page);
  const file = await downloadLatestReplay(page);
  const kept = verifyReplay(file);
  expect(kept).toMatchObject({ ok: false, cutShort: true });
  expect(kept.ticks).toBeGreaterThan(tick - 300);
  await press(page, 'Pin');

  const bytes = readFileSync(file);
  await drop(page, 'newer.fsreplay', bytes.with(8, 9));
  await expect(page.getByText('newer.fsreplay is from a newer Fourship')).toBeVisible();
  await drop(page, '<b>rows</b>.JSON', '{"seed":1,"ticks":[[0,0,0]]}');
  await expect(page.getByText('In <b>rows</b>.JSON, row 1 has 3 values')).toBeVisible();

  await drop(page, 'Ma partie.FSREPLAY', bytes);
  await expect(page.getByTestId('replay-verdict')).toHaveText(/^Cut short at 0:0\d$/);

  await page.reload();
  const rows = await openReplays(page);
  await expect(rows).toHaveText([/Unfinished.*Practice.*Pinned/]);
  await press(page, 'Delete');
  await press(page, 'Sure?');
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
  await waitForTicks(page, 30);
  const hash = await quitToTitle(page);
  expect(verifyReplay(await downloadLatestReplay(page))).toMatchObject({ ok: true, hash });
});
