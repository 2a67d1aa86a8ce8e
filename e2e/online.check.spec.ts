import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HARMLESS, publish } from '../packages/plugin-netplay/src/testing/admin.fixture.ts';
import { gameState, openGame, screenReady, waitForState, waitForTicks } from './support/game.ts';
import { button, createRoom } from './support/online.ts';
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
    await publish(server.url, { ...HARMLESS, 'Cards.XP_GAIN': 0.1 });
    const code = await createRoom(host, server.url);
    await button(host, 'Add keyboard pilot').click();
    await expect(host.getByLabel('Name of P2')).toBeVisible();
    await button(host, 'Start').click();
    await waitForTicks(host, 10);

    await host.reload();
    await expect(host.getByTestId('link-warning')).toContainText('P2 is parked');
    await host.keyboard.press('Escape');
    await button(host, 'Room').click();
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
    await expect(host.getByTestId('level-up').getByRole('timer')).toBeVisible();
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
