import { openGame, screenReady, stepFrames, waitForState } from './support/game.ts';
import { clickButton, fromTitle, summonLevelUp } from './support/menus.ts';
import { fakePads } from './support/pads.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 640, height: 360 } });

test('once a keyboard pilot is added, A on the first pad joins as the title says, and starts nothing', async ({
  page,
}) => {
  const pads = await fakePads(page);
  await openGame(page);
  const seats = page.getByTestId('crew').getByRole('listitem');
  await expect(seats.first()).toHaveText('P1 Keyboard or pad');
  await fromTitle(page, 'Crew');
  for (const name of ['Add keyboard pilot', 'Back']) await clickButton(page, name);
  await expect(seats).toHaveText(['P1 Keyboard', 'P2 Arrow keys', 'P3 A to join', 'P4 A to join']);
  await pads.plug(0);
  await pads.press(0, 'A');
  await expect(seats).toHaveText(['P1 Keyboard', 'P2 Arrow keys', 'P3 Pad 1', 'P4 A to join']);
  await screenReady(page, 'title');
});

test('the arrow-key pilot’s Enter on Resume does not open their choices, and the next one does', async ({ page }) => {
  await openGame(page, 'mode=practice');
  await page.keyboard.press('Escape');
  for (const name of ['Add keyboard pilot', 'Resume']) await clickButton(page, name);
  const hint = page.getByTestId('hull-hint-2');
  await expect(hint).toContainText('P2 Kestrel');
  await page.keyboard.press('Escape');
  await screenReady(page, 'pause');
  await page.keyboard.down('Enter');
  expect(await stepFrames(page, 10)).toMatchObject({ screen: null });
  await page.keyboard.up('Enter');
  await stepFrames(page, 2);
  await page.keyboard.press('Enter');
  await screenReady(page, 'joiners');
  await page.keyboard.press('ArrowRight');
  await expect(hint).not.toContainText('Kestrel');
});

test('a level-up ignores an A that is held or mashed as it opens', async ({ page }) => {
  const pads = await fakePads(page);
  await openGame(page, 'mode=practice');
  await pads.plug(0);
  await pads.press(0, 'Start');
  await summonLevelUp(page);
  // The test ends the 350 ms itself, so that a slow machine cannot end them early.
  const guard = await page.evaluateHandle(() => {
    const held = { end: undefined as (() => void) | undefined };
    const real = setTimeout;
    const holding = (call: () => void, delay: number) => (delay === 350 ? void (held.end = call) : real(call, delay));
    Object.assign(window, { setTimeout: holding });
    return held;
  });
  await clickButton(page, 'Resume');
  await expect(page.getByTestId('level-up')).toBeVisible();
  for (let presses = 0; presses < 3; presses++) await pads.press(0, 'A');
  await page.keyboard.press('Enter');
  await pads.hold(0, 'A');
  await guard.evaluate(({ end }) => end!());
  await screenReady(page, 'level-up');
  await page.keyboard.press('Space');
  expect(await stepFrames(page, 10)).toMatchObject({ screen: 'level-up' });
  await pads.release(0, 'A');
  await pads.press(0, 'A');
  await waitForState(page, ({ screen }) => screen === null);
});
