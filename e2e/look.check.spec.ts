import { openGame, screenReady, stepFrames, waitForState } from './support/game.ts';
import { clickButton } from './support/menus.ts';
import { expect, test } from './support/test.ts';
import { findTextFaults } from './sweep/find-text-faults.ts';

const DRAW_CALL_BUDGET = 30;

test.describe('in a small window', () => {
  test.use({ viewport: { width: 320, height: 180 } });

  test('draw calls stay in budget with bloom on, and do not grow with the horde', async ({ page }) => {
    const tunables = { revision: 1, values: { 'Pilot.DAMAGE_TAKEN': 0, 'Waves.HELD_COUNT': 50 } };
    await page.route('**/api/tunables', (route) => route.fulfill({ json: tunables }));
    await openGame(page, 'mode=endless&seed=1&bots=3&autopilot&effects=on&quality=fixed');
    const mostAt = async (enemies: number) => {
      tunables.revision++;
      tunables.values['Waves.HELD_COUNT'] = enemies;
      await waitForState(page, (state) => state.enemies >= enemies * 0.9);
      let most = 0;
      for (let sample = 0; sample < 5; sample++) most = Math.max(most, (await stepFrames(page, 12)).drawCalls);
      return most;
    };
    const [few, many] = [await mostAt(50), await mostAt(10_000)];
    expect(few).toBeGreaterThan(8);
    expect(many).toBeLessThanOrEqual(DRAW_CALL_BUDGET);
    // The two batches of rings are hidden while they are empty, and so are the streaks under the horde.
    expect(many - few).toBeLessThanOrEqual(3);
  });
});

test('whatever is dealt, the cards show all their text, and keep between the rows of the HUD', async ({ page }) => {
  const tunables = { revision: 1, values: { 'Cards.REROLLS': 20 } };
  await page.route('**/api/tunables', (route) => route.fulfill({ json: tunables }));
  await openGame(page, 'mode=practice&seed=1&bots=1');
  await page.keyboard.press('Escape');
  for (const name of ['Summon', 'Level-up', 'Back', 'Resume']) await clickButton(page, name);
  const prompt = page.getByTestId('level-up');
  let newWeapons = 0;
  for (let rerolls = 20; rerolls > 14; rerolls--) {
    await screenReady(page, 'level-up');
    for (const card of await prompt.locator('.offer-card', { has: page.getByText(/^New .*weapon$/) }).all()) {
      await expect(card.locator('.offer-changes b')).toHaveCount(3);
      newWeapons++;
    }
    for (const [width, height] of [
      [985, 739],
      [1204, 554],
      [1280, 720],
      [390, 844],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      const { y, height: tall } = (await prompt.boundingBox())!;
      const where = `${width}×${height}, ${tall} px: ${await prompt.locator('.offer-name').allTextContents()}`;
      expect.soft([y >= height * 0.22, y + tall <= height * 0.78], where).toEqual([true, true]);
      expect.soft(await page.evaluate(findTextFaults, '.offer'), where).toEqual([]);
      await expect(prompt.locator('.offer-changes > :last-child').last()).toBeInViewport({ ratio: 0.9 });
    }
    await prompt.getByRole('button', { name: `Reroll ${rerolls}` }).dispatchEvent('click');
    await expect(prompt.getByRole('button', { name: `Reroll ${rerolls - 1}` })).toBeAttached();
  }
  expect(newWeapons).toBeGreaterThan(3);
});
