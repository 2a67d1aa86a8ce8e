import { button, openTab, publish, readRoute, signIn, test, tryIt, tunableRow } from './support/console.ts';
import { expectAccessible } from './support/game.ts';
import { expect } from './support/test.ts';

test('in Try it, a level-up neither holds the run nor takes the keyboard from a slider', async ({ page, own }) => {
  await publish(own, { 'Pilot.DAMAGE_TAKEN': 0, 'Weapon.DAMAGE': 10, 'Cards.XP_GAIN': 5, 'Loot.MAGNET_REACH': 500 });
  await signIn(page, own);
  const state = await tryIt(page);
  const { slider } = tunableRow(page, 'CoopTether.TETHER_DAMP');
  await slider.focus();
  const { level } = (await state()).pilots[0];
  await expect.poll(async () => (await state()).pilots[0].level, { timeout: 120_000 }).toBeGreaterThan(level + 2);
  await expect(slider).toBeFocused();
  await expectAccessible(page);
});

test('Try it follows a slider as it is dragged, never pauses for it, and publishes nothing', async ({ page, own }) => {
  await publish(own, { 'Pilot.DAMAGE_TAKEN': 0, 'Weapon.DAMAGE': 0.1, 'Cards.XP_GAIN': 0.1 });
  await signIn(page, own);
  await page.getByRole('searchbox').fill('HELD_COUNT');
  const state = await tryIt(page);
  await page.locator('iframe').click();

  const { slider, field } = tunableRow(page, 'Waves.HELD_COUNT');
  const box = (await slider.boundingBox())!;
  await page.mouse.move(box.x + 8, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + 13, box.y + box.height / 2);
  await expect(field).not.toHaveValue('0');
  const held = Number(await field.inputValue());
  expect(held).toBeGreaterThan(200);
  await expect.poll(async () => (await state()).enemies).toBeGreaterThan(0.95 * held);
  await page.mouse.up();
  await expect(slider).toBeFocused();
  expect((await state()).paused).toBe(false);
  expect((await readRoute(own, '/api/tunables')).revision).toBe(1);
});

test("an overlay is tried without the modes that it switches off, and Enter in a field doesn't save it", async ({
  page,
  own,
}) => {
  await signIn(page, own);
  await openTab(page, 'Overlays');
  await button(page, 'New overlay').click();
  await page.getByLabel('Name').fill('no-swarm');
  await page.getByLabel('Add a value').fill('Switch.mode.swarm');
  await page.keyboard.press('Enter');
  await page.locator('[id^=overlay-value-]').fill('0');
  await page.keyboard.press('Enter');
  await page.locator('.overlay-editor').getByRole('button', { name: 'Try it' }).click();
  const modes = page.getByRole('combobox', { name: 'Mode' });
  await expect(modes).toContainText('Endless');
  await expect(modes).not.toContainText('Swarm');
  expect(await readRoute(own, '/api/overlays')).toEqual([]);
});
