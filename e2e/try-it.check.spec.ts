import { publish, signIn, test, tryIt, tunableRow } from './support/console.ts';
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
