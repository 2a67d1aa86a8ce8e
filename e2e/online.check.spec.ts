import type { Route } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CALM, HARMLESS, publish } from '../packages/plugin-netplay/src/testing/admin.fixture.ts';
import { openTab, signIn } from './support/console.ts';
import { expectAccessible, gameState, openGame, screenReady, waitForState, waitForTicks } from './support/game.ts';
import { fromTitle } from './support/menus.ts';
import { button, createRoom } from './support/online.ts';
import { openReplays } from './support/replays.ts';
import { startServer } from './support/server.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 844, height: 390 } });

test('a room goes through a reload of two pilots, a dead server, a level-up, a loss and a second run', async ({
  page: host,
  context,
}) => {
  const data = mkdtempSync(join(tmpdir(), 'fourship-'));
  let server = await startServer({ data });
  try {
    await publish(server.url, CALM);
    const code = await createRoom(host, server.url);
    await button(host, 'Add keyboard pilot').click();
    await expect(host.getByLabel('Name of P2')).toBeVisible();
    await button(host, 'Start').click();
    await waitForTicks(host, 10);

    await host.reload();
    await expect(host.getByTestId('link-warning')).toContainText('P2 is parked');
    await expectAccessible(host);
    await host.keyboard.press('Escape');
    await button(host, 'Room').click();
    await screenReady(host, 'lobby');
    await expectAccessible(host);
    await button(host, 'Add keyboard pilot').click();
    await button(host, 'Back to the run').click();
    await button(host, 'Resume').click();
    await expect(host.getByTestId('link-warning')).toBeEmpty();

    const { tick } = await gameState(host);
    await server.stop('SIGKILL');
    await expect(host.getByTestId('link-warning')).toContainText('Reconnecting');
    server = await startServer({ data, port: server.port });
    await expect(host.getByTestId('link-warning')).toBeEmpty();
    expect((await gameState(host)).tick).toBeGreaterThanOrEqual(tick - 60);

    await publish(server.url, { ...HARMLESS, 'Cards.XP_GAIN': 5, 'Loot.MAGNET_REACH': 500, 'Waves.HELD_COUNT': 60 });
    // Both of this screen's pilots may have an offer by now.
    await expect(host.getByTestId('level-up').getByRole('timer').first()).toBeVisible();
    await waitForTicks(host, 20);

    const guest = await context.newPage();
    await openGame(guest, `room=${code}`, server.url);
    await waitForState(guest, ({ pilots }) => pilots.length === 3);
    await publish(server.url, { 'Pilot.DAMAGE_TAKEN': 5, 'Cards.XP_GAIN': 0.1, 'Waves.HELD_COUNT': 600 });
    await waitForState(guest, ({ outcome }) => outcome === 'lost', 120_000);
    await publish(server.url, HARMLESS);
    await button(guest, 'Play again').click();
    await screenReady(guest, 'lobby');
    await expect(guest.getByTestId('slot-3')).toContainText('Ready');
    await button(host, 'Play again').click();
    for (const page of [host, guest]) {
      await waitForState(
        page,
        (state) => state.outcome === 'running' && state.screen !== 'lobby' && state.pilots.length === 3,
      );
    }
  } finally {
    await server.stop();
    rmSync(data, { recursive: true, force: true });
  }
});

