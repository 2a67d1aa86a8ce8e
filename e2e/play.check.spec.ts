import type { Page } from '@playwright/test';
import { expectAccessible, gameState, openGame, screenReady, stepFrames, waitForState } from './support/game.ts';
import { clickButton, dealToAll } from './support/menus.ts';
import { fakePads, type PadButton } from './support/pads.ts';
import { openReplays, quitToTitle } from './support/replays.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 1280, height: 720 }, actionTimeout: 20_000 });

const cursorIn = (page: Page, testId: string) => page.getByTestId(testId).locator('[data-cursor]');

/** Presses each of these in turn, none as the second half of a double press. */
async function pressAll(page: Page, pads: Awaited<ReturnType<typeof fakePads>>, pad: number, buttons: PadButton[]) {
  for (const button of buttons) {
    await screenReady(page);
    await pads.press(pad, button);
  }
}

test('three pilots choose at once before a run, and the next visit flies the same in two presses', async ({ page }) => {
  const pads = await fakePads(page);
  await openGame(page);
  await page.keyboard.press('Enter');
  await screenReady(page, 'play');
  await pads.plug(0);
  await pads.press(0, 'A');
  for (const name of ['Add keyboard pilot', 'Endless', 'Hard']) await clickButton(page, name);
  await expectAccessible(page);

  await test.step('P1 types while P2 spells on a pad, and neither takes the other’s place', async () => {
    await page.getByRole('button', { name: 'Name of P1' }).click();
    await page.keyboard.type('Wa');
    await pressAll(page, pads, 0, ['Up', 'A', 'Right', 'A', 'Left', 'A', 'B']);
    await page.keyboard.type('sd');
    await page.keyboard.press('Enter');
    await expect(cursorIn(page, 'pane-1')).toHaveText('Wasd');
    await expect(cursorIn(page, 'pane-2')).toHaveText('Ba');
  });

  await test.step('each steps through their own hulls, and a locked one says why and is not taken', async () => {
    await page.keyboard.press('KeyS');
    await page.keyboard.press('KeyD');
    await page.keyboard.press('ArrowLeft');
    await expect(cursorIn(page, 'pane-1')).toHaveText('Bastion');
    await expect(page.getByTestId('pane-2').getByRole('button', { name: 'Hull: Kestrel' })).toBeVisible();
    await expect(page.getByTestId('pane-3').getByRole('status').first()).toHaveText(/\w\. You keep Kestrel\.$/);
  });

  await pads.press(0, 'Start');
  await waitForState(page, ({ screen, pilots, tick }) => screen === null && pilots.length === 3 && tick > 5);
  const { pilots } = await gameState(page);
  const [bastion, kestrel] = pilots.map(({ hp }) => hp);
  expect([bastion > kestrel, pilots[2].hp]).toEqual([true, kestrel]);
  await pads.press(0, 'Start');
  await expect(page.getByTestId('pause').getByTestId('pilot-2')).toContainText('Ba');
  await clickButton(page, 'Quit to title');
  await screenReady(page, 'title');

  await openGame(page);
  await pads.plug(0);
  await pressAll(page, pads, 0, ['A']);
  await screenReady(page, 'play');
  await expect(page.getByRole('button', { name: 'Hard', pressed: true })).toBeVisible();
  await pads.press(0, 'A');
  const again = await waitForState(page, ({ screen, tick }) => screen === null && tick > 5);
  expect(again.pilots).toMatchObject([{ hp: bastion }]);
  await quitToTitle(page);
  await expect((await openReplays(page)).first()).toContainText(/Endless.*Wasd/);
});

test('a joiner changes hull while P1 flies on, and a notice never covers a tag', async ({ page }) => {
  const pads = await fakePads(page);
  await openGame(page, 'mode=practice');
  await page.keyboard.down('KeyD');
  await waitForState(page, ({ pilots }) => pilots[0].x > 10);
  await pads.plug(0);
  await pads.press(0, 'A');
  await expect(page.getByTestId('hull-hint-2')).toContainText('P2 Kestrel');

  const onTop = await page.getByTestId('tag-2').evaluate((tag) => {
    // Only what takes the pointer can be found under it.
    const notices = document.querySelector<HTMLElement>('[data-testid=notices]')!;
    notices.style.cssText = 'inset: 0; pointer-events: auto';
    tag.style.pointerEvents = 'auto';
    const { x, y, width, height } = tag.getBoundingClientRect();
    const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
    notices.style.cssText = '';
    return [tag.contains(stack[0]), stack.includes(notices)];
  });
  expect(onTop).toEqual([true, true]);

  await pads.press(0, 'X');
  await pressAll(page, pads, 0, ['Right']);
  await expect(page.getByTestId('hull-hint-2')).toContainText('P2 Bastion');
  await page.keyboard.up('KeyD');
  await page.keyboard.down('KeyW');
  const { y } = (await gameState(page)).pilots[0];
  await waitForState(page, ({ screen, pilots }) => screen === 'joiners' && pilots[0].y < y - 30);
  await pads.press(0, 'B');
  await waitForState(page, ({ screen }) => screen === null);
});

test('pilots pick, reroll and banish side by side, each only from their own cards', async ({ page }) => {
  const pads = await fakePads(page);
  await openGame(page, 'mode=practice&seed=1');
  await page.keyboard.press('KeyD');
  for (const pad of [0, 1]) {
    await pads.plug(pad);
    await pads.press(pad, 'A');
  }
  await dealToAll(page, pads, [0, 1]);
  const cardsOf = (pilot: number) => page.getByTestId(`offer-${pilot}`).locator('.offer-card');
  const namesOf = (pilot: number) => cardsOf(pilot).locator('.offer-name').allTextContents();
  await expect(page.getByTestId('level-up').locator('.offer')).toHaveCount(3);
  await expectAccessible(page);
  const dealt = await Promise.all([1, 2, 3].map(namesOf));
  const place = await cardsOf(3).first().boundingBox();

  await page.keyboard.press('KeyS');
  await pressAll(page, pads, 0, ['Up', 'A']);
  await expect.poll(() => namesOf(2)).not.toEqual(dealt[1]);
  await pressAll(page, pads, 1, ['Up', 'Right', 'A', 'A']);
  await expect.poll(() => namesOf(3)).not.toContain(dealt[2][0]);
  await expect(cursorIn(page, 'offer-1')).toContainText(dealt[0][1]);

  // The mouse is P1's.
  await screenReady(page, 'level-up');
  await cardsOf(2).first().click();
  await stepFrames(page, 3);
  await expect(cardsOf(2)).toHaveCount(3);
  await cardsOf(1).last().click();
  await expect(cardsOf(1)).toHaveCount(0);
  expect(await cardsOf(3).first().boundingBox()).toMatchObject({ x: place!.x, width: place!.width });

  await screenReady(page, 'level-up');
  await Promise.all([pads.press(0, 'A'), pads.press(1, 'A')]);
  await waitForState(page, ({ paused, screen }) => !paused && screen === null);
});
