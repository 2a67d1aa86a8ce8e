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
