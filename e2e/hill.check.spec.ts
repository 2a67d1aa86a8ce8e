import { HARMLESS, publish } from '../packages/plugin-netplay/src/testing/admin.fixture.ts';
import { copyWorkspace } from '../tools/testing/workspace-copy.fixture.ts';
import { expectAccessible, openGame, screenReady, waitForState } from './support/game.ts';
import { findOnTitle } from './support/menus.ts';
import { createRoom } from './support/online.ts';
import { downloadLatestReplay, press } from './support/replays.ts';
import { fourship, startServer } from './support/server.ts';
import { expect, test } from './support/test.ts';

test.describe.configure({ timeout: 600_000 });

test('with one line in the config, two pages and a bot win the hill in a room, and watch the replay', async ({
  page: host,
  context,
}) => {
  const copy = copyWorkspace();
  copy.edit('fourship.config.ts', 'plugins: [', "plugins: ['fourship-plugin-hill',");
  copy.npm('run', 'build');
  const dist = copy.at('dist');
  const server = await startServer({ dist });
  try {
    await publish(server.url, {
      ...HARMLESS,
      'Hill.HOLD_TIME': 0.1,
      'Pilot.SPEED': 500,
      'Cards.CHOICE_TIME': 2,
      'Waves.CROWD': 0.1,
    });
    await openGame(host, '', server.url);
    await expect(await findOnTitle(host, 'King of the hill')).toBeVisible();
    await press(host, 'Back');
    await press(host, 'Settings');
    await expect(host.getByText('Point to the hill')).toBeVisible();

    const code = await createRoom(host, server.url);
    for (const mode of ['Endless', 'Mission', 'Swarm']) await press(host, `Mode: ${mode}`);
    const guest = await context.newPage();
    await openGame(guest, `room=${code}`, server.url);
    await expect(guest.getByText(/^Mode: King of the hill/)).toBeVisible();
    await press(guest, 'Ready');
    await expect(host.getByTestId('slot-2')).toContainText('Ready');
    await press(host, 'Add bot: P3');
    await press(host, 'Start');
    for (const page of [host, guest]) await expect(page.getByText(/^Fly to hill [2-8] of 8$/)).toBeVisible();

    for (const page of [host, guest]) {
      await waitForState(page, ({ outcome }) => outcome === 'won', 180_000);
      await expect(page.getByTestId('kings')).toContainText('is king of the hill8 of 8 hills taken');
    }
    const [hash, guestHash] = await Promise.all(
      [host, guest].map((page) => page.evaluate(() => window.fourship.hash())),
    );
    expect(guestHash).toBe(hash);
    await expectAccessible(host);

    await guest.close();
    const replay = await downloadLatestReplay(host);
    const verified = JSON.parse(fourship(['replay', 'verify', replay, '--json'], { dist }).stdout);
    expect(verified).toMatchObject({ ok: true, pilots: 3 });
    await host.getByTestId('replay-run').first().getByRole('button', { name: 'Watch' }).click();
    await screenReady(host, 'confirm');
    await press(host, 'Leave room');
    await expect(host.getByText(/^Fly to hill \d of 8$/)).toBeVisible();
    for (let faster = 0; faster < 3; faster++) await press(host, 'Faster');
    await expect(host.getByTestId('replay-hash')).toHaveText(verified.hash);
    await expect(host.getByTestId('replay-verdict')).toHaveText('Verified');
    await expect(host.getByText(/switched off/i)).toHaveCount(0);
  } finally {
    await server.stop();
    copy.remove();
  }
});
