import { encodeFrames } from '@fourship/core/sim';
import { freePort } from '../packages/kit/src/testing/server/programs.ts';
import { openedMatch } from '../packages/plugin-hotseat/src/sim/match/match.fixture.ts';
import { CHROMIUM_FLAGS, findChromium } from '../tools/find-chromium.ts';
import { publish } from './support/console.ts';
import { expectAccessible, gameState, openGame, screenReady, stepUntil, waitForState } from './support/game.ts';
import { fileOf, importFile, runUntilScreen, takeFrames } from './support/hotseat.ts';
import { findClashes } from './support/layout.ts';
import { clickButton, summonHorde } from './support/menus.ts';
import { button, createRoom } from './support/online.ts';
import { joinPhone, openPhone, padLink, SIDEWAYS, UPRIGHT, type Phone } from './support/phones.ts';
import { downloadLatestReplay, quitToTitle, verifyReplay } from './support/replays.ts';
import { startServer } from './support/server.ts';
import { expect, test } from './support/test.ts';

/** A name for loopback that browsers do not trust, as they do not trust an address on a home network. */
const HOME = 'couch.test';
test.use({
  actionTimeout: 45_000,
  launchOptions: {
    executablePath: findChromium(),
    args: [...CHROMIUM_FLAGS, `--host-resolver-rules=MAP ${HOME} 127.0.0.1`],
  },
});

const NO_NOTCH = { top: 0, right: 0, bottom: 0, left: 0 };
const pilotOf = (phone: Phone) => phone.page.getByRole('heading', { level: 1 });
const healthOf = (phone: Phone) => phone.page.getByRole('meter');

test('one screen and three phones on plain HTTP fly, pick at once, and survive a reload', async ({ page, browser }) => {
  const port = await freePort();
  const server = await startServer({ port, args: ['--public-url', `http://${HOME}:${port}/`] });
  try {
    // Gems then earn nobody a card, so each gets just the one that is due at 15 s, and no second offer follows it.
    await publish(server, { 'Cards.XP_GAIN': 0.1, 'Pilot.DAMAGE_TAKEN': 0.1 });
    await openGame(page, '', server.url);
    const firstLink = await padLink(page);
    expect(firstLink).toMatch(new RegExp(`^http://${HOME}:${port}/phone-pads/#[\\w-]{22}$`));
    await expect(page.getByTestId('pad-link').getByRole('img')).toBeVisible();
    const phones: Phone[] = [];
    for (const viewport of [SIDEWAYS, UPRIGHT, SIDEWAYS]) phones.push(await joinPhone(browser, page, viewport));
    const [ada, bo, cy] = phones;
    for (const [slot, phone] of phones.entries()) await expect(pilotOf(phone)).toHaveText(`P${slot + 1}`);
    // There is no wake lock here, and the video that stands in for it plays.
    expect(await ada.page.evaluate(() => [isSecureContext, 'wakeLock' in navigator])).toEqual([false, false]);
    await ada.page.waitForFunction(() => {
      const video = document.querySelector('video');
      return video && !video.paused && video.videoWidth > 0;
    });

    await ada.press('OK');
    await screenReady(page, 'play');
    await bo.press('Move up');
    await bo.press('OK');
    await bo.page.getByLabel('Name of P2').fill('<i>Bo</i>');
    await bo.page.getByRole('button', { name: 'Done' }).tap();
    await expect(page.getByTestId('pane-2').getByRole('button', { name: /^Name/ })).toHaveText('<i>Bo</i>');
    await expect(ada.page.getByRole('textbox')).toBeHidden();
    await screenReady(page, 'play');
    await clickButton(page, 'Launch');

    const { pilots: start } = await waitForState(page, ({ screen, pilots }) => screen === null && pilots.length === 3);
    await Promise.all([ada.steer(-1, 0), bo.steer(0, 1), cy.steer(1, 0)]);
    await waitForState(
      page,
      ({ pilots: [a, b, c] }) => a.x < start[0].x - 40 && b.y > start[1].y + 40 && c.x > start[2].x + 40,
    );
    await ada.press('Warp');
    await expect(ada.page.getByRole('button', { name: 'Warp' })).toHaveClass(/charging/);
    for (const phone of phones) await phone.release();

    await stepUntil(page, ({ screen }) => screen === 'level-up', 2);
    await expect(page.locator('.offer-name')).toHaveCount(9);
    for (const [slot, phone] of phones.entries()) {
      const names = await page
        .getByTestId(`offer-${slot + 1}`)
        .locator('.offer-name')
        .allTextContents();
      await expect(phone.page.locator('.card b')).toHaveText(names);
    }
    await cy.page.reload();
    await expect(pilotOf(cy)).toHaveText('P3');
    await expectAccessible(bo.page);
    await ada.pick(0);
    await ada.shows('fly');
    await expect(page.locator('.offer-name')).toHaveCount(6);
    await Promise.all([bo.pick(1), cy.pick(2)]);
    const { pilots } = await waitForState(page, ({ screen }) => screen === null);
    expect(pilots).toHaveLength(3);
    await cy.steer(0, -1);
    await waitForState(page, (state) => state.pilots[2].y < pilots[2].y - 40);
    await cy.release();

    await cy.press('Pause');
    await screenReady(page, 'pause');
    const { hp } = (await gameState(page)).pilots[2];
    await expect(cy.page.locator('[role=meter]')).toHaveAttribute('aria-valuenow', `${Math.ceil(hp)}`);
    await clickButton(page, '3 phones');
    await screenReady(page, 'phones');
    await clickButton(page, 'Remove Phone 2');
    await expect(bo.page.getByRole('status')).toContainText('removed');
    await bo.page.reload();
    await expect(bo.page.getByRole('status')).toContainText('no longer in use');
    expect(await padLink(page)).not.toBe(firstLink);
    await cy.press('Back');
    await screenReady(page, 'pause');
    await cy.press('Back');
    await waitForState(page, (state) => state.screen === null && state.pilots.length === 2);

    const hash = await quitToTitle(page);
    await screenReady(page, 'title');
    await expect(page.getByRole('listitem').filter({ hasText: 'Phone 3' })).toContainText('P3');
    expect(verifyReplay(await downloadLatestReplay(page))).toMatchObject({ ok: true, hash });
    await openGame(page, 'mode=practice', server.url);
    await Promise.all([ada.shows('fly'), cy.steer(1, 0)]);
    await waitForState(page, (state) => state.pilots.some(({ slot, x }) => slot === 2 && x > 150));
    for (const phone of phones) await phone.close();
  } finally {
    await server.stop();
  }
});

