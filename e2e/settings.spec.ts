import { openGame } from './support/game.ts';
import { clickButton, fromTitle } from './support/menus.ts';
import { fakePads } from './support/pads.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 800, height: 450 } });

test('keys are text in a field, which a pad can skip', async ({ page }) => {
  const pads = await fakePads(page);
  await openGame(page);
  await fromTitle(page, 'Online');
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

test('reduced motion stops the fight behind the title at once', async ({ page }) => {
  const cameraMoves = () =>
    page.evaluate(async () => {
      const { x } = window.fourship.state().camera;
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return window.fourship.state().camera.x !== x;
    });
  await openGame(page);
  await expect.poll(cameraMoves).toBe(true);
  await clickButton(page, 'Settings');
  await page.getByLabel('Motion').selectOption({ label: 'Reduced' });
  await expect.poll(cameraMoves).toBe(false);
  await page.getByLabel('Motion').selectOption({ label: 'Full' });
  await expect.poll(cameraMoves).toBe(true);
});
