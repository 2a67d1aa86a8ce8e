import type { Page } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildWith } from './support/builds.ts';
import { publish } from './support/console.ts';
import { expectToFly, startRoom } from './support/flying.ts';
import { openGame, screenReady, waitForState, waitForTicks } from './support/game.ts';
import { findOnTitle, fromTitle } from './support/menus.ts';
import { openReplays } from './support/replays.ts';
import { DIST, startServer } from './support/server.ts';
import { hostStatically } from './support/static-site.ts';
import { expect, test } from './support/test.ts';

const GAME = join(DIST, 'game');
const buildId = (page: Page) => page.locator('meta[name="fourship-build"]').getAttribute('content');

/** Visits the site until its offline copy is whole, and in charge of this page. */
async function install(page: Page, url: string) {
  await openGame(page, '', url);
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).active?.state))
    .toBe('activated');
  await openGame(page, '', url);
  expect(await page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
}

test('from a sub-path with no server, the couch, replays and hotseat work, and Online says why it does not', async ({
  page,
}) => {
  const site = await hostStatically(GAME);
  const strays: string[] = [];
  page.on('response', (response) => {
    if (/^http/.test(response.url()) && (!response.url().startsWith(site.url) || response.status() >= 400))
      strays.push(response.url());
  });
  await openGame(page, 'mode=mission&seed=1&effects=off', site.url);
  await expectToFly(page);
  await waitForTicks(page, 120);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /^Quit/ }).click();

  await (await openReplays(page)).first().getByRole('button', { name: 'Watch' }).click();
  await waitForState(page, ({ pilots, tick }) => tick > 30 && pilots.length === 1 && pilots[0].x > 60);
  await openGame(page, '', site.url);
  await fromTitle(page, 'Online');
  await expect(page.getByText('Online play needs a server')).toBeVisible();
  await page.goto(`${site.url}/?mode=hotseat&seats=Ada,Bo&autopilot&debug&effects=off`);
  await expect(page.getByTestId('handoff')).toBeVisible();
  expect(strays).toEqual([]);
  site.stop();
});

test("built with a server's address, it takes tunables and rooms from that other origin", async ({ page }) => {
  const server = await startServer();
  const { dist, remove } = buildWith('--server', server.url);
  const site = await hostStatically(join(dist, 'game'));
  try {
    await openGame(page, 'mode=practice', site.url);
    await publish(server, { 'Waves.HELD_COUNT': 40, 'Pilot.DAMAGE_TAKEN': 0 });
    await waitForState(page, ({ enemies }) => enemies > 30);
    await openGame(page, 'effects=off', site.url);
    await startRoom(page);
    await expectToFly(page);
  } finally {
    site.stop();
    await server.stop();
    remove();
  }
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it is installable, and plays once its host has gone', async ({ page, context }) => {
    const site = await hostStatically(GAME);
    await install(page, site.url);
    const { installabilityErrors } = await (await context.newCDPSession(page)).send('Page.getInstallabilityErrors');
    // Every test context is a private one, and those cannot install anything.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    site.stop();
    await openGame(page, 'mode=mission&seed=1&effects=off', site.url);
    await expectToFly(page);
  });

  test('on a host with no directory index, it installs, opens from its folder, and keeps a decoder once asked', async ({
    page,
  }) => {
    const site = await hostStatically(GAME, { index: false });
    await page.goto(`${site.url}/index.html?debug`);
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).active?.state))
      .toBe('activated');
    await openGame(page, '', site.url);
    expect(page.url()).toContain('/index.html?');

    const decoder = `assets/${readdirSync(join(GAME, 'assets')).find((name) => /^meshopt-decoder-.*js$/.test(name))}`;
    const isKept = () => page.evaluate(async (file) => (await caches.match(file)) !== undefined, decoder);
    expect(await isKept()).toBe(false);
    expect(await page.evaluate(async (file) => (await fetch(file)).ok, decoder)).toBe(true);
    expect(await isKept()).toBe(true);
    site.stop();
    await openGame(page, 'mode=mission&seed=1&effects=off', site.url);
    await expectToFly(page);
  });

  test('an update leaves an open page on its own build, and a reload takes all of the new one', async ({
    page,
    context,
  }) => {
    const next = buildWith('--preset', 'couch');
    const site = await hostStatically(GAME);
    await install(page, site.url);
    const before = await buildId(page);
    site.upload(join(next.dist, 'game'));

    const other = await context.newPage();
    await openGame(other, '', site.url);
    await screenReady(other);
    expect(await buildId(other)).not.toBe(before);
    await expect(await findOnTitle(other, 'Online')).toHaveCount(0);
    const isWaiting = () => other.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
    await expect.poll(isWaiting).toBe(true);
    await other.close();

    // The host no longer has this screen's code, and this page has not loaded it yet.
    await fromTitle(page, 'Online');
    await expect(page.getByText('Online play needs a server')).toBeVisible();
    expect(await buildId(page)).toBe(before);
    site.stop();
    next.remove();
  });
});
