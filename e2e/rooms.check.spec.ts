import type { Browser, Page } from '@playwright/test';
import { decodeRoomMessage } from '../packages/plugin-netplay/src/protocol/room-messages.ts';
import { CALM, publish, readSigned } from '../packages/plugin-netplay/src/testing/admin.fixture.ts';
import { POOR_LINK, startLinkProxy } from '../packages/plugin-netplay/src/testing/link-proxy.fixture.ts';
import { openEverything } from './support/career.ts';
import { openGame, screenReady, waitForState } from './support/game.ts';
import { button, createRoom } from './support/online.ts';
import { fakePads } from './support/pads.ts';
import { joinPhone } from './support/phones.ts';
import { startServer } from './support/server.ts';
import { expect, test } from './support/test.ts';

const viewport = { width: 844, height: 390 };
test.use({ viewport, actionTimeout: 30_000 });

/** A page in a browser of its own, with its own storage. */
const elsewhere = async (browser: Browser) => (await browser.newContext({ viewport })).newPage();

/** Counts the bytes that a page has had from its room since the latest snapshot, with their WebSocket headers. */
function meter(page: Page) {
  let bytes = 0;
  page.on('websocket', (socket) => {
    if (!socket.url().includes('/rooms/')) return;
    socket.on('framereceived', ({ payload }) => {
      // Colyseus puts two bytes before each of the room's own messages.
      const isSnapshot =
        payload.length > 1000 && decodeRoomMessage(Buffer.from(payload).subarray(2)).type === 'snapshot';
      bytes = isSnapshot ? 0 : bytes + payload.length + (payload.length < 126 ? 2 : 4);
    });
  });
  return () => bytes;
}

test('a couch with a phone pad, a player at 150 ms and a spectator win a mission in the belt, with equal hashes', async ({
  page: couch,
  browser,
}) => {
  const server = await startServer();
  const proxy = await startLinkProxy(server.port, POOR_LINK);
  const [far, watcher] = [await elsewhere(browser), await elsewhere(browser)];
  const pages = [couch, far, watcher];
  const meters = pages.map(meter);
  try {
    await publish(server.url, { ...CALM, 'survival.scenario-rules.mission.seconds': 12 });
    await openEverything(couch, server.url);
    await openGame(couch, '', server.url);
    const phone = await joinPhone(browser, couch);
    await createRoom(couch, server.url);
    await button(couch, 'Add keyboard pilot').click();
    await expect(couch.getByLabel('Name of P2')).toBeVisible();

    const linkQuery = async () => new URL((await couch.getByTestId('room-link').textContent())!).search.slice(1);
    await openGame(far, await linkQuery(), proxy.url);
    await button(couch, 'Link to watch').click();
    await expect(couch.getByTestId('room-link')).toContainText('watch');
    await openGame(watcher, await linkQuery(), server.url);
    await expect(couch.getByText('1 watching')).toBeVisible();
    await expect(couch.getByTestId('slot-3')).toContainText(/\d{3} ms/);

    // Endless first, which waits however long these take.
    await button(couch, 'Start').click();
    const [{ pilots: before }] = await Promise.all(pages.map((page) => waitForState(page, ({ tick }) => tick > 0)));

    await phone.steer(0, -1);
    await far.keyboard.down('KeyS');
    await far.mouse.move(700, 200);
    await far.mouse.down();
    await waitForState(watcher, ({ pilots: [p1, , p3] }) => p1.y < before[0].y - 60 && p3.y > before[2].y + 60);
    await phone.press('Ping');
    await Promise.all(pages.map((page) => expect(page.getByTestId('call-1')).toBeAttached()));
    await button(watcher, 'Follow P3').click();
    await waitForState(
      watcher,
      ({ camera, pilots }) => Math.hypot(camera.x - pilots[2].x, camera.y - pilots[2].y) < 30,
    );

    await phone.release();
    await couch.keyboard.press('Escape');
    await button(couch, 'Room').click();
    await button(couch, 'Mode of the next run: Endless').click();
    await button(couch, 'Mode of the next run: Mission').waitFor();
    await button(couch, 'Sector of the next run: Open space').click();
    await couch.getByRole('button', { name: /^Sector of the next run: .*belt/i }).waitFor();
    await screenReady(couch, 'lobby');
    await button(couch, 'Restart').click();
    await couch.getByTestId('confirm').getByRole('button', { name: 'Restart' }).click();
    await phone.steer(1, 0);

    const ends = await Promise.all(pages.map((page) => waitForState(page, ({ outcome }) => outcome === 'won', 60_000)));
    expect(ends[2].pilots[0].x).toBeGreaterThan(100);
    const rates = meters.map((read) => read() / (ends[0].tick / 60));
    expect([Math.min(...rates) > 300, Math.max(...rates) < 2000], rates.join()).toEqual([true, true]);
    const hashes = await Promise.all(pages.map((page) => page.evaluate(() => window.fourship.hash())));
    expect(hashes).toEqual([hashes[0], hashes[0], hashes[0]]);
    await expect(watcher.getByTestId('results')).toContainText(/Mission.*belt/i);
    await expect(far.getByTestId('results')).toContainText(/credits/i);
    await expect(watcher.getByTestId('results')).not.toContainText(/credits/i);
    expect(await readSigned(server.url, '/metrics')).toContain('fourship_room_resyncs_total{cause="mismatch"} 0');
    await phone.close();
  } finally {
    await Promise.all([far, watcher].map((page) => page.context().close()));
    proxy.stop();
    await server.stop();
  }
});

