import type { Page } from '@playwright/test';
import { DAMP, openTab, readRoute, signIn, test, tunableRow } from './support/console.ts';
import { gameState, openGame, screenReady, waitForState, waitForTicks, type GameState } from './support/game.ts';
import { downloadLatestReplay, verifyReplay } from './support/replays.ts';
import { expect } from './support/test.ts';

const gap = ({ pilots }: GameState) => pilots[1].x - pilots[0].x;

async function holding<T>(game: Page, keys: string[], meanwhile: () => Promise<T>) {
  for (const key of keys) await game.keyboard.down(key);
  const result = await meanwhile();
  for (const key of keys) await game.keyboard.up(key);
  return result;
}

/** How fast two pilots part, in units a tick, while they strain at the tether. */
function partingSpeed(game: Page, radius: number) {
  return holding(game, ['KeyA', 'ArrowRight'], async () => {
    await waitForState(game, (state) => gap(state) > 2 * radius);
    const from = await waitForTicks(game, 20);
    const to = await waitForTicks(game, 10);
    return (gap(to) - gap(from)) / (to.tick - from.tick);
  });
}

test('a stiffer tether is previewed, published to an open game and rolled back, and the replay verifies', async ({
  page,
  context,
  own,
}) => {
  await signIn(page, own);
  const { field } = tunableRow(page, DAMP);
  const usual = Number(await field.inputValue());
  const radius = Number(await tunableRow(page, 'CoopTether.TETHER_RADIUS').field.inputValue());
  await field.fill('0.15');
  await openTab(page, 'Preview');
  await page.getByLabel('Two bots play').uncheck();
  await page.getByRole('button', { name: 'Run preview' }).click();
  await expect(page.getByRole('row', { name: /Widest spread/ })).toContainText('Lower');
  await expect(page.getByRole('img', { name: /^Spread over time/ }).locator('canvas')).toBeVisible();

  const game = await context.newPage();
  await game.setViewportSize({ width: 480, height: 320 });
  await openGame(game, 'mode=practice&seed=1');
  await game.keyboard.press('Escape');
  await screenReady(game, 'pause');
  await game.getByRole('button', { name: 'Add keyboard pilot' }).click();
  if ((await gameState(game)).paused) await game.getByRole('button', { name: 'Resume' }).click();
  await waitForState(game, ({ pilots }) => pilots.length === 2);
  const before = await partingSpeed(game, radius);
  const share = async () => (await partingSpeed(game, radius)) / before;

  await page.getByLabel('Note').fill('Keep the group together');
  await page.getByRole('button', { name: 'Publish' }).click();
  await expect.poll(share).toBeCloseTo(0.15 / usual, 1);

  await openTab(page, 'History');
  await expect(page.getByRole('listitem').first()).toContainText(new RegExp(`Keep the group together.*${DAMP}`));
  await page.getByRole('button', { name: 'Roll back to revision 0' }).click();
  await expect.poll(share).toBeCloseTo(1, 1);
  expect(await readRoute(own, '/api/tunables')).toEqual({ revision: 2, values: {} });

  await game.keyboard.press('Escape');
  await screenReady(game, 'pause');
  const [{ tick }, hash] = [await gameState(game), await game.evaluate(() => window.fourship.hash())];
  await game.getByRole('button', { name: 'Quit to title' }).click();
  expect(verifyReplay(await downloadLatestReplay(game))).toMatchObject({ ok: true, pilots: 2, ticks: tick, hash });
});
