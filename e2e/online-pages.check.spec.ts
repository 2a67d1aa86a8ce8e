import type { Page } from '@playwright/test';
import { CALM, publish, readSigned } from '../packages/plugin-netplay/src/testing/admin.fixture.ts';
import { POOR_LINK, startLinkProxy } from '../packages/plugin-netplay/src/testing/link-proxy.fixture.ts';
import { expectAccessible, gameState, openGame, screenReady, waitForState, waitForTicks } from './support/game.ts';
import { button, createRoom } from './support/online.ts';
import { fakePads } from './support/pads.ts';
import { downloadLatestReplay, verifyReplay } from './support/replays.ts';
import { startServer } from './support/server.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 640, height: 360 } });

/** Holds back what both pages send. The room soon stands still, so however slowly they draw, they reach the same tick. */
async function expectSameState(...pages: [Page, Page]) {
  const holdBack = () => {
    const { send } = WebSocket.prototype;
    const held: (() => void)[] = [];
    WebSocket.prototype.send = function (data) {
      // The SDK uses its buffer again.
      const copy = (data as Uint8Array).slice();
      held.push(() => send.call(this, copy));
    };
    return () => {
      WebSocket.prototype.send = send;
      for (const release of held) release();
    };
  };
  const releases = await Promise.all(pages.map((page) => page.evaluateHandle(holdBack)));
  const read = (page: Page) => page.evaluate(() => [window.fourship.state().tick, window.fourship.hash()]);
  let [first, second] = [[], []] as unknown[][];
  await expect
    .poll(async () => {
      [first, second] = await Promise.all(pages.map(read));
      return first[0] === second[0];
    })
    .toBe(true);
  expect(first).toEqual(second);
  for (const release of releases) await release.evaluate((run) => run());
}

test('two pages, one with two pilots and one on a poor link, fly one run through a cut, a reload and a new host', async ({
  page: couch,
  context,
}) => {
  const server = await startServer();
  const proxy = await startLinkProxy(server.port, POOR_LINK);
  try {
    await publish(server.url, CALM);
    const code = await createRoom(couch, server.url);
    await couch.getByLabel('Name of P1').fill('<i>Ada</i>');
    await button(couch, 'Add keyboard pilot').click();
    await expect(couch.getByLabel('Name of P2')).toBeVisible();

    const far = await context.newPage();
    await openGame(far, `room=${code.toLowerCase()}`, proxy.url);
    await expect(far.getByTestId('slot-1')).toContainText('<i>Ada</i>');
    await button(far, 'Ready').click();
    await expect(couch.getByTestId('slot-3')).toContainText(/\d{3} ms.*Ready/);
    await button(couch, 'Start').click();
    await Promise.all([couch, far].map((page) => waitForState(page, ({ pilots }) => pilots.length === 3)));

    const before = (await gameState(far)).pilots;
    await couch.keyboard.down('KeyW');
    await couch.keyboard.down('ArrowRight');
    await far.keyboard.down('KeyS');
    for (const page of [couch, far]) {
      await waitForState(
        page,
        ({ pilots: [p1, p2, p3] }) => p1.y < before[0].y - 60 && p2.x > before[1].x + 60 && p3.y > before[2].y + 60,
      );
    }
    await far.keyboard.up('KeyS');
    await expectSameState(couch, far);
    await expect(far.getByTestId('ping')).toHaveText(new RegExp(`${code} · \\d{3,4} ms`));

    proxy.state.blocked = true;
    proxy.cut();
    await expect(far.getByTestId('link-warning')).toContainText('Reconnecting');
    await waitForTicks(couch, 20);
    proxy.state.blocked = false;
    await expect(far.getByTestId('link-warning')).toBeEmpty();

    const { x, y } = (await gameState(couch)).pilots[2];
    await far.reload();
    await expect(far.getByTestId('ping')).toContainText(code);
    expect((await gameState(far)).pilots).toMatchObject([{}, {}, { x, y }]);

    await couch.keyboard.press('Escape');
    await button(couch, 'Room').click();
    await button(couch, 'Leave room').click();
    await expect(far.getByText('You are the host now.')).toBeVisible();
    await far.close();
    const metrics = await readSigned(server.url, '/metrics');
    expect(metrics).toContain('fourship_room_resyncs_total{cause="mismatch"} 0');
    expect(verifyReplay(await downloadLatestReplay(couch))).toMatchObject({ ok: true, pilots: 3 });
  } finally {
    proxy.stop();
    await server.stop();
  }
});

test('a duplicated tab takes the seat and the older is told, whose pad can then type the code', async ({
  page,
  context,
}) => {
  const pads = await fakePads(page);
  const code = await createRoom(page);
  await expect(page.getByText('Only this computer can open this link')).toBeVisible();
  await expectAccessible(page);

  // A window that a page opens gets a copy of its session storage, as a duplicate does.
  const opening = context.waitForEvent('page');
  await page.evaluate(() => void window.open(location.href));
  const duplicate = await opening;
  await expect(duplicate.getByLabel('Name of P1')).toBeVisible();
  await expect(page.getByText('Your seat was taken over by another tab.')).toBeVisible();
  await duplicate.close();
  await screenReady(page, 'online');
  await expectAccessible(page);

  await page.getByLabel('Room code').fill('ccc ccc');
  await page.keyboard.press('Enter');
  await expect(page.getByText('There is no such room')).toBeVisible();
  await page.getByLabel('Room code').fill(`Come and play! ${duplicate.url().toLowerCase()}`);
  await expect(page.getByLabel('Room code')).toHaveValue(code);
  await page.getByLabel('Room code').fill(code.slice(0, 5));
  await pads.plug(0);
  await pads.press(0, 'Down');
  const keys = page.getByRole('group', { name: 'Code keys' });
  await expect(keys.locator(':focus')).toBeVisible();
  await keys.getByRole('button', { name: code[5], exact: true }).focus();
  await pads.press(0, 'A');
  await button(page, 'Join').focus();
  await pads.press(0, 'A');
  // The closed duplicate's seat.
  await expect(page.getByLabel('Name of P1')).toBeVisible();

  await pads.plug(1);
  await pads.press(1, 'A');
  await expect(page.getByLabel('Name of P2')).toBeVisible();
});
