import { openGame, stepFrames } from './support/game.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 640, height: 360 } });

test('a lone pilot has no tag, and while they fly the page is touched only for the clock', async ({ page }) => {
  await openGame(page, 'mode=practice');
  await expect(page.getByTestId('weapons-1')).toBeVisible();
  await expect(page.locator('.game-hud')).not.toContainText('P1');
  await expect(page.locator('.hud-hint')).toBeVisible();
  await expect(page.locator('.hud-hint')).toHaveText('Press A on a pad to fly with it');
  await page.keyboard.down('KeyD');
  await stepFrames(page, 2);
  await expect(page.locator('.hud-hint')).toHaveText('Press A on a pad to join');
  const touched = await page.evaluateHandle(() => {
    const classes = new Set<string>();
    const observer = new MutationObserver((changes) =>
      changes.forEach(({ target }) => classes.add((target as Element).className)),
    );
    observer.observe(document.querySelector('.game-hud')!, { subtree: true, childList: true, attributes: true });
    return classes;
  });
  await stepFrames(page, 70);
  expect(await touched.evaluate((classes) => [...classes])).toEqual(['hud-clock']);
});

test('under forced colours the health bar keeps its fill', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await openGame(page, 'mode=practice');
  const track = page.getByTestId('health-1').locator('.hud-track');
  expect(await track.evaluate((bar) => getComputedStyle(bar, '::after').backgroundImage)).toContain('gradient');
});