test('the page is under 40 kB with no WebGL, fits either way up, and buzzes on a hit', async ({ page, browser }) => {
  await openGame(page, 'mode=practice&seed=1');
  await page.keyboard.press('Escape');
  const phone = await joinPhone(browser, page);
  const bodies: Promise<Buffer>[] = [];
  phone.page.on('response', (response) => response.url().startsWith('http') && bodies.push(response.body()));
  // Routing switches the cache off.
  await phone.page.route('**/*', (route) => route.continue());
  await phone.page.reload();
  await phone.shows('menu');
  const whole = Buffer.concat(await Promise.all(bodies));
  console.log(`The phone's page: ${whole.length} bytes before compression, in ${bodies.length} files.`);
  expect(whole.length).toBeGreaterThan(10_000);
  expect(whole.length).toBeLessThan(40_000);
  expect(whole.toString()).not.toMatch(/webgl|webgpu/i);

  async function inspect(controls: string) {
    for (const size of [UPRIGHT, { width: 320, height: 520 }, { width: 568, height: 300 }, SIDEWAYS]) {
      await phone.page.setViewportSize(size);
      expect(await findClashes(phone.page, `${controls}, .bar > *`, NO_NOTCH), JSON.stringify(size)).toEqual([]);
    }
    await expectAccessible(phone.page);
  }
  await inspect('.key');
  await summonHorde(page);
  await phone.press('Back');
  await phone.shows('fly');
  await phone.page.evaluate(() => (window.buzzes.length = 0));
  await stepUntil(page, ({ pilots }) => pilots[0].hp < 100);
  await page.evaluate(() => (window.timeStands = true));
  await expect.poll(phone.buzzes).toContainEqual(expect.any(Number));
  await expect(healthOf(phone)).toHaveText(`${Math.ceil((await gameState(page)).pilots[0].hp)}`);
  await inspect('.touch-knob');
  await phone.close();
});

