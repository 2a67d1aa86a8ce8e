import { openGame, screenReady, waitForState } from './support/game.ts';
import { button, createRoom } from './support/online.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 640, height: 400 } });

test("a link that a chat app has mangled joins, and another game's Colyseus token is neither in the way nor sent", async ({
  page: host,
  context,
}) => {
  const code = await createRoom(host);
  await host.evaluate(() => localStorage.setItem('colyseus-auth-token', 'not-ours'));
  const guest = await context.newPage();
  const socket = guest.waitForEvent('websocket', (opened) => opened.url().includes('/rooms/'));
  await openGame(guest, `room=${code.toLowerCase()}%3E`);
  await guest.getByLabel('Name of P2').fill('<i>Bo</i>');
  await expect(host.getByTestId('slot-2')).toContainText('<i>Bo</i>');
  expect((await socket).url()).not.toContain('not-ours');
  await button(host, 'Difficulty: Normal').click();
  await expect(guest.getByText('Mode: Endless · Difficulty: Hard')).toBeVisible();
  await button(host, 'Start').click();
  await waitForState(guest, ({ pilots, screen }) => pilots.length === 2 && screen === null);
  await expect(guest.getByTestId('ping')).toContainText(code);
});

test('Esc in a lobby leaves the room only once the player has agreed', async ({ page }) => {
  const code = await createRoom(page);
  await screenReady(page, 'lobby');
  await page.keyboard.press('Escape');
  await expect(page.getByTestId('confirm')).toContainText(code);
  await button(page, 'Cancel').click();
  await page.getByLabel('Name of P1').press('Escape');
  await screenReady(page, 'lobby');
  await page.keyboard.press('Escape');
  await page.getByTestId('confirm').getByRole('button', { name: 'Leave room' }).click();
  await screenReady(page, 'title');
  expect(page.url()).not.toContain('room=');
});