test('neither a reload, nor leaving and coming back, repairs a ship; and the console lists the room', async ({
  page: guest,
  context,
}) => {
  const server = await startServer();
  try {
    // Nothing that could heal: no level-ups, and no drops for two minutes.
    const calm = { ...CALM, 'Loot.DROP_INTERVAL': 120, 'Pilot.HEALTH': 10_000 };
    await publish(server.url, calm);
    const host = await context.newPage();
    const code = await createRoom(host, server.url);
    await openGame(guest, `room=${code}`, server.url);
    await button(guest, 'Ready').click();
    await button(host, 'Start').click();
    await waitForState(guest, ({ pilots, screen }) => pilots.length === 2 && screen === null);
    const { hp: whole } = (await gameState(guest)).pilots[1];
    await publish(server.url, { ...calm, 'Pilot.DAMAGE_TAKEN': 5, 'Enemy.HEALTH': 10, 'Waves.HELD_COUNT': 60 });
    await waitForState(guest, ({ pilots }) => pilots[1].hp < whole - 200);
    await publish(server.url, { ...calm, 'Enemy.HEALTH': 10 });
    // With the host away the run stands still whenever the guest is, however slow the machine.
    await host.close();
    const expectDamage = async () => {
      await expect(guest.getByTestId('ping')).toContainText(code);
      expect((await gameState(guest)).pilots[1].hp).toBeLessThan(whole - 100);
    };

    await guest.reload();
    await expectDamage();
    await guest.keyboard.press('Escape');
    await button(guest, 'Room').click();
    await button(guest, 'Leave room').click();
    await screenReady(guest, 'title');
    expect(guest.url()).not.toContain('room=');
    await fromTitle(guest, 'Online');
    await guest.getByLabel('Room code').fill(code);
    await button(guest, 'Join').click();
    await expectDamage();

    await signIn(guest, server);
    await openTab(guest, 'Rooms');
    await expect(guest.getByRole('rowheader')).toHaveText(code);
    await expectAccessible(guest);
  } finally {
    await server.stop();
  }
});

test("a room's results name who flew, keep the room until asked, and fly what the hangar sells next", async ({
  page,
}) => {
  const server = await startServer();
  try {
    await publish(server.url, { 'Pilot.DAMAGE_TAKEN': 5, 'Cards.XP_GAIN': 0.1, 'Waves.HELD_COUNT': 600 });
    const code = await createRoom(page, server.url);
    await page.getByLabel('Name of P1').fill('Ada');
    await button(page, 'Start').click();
    await waitForState(page, ({ screen }) => screen === 'results', 120_000);
    await publish(server.url, HARMLESS);
    const decline = async () => {
      await expect(page.getByTestId('confirm')).toContainText(code);
      await button(page, 'Cancel').click();
    };

    await button(page, 'Room').click();
    await page.getByLabel('Name of P1').fill('Somebody else');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await screenReady(page, 'results');
    await expect(page.getByTestId('results')).toContainText('Ada');
    await page.keyboard.press('Escape');
    await decline();
    await (
      await openReplays(page)
    )
      .first()
      .getByRole('button', { name: /^Watch/ })
      .click();
    await decline();
    await page.keyboard.press('Escape');

    await button(page, 'Hangar').click();
    await page
      .getByRole('button', { name: /Bastion/ })
      .first()
      .click();
    await page.keyboard.press('Escape');
    await button(page, 'Play again').click();
    await waitForState(page, ({ outcome, pilots }) => outcome === 'running' && pilots[0].hp > 120);

    await page.keyboard.press('Escape');
    await button(page, 'Room').click();
    await button(page, 'Restart').click();
    await expect(page.getByTestId('confirm')).toContainText('for everybody in the room');
    await button(page, 'Cancel').click();
    await screenReady(page, 'lobby');
  } finally {
    await server.stop();
  }
});

test('a page whose sim plugins differ is told to reload, and a reload then joins the room', async ({ page }) => {
  const code = await createRoom(page);
  const stale = (route: Route) => {
    const asked = route.request().postDataJSON();
    return route.continue({ postData: { ...asked, fingerprint: `${asked.fingerprint} extra@1` } });
  };
  await page.route('**/seats', stale);
  await page.reload();
  await expect(page.getByText('reload to update')).toBeVisible();
  await page.unroute('**/seats');
  await page.reload();
  await expect(page.getByTestId('room-code')).toHaveText(code);
  await expect(page.getByTestId('slot-2')).toContainText('Empty');

  await openGame(page, 'room=CCCCCC');
  await expect(page.getByText('There is no such room')).toBeVisible();
  await page.keyboard.press('Escape');
  await screenReady(page, 'title');
  expect(page.url()).not.toContain('room=');
});