test('a phone that joins mid-run chooses its ship with the arrows, and types its name', async ({ page, browser }) => {
  await openGame(page, 'mode=practice&seed=1');
  await page.keyboard.down('KeyD');
  await waitForState(page, ({ pilots }) => pilots[0].x > 10);
  await page.keyboard.up('KeyD');
  await page.keyboard.press('Escape');
  const phone = await joinPhone(browser, page);
  await clickButton(page, 'Resume');
  await expect(page.getByTestId('hull-hint-2')).toBeVisible();
  await phone.press('Revive');
  await screenReady(page, 'joiners');
  await phone.press('Move right');
  await expect(page.getByTestId('hull-hint-2')).toContainText('P2 Bastion');
  await phone.press('Move up');
  await phone.press('OK');
  await phone.page.getByLabel('Name of P2').fill('Bo');
  await phone.page.getByRole('button', { name: 'Done' }).tap();
  await expect(page.getByTestId('pane-2').getByRole('button', { name: /^Name/ })).toHaveText('Bo');
  await phone.close();
});

test('a phone types a room’s code, and flies in that room', async ({ page: host, context, browser }) => {
  const code = await createRoom(host);
  const screen = await context.newPage();
  await openGame(screen);
  const phone = await joinPhone(browser, screen, UPRIGHT);
  await openGame(screen, 'mode=online');
  await phone.page.getByLabel('Room code').fill(code.toLowerCase());
  await phone.page.keyboard.press('Enter');
  await screenReady(screen, 'lobby');
  await button(host, 'Start').click();
  const { pilots } = await waitForState(host, (state) => state.screen === null && state.pilots.length === 2);
  await expect(pilotOf(phone)).toHaveText('P2');
  await phone.steer(0, 1);
  await waitForState(host, (state) => state.pilots[1].y > pilots[1].y + 40);

  await test.step('locked with a thumb still down, its ship stops, and it has that ship again afterwards', async () => {
    await phone.lock(true);
    let last = await gameState(host);
    const { pilots: stopped } = await waitForState(host, (state) => {
      if (state.pilots[1].y !== last.pilots[1].y) last = state;
      return state.tick > last.tick + 20;
    });
    await phone.lock(false);
    // The thumb never turned, so this also shows that it was not a wall which stopped the ship.
    await waitForState(host, (state) => state.pilots[1].y > stopped[1].y + 40);
  });
  await phone.close();
});

test('in hotseat either phone can fly, and the other is told nothing', async ({ page, browser }) => {
  await takeFrames(page);
  await openGame(page);
  const [ada, bo] = [await joinPhone(browser, page), await joinPhone(browser, page)];
  await openGame(page, 'mode=hotseat');
  const match = openedMatch({ order: [0, 1], tunables: { SORTIE_SECONDS: 3, EXTRA_CARDS: 0 } });
  await importFile(
    page,
    'a.hotseat.json',
    fileOf({ match, flown: match.reports.map(() => encodeFrames([])), flight: [] }),
  );
  for (const [flier, rival] of [
    [ada, bo],
    [bo, ada],
  ]) {
    await runUntilScreen(page, 'hotseat.handoff');
    await screenReady(page, 'hotseat.handoff');
    await flier.shows('menu');
    for (const phone of [ada, bo]) await expect(healthOf(phone)).toBeHidden();
    await flier.press('OK');
    await runUntilScreen(page, null);
    await flier.steer(1, 0);
    await expect(healthOf(flier)).toBeVisible();
    await rival.shows('fly');
    await expect(healthOf(rival)).toBeHidden();
    await flier.release();
  }
  for (const phone of [ada, bo]) await phone.close();
});

test('with no server phones are not offered, and a link that is cut short says so', async ({
  page,
  browser,
  server,
}) => {
  await page.route('**/?*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace('fourship-server', 'none') });
  });
  const sockets: string[] = [];
  page.on('websocket', (socket) => sockets.push(socket.url()));
  await openGame(page);
  const phone = await openPhone(browser, `${server.url}/phone-pads/#abc`);
  await expect(phone.page.getByRole('status')).toContainText('incomplete');
  await phone.close();
  expect([await page.getByTestId('pad-link').count(), sockets]).toEqual([0, []]);
});
