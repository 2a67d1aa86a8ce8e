import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { publish, test as base } from './support/console.ts';
import { startFirefox } from './support/firefox.ts';
import { openGame, waitForState, waitForTicks } from './support/game.ts';
import { button, createRoom } from './support/online.ts';
import { downloadLatestReplay, verifyReplay } from './support/replays.ts';
import { DIST, TOKEN } from './support/server.ts';
import { hostStatically } from './support/static-site.ts';
import { expect } from './support/test.ts';

const test = base.extend<{ downloads: string; firefox: Awaited<ReturnType<typeof startFirefox>> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  downloads: async ({}, use, info) => {
    mkdirSync(info.outputPath('downloads'), { recursive: true });
    await use(info.outputPath('downloads'));
  },
  firefox: async ({ downloads, own }, use) => {
    // A script flies worse than a person, and takes no cards. One that joins a room late is dealt all that it missed,
    // and each hand has its keys until the time is up.
    await publish(own, { 'Pilot.DAMAGE_TAKEN': 0, 'Cards.CHOICE_TIME': 2 });
    const firefox = await startFirefox(downloads);
    await use(firefox);
    await firefox.stop();
    expect(firefox.errors).toEqual([]);
  },
});

test.use({ viewport: { width: 640, height: 400 } });
test.describe.configure({ timeout: 480_000 });

test('a run flown in Firefox plays to the same hash in Chromium and Node, and the other way round', async ({
  firefox,
  downloads,
  page,
  own,
}) => {
  await firefox.page.goto(`${own.url}/?debug`);
  for (const name of ['Play', 'Launch']) await firefox.click(name);
  const { pilots } = await firefox.waitForState(({ screen, tick }) => screen === null && tick > 0);
  await firefox.page.keyboard.down('KeyD');
  await firefox.page.mouse.move(500, 100);
  await firefox.page.keyboard.press('KeyQ');
  await firefox.waitForState((state) => state.pilots[0].x > pilots[0].x + 200);
  await firefox.page.keyboard.press(' ');
  const flown = await firefox.waitForState(({ tick, enemies }) => tick > 300 && enemies > 0);
  await firefox.page.keyboard.up('KeyD');
  expect(flown.drawCalls).toBeGreaterThan(2);
  await firefox.page.keyboard.press('Escape');
  await firefox.waitForState(({ screen }) => screen === 'pause');
  const inFirefox = await firefox.hash();
  await firefox.click('Quit to title');
  for (const name of ['Hangar', 'Replays']) await firefox.click(name);
  await firefox.click('Download');
  const saved = () =>
    readdirSync(downloads)
      .map((name) => join(downloads, name))
      .filter((file) => file.endsWith('.fsreplay') && statSync(file).size > 0);
  await expect.poll(saved).toHaveLength(1);
  expect(verifyReplay(saved()[0])).toMatchObject({ ok: true, hash: inFirefox });

  await openGame(page, 'mode=mission&seed=5&bots=3');
  await page.keyboard.down('KeyW');
  await waitForTicks(page, 300);
  await page.keyboard.press('Escape');
  await button(page, 'Quit to title').click();
  const fromChromium = await downloadLatestReplay(page);
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Open a file').click();
  await (await choosing).setFiles(saved()[0]);
  await expect(page.getByTestId('replay-verdict')).toHaveText('Verified');
  await expect(page.getByTestId('replay-hash')).toHaveText(inFirefox!);
  await page.close();

  // Through a reload, which shows that Firefox kept its run too.
  await firefox.page.goto(`${own.url}/?debug&effects=off`);
  for (const name of ['Hangar', 'Replays']) await firefox.click(name);
  await expect.poll(() => firefox.text('replay-run')).toMatch(/Left early.*Mission/);
  const [chooser] = await Promise.all([firefox.page.waitForFileChooser(), firefox.click('Open a file')]);
  await chooser.accept([fromChromium]);
  await expect.poll(() => firefox.text('replay-verdict'), { timeout: 120_000 }).toBe('Verified');
  // The verdict comes from a run that goes ahead. The hash shows once the picture has got to the end too.
  await expect.poll(() => firefox.text('replay-hash')).toBe(verifyReplay(fromChromium).hash);
});

test('Firefox and Chromium share a room, and never disagree with the server', async ({ firefox, page, own }) => {
  const code = await createRoom(page);
  await button(page, 'Start').click();
  // Firefox paints in software on every core, which slows the room. The test above sees it paint.
  await firefox.page.goto(`${own.url}/?room=${code}&debug&effects=off&draw=off`);
  const joined = await firefox.waitForState(({ screen, pilots }) => screen === null && pilots.length === 2);
  await firefox.page.keyboard.down('KeyS');
  await waitForState(page, ({ pilots }) => pilots.length === 2 && pilots[1].y > joined.pilots[1].y + 100);
  await firefox.waitForState(({ tick }) => tick > joined.tick + 600);
  const metrics = await fetch(`${own.url}/metrics`, { headers: { Authorization: `Bearer ${TOKEN}` } });
  const lines = (await metrics.text()).split('\n');
  expect(lines).toContain('fourship_room_clients 2');
  expect(lines).toContain('fourship_room_resyncs_total{cause="mismatch"} 0');
});

// Chromium holds an installing worker to three requests by itself.
test('while Firefox fetches the offline copy, the page still reaches its host', async ({ firefox }) => {
  const site = await hostStatically(join(DIST, 'game'));
  try {
    const stalled = site.stallOfflineCopy();
    await firefox.page.goto(`${site.url}/?debug&effects=off&draw=off`);
    await expect.poll(() => stalled.length, { timeout: 120_000 }).toBeGreaterThan(2);
    const answered = await firefox.page.evaluate(
      async () => (await fetch('index.html', { cache: 'no-store', signal: AbortSignal.timeout(45_000) })).ok,
    );
    expect(answered).toBe(true);
    // Or it would report the host that has gone.
    await firefox.page.close();
  } finally {
    site.stop();
  }
});
