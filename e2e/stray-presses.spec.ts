import type { Page } from '@playwright/test';
import { gameState, openGame, screenReady, stepFrames, stepUntil } from './support/game.ts';
import { clickButton, focusedText, fromTitle, summonLevelUp } from './support/menus.ts';
import { fakePads } from './support/pads.ts';
import { expect, test } from './support/test.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test.use({ hasTouch: true });

test('a double click, tap, Enter or A works one button once', async ({ page }) => {
  const pads = await fakePads(page);
  // However slowly the presses arrive here, the second is taken to have followed at once.
  await page.addInitScript(() => {
    const real = setTimeout;
    Object.assign(window, { setTimeout: (call: () => void, delay: number) => (delay === 300 ? 0 : real(call, delay)) });
  });
  await openGame(page, 'mode=practice');
  await pads.plug(0);
  await pads.press(0, 'Start');
  const addBot = button(page, 'Add bot wingman');
  const twice = (press: () => Promise<unknown>) => () => press().then(press);
  const doubles = [
    () => addBot.dblclick(),
    twice(() => page.keyboard.press('Enter')),
    twice(() => addBot.tap()),
    twice(() => pads.press(0, 'A')),
  ];
  for (const double of doubles) {
    await addBot.focus();
    await double();
    await clickButton(page, 'Crew and devices');
    const bots = page.getByRole('button', { name: /^Remove P/ });
    await expect(bots).toHaveCount(1);
    await bots.dispatchEvent('click');
    await page.keyboard.press('Escape');
    await screenReady(page, 'pause');
  }
});

test('the browser’s Back pauses and then asks, a reload asks, and Back leaves only from the title', async ({
  page,
}) => {
  await page.goto('/healthz');
  await openGame(page, 'mode=practice');
  await page.evaluate(() => history.replaceState({ kept: true }, '', `${location.search}&kept`));
  await page.keyboard.press('KeyD');
  await page.goBack();
  await screenReady(page, 'pause');
  expect(await page.evaluate(() => [history.state.kept, location.search.endsWith('&kept')])).toEqual([true, true]);

  await page.goBack();
  await screenReady(page, 'confirm');
  expect(await focusedText(page)).toBe('Cancel');
  await page.keyboard.press('Enter');
  await clickButton(page, 'Resume');

  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  await clickButton(page, 'Resume');
  await stepUntil(page, ({ tick }) => tick > 15 * 60, 4);

  await page.keyboard.press('Escape');
  for (const name of ['Quit to title', 'End run', 'Settings']) await clickButton(page, name);
  await screenReady(page, 'settings');
  await page.goBack();
  await screenReady(page, 'title');
  await page.evaluate(() => history.back());
  await page.waitForURL('**/healthz');
});

test('Esc in a text field only leaves the field', async ({ page }) => {
  await openGame(page);
  await fromTitle(page, 'Online');
  const field = page.getByRole('textbox').first();
  await field.fill('ABC');
  await page.keyboard.press('Escape');
  await expect(field).not.toBeFocused();
  await expect(field).toHaveValue('ABC');
  await page.keyboard.press('Escape');
  await screenReady(page, 'title');
});

test.describe('on a phone', () => {
  test.use({ isMobile: true, viewport: { width: 390, height: 844 } });

  test('Pause works during a level-up, and a finger answers for a keyboard pilot with no keys', async ({ page }) => {
    // A phone with a stylus passes for a computer, and so is offered a keyboard pilot.
    await page.addInitScript(() => {
      const real = matchMedia;
      window.matchMedia = (query) => real(query.includes('any-pointer: fine') ? 'all' : query);
    });
    await openGame(page, 'mode=practice');
    await button(page, 'Pause').tap();
    await clickButton(page, 'Add keyboard pilot');
    await clickButton(page, 'Crew and devices');
    await clickButton(page, 'Leave as P1');
    for (const name of ['Back', 'Resume']) await clickButton(page, name);
    await stepFrames(page, 2);
    await button(page, 'Pause').tap();
    await summonLevelUp(page);
    await clickButton(page, 'Resume');
    await screenReady(page, 'level-up');

    await button(page, 'Pause').tap();
    await clickButton(page, 'Resume');
    await screenReady(page, 'level-up');
    expect((await gameState(page)).pilots).toMatchObject([{ slot: 1 }]);
    await page.getByTestId('level-up').getByRole('button').first().tap();
    await expect(page.getByTestId('level-up')).toBeHidden();
  });
});
