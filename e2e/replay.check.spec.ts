import { readFileSync } from 'node:fs';
import { expectAccessible, gameState, openGame, stepFrames, waitForState, waitForTicks } from './support/game.ts';
import { createRoom } from './support/online.ts';
import { fakePads } from './support/pads.ts';
import { downloadLatestReplay, drop, press, quitToTitle, verifyReplay } from './support/replays.ts';
import { fourship } from './support/server.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 844, height: 390 } });

test('a run that P3 joins late is downloaded, verified, watched to the same hash after seeking back, and taken over', async ({
  page,
}) => {
  const pads = await fakePads(page);
  await openGame(page, 'mode=mission&seed=3&bots=1');
  await page.keyboard.down('KeyD');
  await stepFrames(page, 130);
  await page.keyboard.up('KeyD');
  await pads.plug(0);
  await pads.press(0, 'A');
  await waitForState(page, ({ pilots }) => pilots.length === 3);
  await pads.tilt(0, -0.7, 0.6);
  await stepFrames(page, 130);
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

test('taking over while following P3 gives P3’s ship', async ({ page }) => {
  const file = test.info().outputPath('three.fsreplay');
  fourship(['sim', '--pilots', '3', '--ticks', '120', '--record', file]);
  await openGame(page);
  await drop(page, 'three.fsreplay', readFileSync(file));
  await expect(page.getByTestId('replay-hash')).toHaveText(verifyReplay(file).hash);
  for (const now of ['group', 'P1', 'P2']) await press(page, `Follow: ${now}`);
  await press(page, 'Take over');
  const [, , before] = (await waitForState(page, ({ screen }) => screen === null)).pilots;
  const [, , resting] = (await stepFrames(page, 60)).pilots;
  await page.keyboard.down('KeyS');
  const [, , flown] = (await stepFrames(page, 60)).pilots;
  expect(Math.abs(resting.x - before.x) + Math.abs(flown.x - resting.x)).toBeLessThan(40);
  expect(flown.y).toBeGreaterThan(resting.y + 100);
});

test('a room’s run is one row across reloads, which plays over its gaps, and a replay asks before leaving the room', async ({
  page,
}) => {
  const code = await createRoom(page);
  await press(page, 'Start');
  for (let reloads = 0; reloads < 3; reloads++) {
    if (reloads > 0) await openGame(page, `room=${code}`);
    await waitForState(page, ({ screen, tick }) => screen === null && tick > 0);
    await waitForTicks(page, 270);
  }
  await drop(page, 'rows.json', '{"seed":1,"ticks":[]}');
  await expect(page.getByTestId('confirm')).toContainText(code);
  await press(page, 'Leave room');
  await press(page, 'Close');
  await press(page, 'Back');

  const verified = verifyReplay(await downloadLatestReplay(page));
  await expect(page.getByTestId('replay-run')).toHaveText([/Left early.*Endless/]);
  expect(verified).toMatchObject({ ok: true, gaps: [{}, {}] });
  await press(page, 'Watch');
  await expect(page.getByTestId('replay-verdict')).toHaveText('Verified');
  await expect(page.getByRole('img', { name: /^Not seen from/ })).toHaveCount(2);
  for (let faster = 0; faster < 3; faster++) await press(page, 'Faster');
  await expect(page.getByTestId('replay-hash')).toHaveText(verified.hash);
});
