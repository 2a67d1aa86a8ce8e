import { expectAccessible, gameState, openGame, screenReady, stepFrames, waitForState } from './support/game.ts';
import { clickButton, focusedText, fromTitle } from './support/menus.ts';
import { fakePads } from './support/pads.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 800, height: 450 } });

test('a pad reaches every setting, and changes and remapped keys survive a reload', async ({ page }) => {
  const pads = await fakePads(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openGame(page, 'mode=practice');
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
  await pads.plug(0);
  await pads.press(0, 'Start');
  await clickButton(page, 'Settings');
  await screenReady(page, 'settings');
  await expect(page.locator('[data-screen=settings] .hints')).toHaveText('A SelectB Back');
  await expectAccessible(page);

  const fields = await page
    .locator('[data-screen=settings] :is(header, fieldset) :is(label, button)')
    .allTextContents();
  for (const field of fields) {
    expect(await focusedText(page)).toBe(field);
    if (field.startsWith('Music')) await pads.press(0, 'Left');
    if (field.startsWith('UI size')) await pads.press(0, 'Right');
    if (field === 'Performance overlay') await pads.press(0, 'A');
    await pads.press(0, 'Down');
  }

  await clickButton(page, 'Remap keyboard');
  await clickButton(page, 'Move right D');
  await expect(page.locator('.remap').getByRole('status')).toContainText('press a key');
  await page.keyboard.press('KeyL');
  await expect(page.getByRole('button', { name: 'Move right L' })).toBeVisible();
  await expectAccessible(page);

  await openGame(page, 'mode=practice&effects=off');
  const [{ x }] = (await gameState(page)).pilots;
  await page.keyboard.down('KeyL');
  await waitForState(page, ({ pilots }) => pilots[0].x > x);
  await expect(page.getByTestId('overlay')).toHaveText(/Frame +[\d.]+ ms[^]*survival +[\d.]+ ms[^]*Draw calls +[1-9]/);
  await expect(page.locator('html')).toHaveCSS('font-size', '18.4px');
  await page.keyboard.press('Escape');
  await clickButton(page, 'Settings');
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('70');
});

test('a picked file that nothing opens is refused by name, and a click goes full screen and back', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openGame(page);
  await fromTitle(page, 'Replays');
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a file' }).click();
  const chooser = await choosing;
  expect(await chooser.element().evaluate((field) => field.isConnected), 'as Safari needs').toBe(true);
  await chooser.setFiles({ name: '<b>Été 2.JPG', mimeType: 'image/jpeg', buffer: Buffer.from([255, 216, 255, 224]) });
  await expect(page.getByTestId('notices')).toContainText('“<b>Été 2.JPG” is not a');

  await page.keyboard.press('Escape');
  await clickButton(page, 'Settings');
  for (const name of ['Full screen', 'Leave full screen'])
    await page.getByRole('button', { name, exact: true }).click();
  await expect(page.getByRole('button', { name: 'Full screen', exact: true })).toBeVisible();
});

test('long frames lower the detail and the resolution, and never the rate of ticks', async ({ page }) => {
  // Whatever this machine does, the game is told that every frame took 100 ms.
  await page.addInitScript(() => {
    const real = requestAnimationFrame;
    let frames = 0;
    window.requestAnimationFrame = (draw) => real(() => draw(100 * ++frames));
  });
  await page.setViewportSize({ width: 480, height: 270 });
  await openGame(page, 'mode=practice&effects=off');
  await expect(page.locator('canvas').first()).toHaveAttribute('width', '240');
  const { detail, tick } = await gameState(page);
  expect(detail).toBeLessThan(0.5);
  expect(tick % 6).toBe(0);

  await test.step('and the picture follows a new pixel ratio in a window of the same size', async () => {
    await page.evaluate(() => Object.defineProperty(window, 'devicePixelRatio', { value: 0.5 }));
    await expect(page.locator('canvas').first()).toHaveAttribute('width', '120');
  });
});

test('an unknown pad is mapped in turn, though its triggers hide where they rest and its d-pad is one axis', async ({
  page,
}) => {
  const pads = await fakePads(page);
  // On a slow machine, the six seconds after which a command is skipped must not run out.
  await page.addInitScript(() => {
    const real = setTimeout;
    Object.assign(window, {
      setTimeout: (call: () => void, delay: number) => (delay === 6000 ? 0 : real(call, delay)),
    });
  });
  await openGame(page, 'mode=practice');
  const [LEFT_TRIGGER, RIGHT_TRIGGER, HAT] = [2, 5, 6];
  await pads.plug(0, { mapping: '', axes: [0, 0, 0, 0, 0, 0, 9 / 7] });
  await pads.press(0, 'Start');
  await expect(page.getByTestId('notices')).toContainText('layout is unknown');
  for (const name of ['Settings', 'Remap pad 1', 'Map each in turn']) await clickButton(page, name);

  const sweep = async (axis: number, ...values: number[]) => {
    for (const value of values) await pads.setAxis(0, axis, value);
  };
  for (const way of [-1, 1 / 7, 5 / 7, -3 / 7]) await sweep(HAT, way, 9 / 7);
  for (const axis of [4, 3]) await sweep(axis, -1, 0, 1, 0);
  // As Chromium reports a first pull, and then as Firefox does.
  await sweep(RIGHT_TRIGGER, 1, -1);
  await sweep(LEFT_TRIGGER, -0.9, 1, -1);
  await page.keyboard.press('Escape');
  const [moves, aims] = [
    ['D-pad ↑', 'D-pad ↓', 'D-pad ←', 'D-pad →'],
    ['Axis 5−', 'Axis 5+', 'Axis 4−', 'Axis 4+'],
  ];
  await expect(page.locator('.remap kbd')).toContainText([...moves, ...aims, 'Axis 6+', 'Axis 3+', 'Button 3']);

  for (const name of ['Back', 'Back', 'Resume']) await clickButton(page, name);
  const [{ x, y }] = (await stepFrames(page, 1)).pilots;
  expect((await stepFrames(page, 10)).pilots).toMatchObject([{ x, y }]);
  await pads.setAxis(0, HAT, -3 / 7);
  await waitForState(page, ({ pilots }) => pilots[0].x > x + 20);
});
