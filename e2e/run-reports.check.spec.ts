import { openTab, publish, readRoute, signIn, test } from './support/console.ts';
import { expectAccessible, openGame, screenReady } from './support/game.ts';
import { expect } from './support/test.ts';

/** A pilot who sits still is lost in seconds. */
const DEADLY = {
  'Pilot.HEALTH': 40,
  'Pilot.DAMAGE_TAKEN': 5,
  'Enemy.DAMAGE': 5,
  'Enemy.SPEED': 2,
  'Enemy.HEALTH': 10,
  'Waves.CROWD': 4,
  'Waves.ENTRY_DISTANCE': 400,
};

test('a lost run reaches the Runs tab, until the player switches reports off', async ({ page, own }) => {
  async function loseRun() {
    await openGame(page, 'mode=mission&seed=1');
    await screenReady(page, 'results');
  }
  await page.setViewportSize({ width: 640, height: 360 });
  await publish(own, DEADLY);
  await loseRun();
  const pilot = { hull: expect.stringMatching(/./), level: 1, weapons: [{ id: expect.any(String), level: 1 }] };
  await expect
    .poll(() => readRoute(own, '/api/runs'))
    .toEqual([
      {
        mode: 'mission',
        pilotCount: 1,
        pilots: [pilot],
        ticks: expect.any(Number),
        outcome: 'lost',
        revision: 1,
        at: expect.any(String),
      },
    ]);

  await openGame(page, 'mode=practice');
  await page.keyboard.press('Escape');
  await screenReady(page, 'pause');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Run reports' }).click();
  await expect(page.getByLabel('Send run reports')).toBeChecked();
  await page.getByLabel('Send run reports').uncheck();
  await expectAccessible(page);
  await loseRun();

  await signIn(page, own);
  await openTab(page, 'Runs');
  await expect(page.getByRole('region', { name: 'Latest runs' }).getByRole('row')).toHaveText([/Ended/, /missionlost/]);
});
