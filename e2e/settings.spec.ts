import { expectAccessible, gameState, openGame, screenReady, waitForState } from './support/game.ts';
import { clickButton, focusedText } from './support/menus.ts';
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

  const fields = await page.locator('[data-screen=settings] fieldset :is(label, button)').allTextContents();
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

  await openGame(page, 'mode=practice');
  const [{ x }] = (await gameState(page)).pilots;
  await page.keyboard.down('KeyL');
  await waitForState(page, ({ pilots }) => pilots[0].x > x);
  await expect(page.getByTestId('overlay')).toHaveText(/Frame +[\d.]+ ms[^]*survival +[\d.]+ ms[^]*Draw calls +[1-9]/);
  await expect(page.locator('html')).toHaveCSS('font-size', '18.4px');
  await page.keyboard.press('Escape');
  await clickButton(page, 'Settings');
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('70');
});

test('keys are text in a field, which a pad can skip', async ({ page }) => {
  const pads = await fakePads(page);
  await openGame(page);
  await clickButton(page, 'Online');
  const field = page.getByRole('textbox').first();
  await field.focus();
  await page.keyboard.type('wasd e');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('q');
  await expect(field).toHaveValue(/^wasd qe$/i);
  await pads.plug(0);
  await pads.press(0, 'A');
  await expect(field).not.toBeFocused();
});

test('long frames lower the detail and the resolution, and never the rate of ticks', async ({ page }) => {
  // Whatever this machine does, the game is told that every frame took 100 ms.
  await page.addInitScript(() => {
    const real = requestAnimationFrame;
    let frames = 0;
    window.requestAnimationFrame = (draw) => real(() => draw(100 * ++frames));
  });
  await page.setViewportSize({ width: 480, height: 270 });
  await openGame(page, 'mode=practice');
  await expect(page.locator('canvas').first()).toHaveAttribute('width', '240');
  const { detail, tick } = await gameState(page);
  expect(detail).toBeLessThan(0.5);
  expect(tick % 6).toBe(0);
});