test('mid-run, a pad joins, a new tab takes its seat back, a removed player stays out, and a lock holds', async ({
  page: host,
  browser,
}) => {
  const server = await startServer();
  const [first, stranger] = [await elsewhere(browser), await elsewhere(browser)];
  const guests = first.context();
  try {
    await publish(server.url, CALM);
    const pads = await fakePads(host);
    const code = await createRoom(host, server.url);
    const enter = (page: Page, more = '') => openGame(page, `room=${code}${more}`, server.url);
    await enter(first);
    await button(first, 'Ready').click();
    await button(host, 'Start').click();
    await waitForState(host, ({ pilots, screen }) => pilots.length === 2 && screen === null);
    await host.keyboard.down('KeyW');
    await waitForState(host, ({ pilots }) => pilots[0].y < -30);
    await host.keyboard.up('KeyW');

    await pads.plug(0);
    await pads.press(0, 'A');
    await waitForState(first, ({ pilots }) => pilots.length === 3);
    await pads.hold(0, 'Y');
    await pads.aim(0, 0, -1);
    await expect(host.getByTestId('wheel-3').locator('[data-chosen]')).toHaveText('Help!');
    await pads.release(0, 'Y');
    await expect(first.getByTestId('call-3')).toContainText('Help!');

    await first.close();
    await host.getByText('P2 lost the connection.').waitFor();
    const second = await guests.newPage();
    await enter(second);
    await expect(second.getByTestId('ping')).toContainText(code);
    await second.keyboard.press('KeyC');
    await expect(host.getByTestId('call-2')).toBeAttached();

    await host.keyboard.press('Escape');
    await button(host, 'Room').click();
    await button(host, 'Remove: P2').click();
    await host.getByTestId('confirm').getByRole('button', { name: 'Remove' }).click();
    await second.getByText('The host removed you').waitFor();
    await second.evaluate(() => sessionStorage.clear());
    await enter(second, '&watch');
    await second.getByText('The host removed you').waitFor();

    await screenReady(host, 'lobby');
    await button(host, 'Lock room').click();
    await host.getByText('The room is locked.').waitFor();
    await enter(stranger);
    await stranger.getByText('The host has locked the room').waitFor();
    await screenReady(host, 'lobby');
    await button(host, 'Unlock room').click();
    await button(host, 'Lock room').waitFor();
    await button(stranger, 'Watch').click();
    await button(stranger, 'Take a seat').click();
    await expect(stranger.getByTestId('ping')).toContainText('ms');
    await expect(host.getByTestId('slot-2')).toContainText('Playing');
  } finally {
    await Promise.all([guests, stranger.context()].map((context) => context.close()));
    await server.stop();
  }
});
