import { openGame, screenReady, stepUntil } from './support/game.ts';
import { press } from './support/hotseat.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 640, height: 360 } });

test('a double click makes one choice, a drop zone can be undone, and deleting a match takes its own press', async ({
  page,
}) => {
  await openGame(page, 'mode=hotseat&seats=Ada,ai&seed=1');
  await press(page, 'order', 'Begin');
  const heading = page.getByTestId('opening').getByRole('heading');
  for (const next of ['Choose a first weapon', 'Choose a drop zone', 'Ready to drop?']) {
    await screenReady(page, 'hotseat.opening');
    await page.locator('.screen .card').nth(1).dblclick();
    await expect(heading).toHaveText(next);
  }
  await expect(page.getByTestId('opening')).toContainText('B · ');
  await page.keyboard.press('Escape');
  await press(page, 'opening', /^C · /);
  await expect(heading).toHaveText('Ready to drop?');
  await expect(page.getByTestId('opening')).toContainText('C · ');
  await press(page, 'opening', 'Confirm');
  await stepUntil(page, ({ tick }) => tick > 0);

  await openGame(page, 'mode=hotseat');
  const saved = page.locator('.hotseat-saves li');
  await saved.getByRole('button', { name: 'Delete' }).dblclick();
  await screenReady(page, 'confirm');
  await expect(saved).toHaveCount(1);
  await page.getByTestId('confirm').getByRole('button', { name: 'Delete' }).click();
  await expect(saved).toHaveCount(0);
});

test('notices from the start of a match are still there on its first cover', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await openGame(page, 'mode=hotseat&seats=Ada,Bo&seed=soon');
  await screenReady(page, 'hotseat.order');
  await expect(page.getByTestId('notices')).toContainText(/cannot save.*The seed must be/);
});
