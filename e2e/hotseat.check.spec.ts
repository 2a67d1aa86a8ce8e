import { encodeFrames } from '@fourship/core/sim';
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { playBotMatch } from '../packages/plugin-hotseat/src/sim/match/bot-match.fixture.ts';
import { openedMatch, plugins } from '../packages/plugin-hotseat/src/sim/match/match.fixture.ts';
import { test } from './support/console.ts';
import { expectAccessible, gameState, openGame, screenReady } from './support/game.ts';
import { fileOf, importFile, press, runUntilScreen, takeDevice, takeFrames } from './support/hotseat.ts';
import { clickButton } from './support/menus.ts';
import { fakePads } from './support/pads.ts';
import { downloadLatestReplay, verifyReplay } from './support/replays.ts';
import { TOKEN } from './support/server.ts';
import { expect } from './support/test.ts';

test.use({ viewport: { width: 640, height: 360 } });
test.beforeEach(({ page }) => takeFrames(page));

/** The file of a match of two 2-second rounds, in seat order, after this many sorties. */
function shortMatch(seats: string, sorties: number) {
  const order = seats.split(',').map((_, seat) => seat);
  const opened = openedMatch({ seats, order, tunables: { ROUNDS: 2, SORTIE_SECONDS: 2, EXTRA_CARDS: 0 } });
  const { match, flights } = playBotMatch(plugins, opened, order.length + sorties);
  return fileOf({ match, flown: flights.map(encodeFrames), flight: [] });
}

async function resume(page: Page, file: string) {
  await openGame(page, 'mode=hotseat');
  await importFile(page, 'short.hotseat.json', file);
}

/** Reads the browser's saved values under a prefix, after setting them all to `value` if one is given. */
function stored(page: Page, prefix: string, value?: unknown) {
  return page.evaluate(
    async ([start, replacement]) => {
      const result = <T>(request: IDBRequest<T>) =>
        new Promise<T>((done) => (request.onsuccess = () => done(request.result)));
      const store = (await result(indexedDB.open('fourship'))).transaction('saved', 'readwrite').objectStore('saved');
      const range = IDBKeyRange.bound(start, `${start}\uffff`);
      if (replacement) for (const key of await result(store.getAllKeys(range))) store.put(replacement, key);
      return result(store.getAll(range));
    },
    [prefix, value] as const,
  );
}

test('one human gets no hand-off, and keeps their own picture while the AI flies', async ({ page }) => {
  await resume(page, shortMatch('Ada,ai', 0));
  await screenReady(page, 'hotseat.countdown-overlay');
  await runUntilScreen(page, 'hotseat.debrief');
  await expect(page.getByTestId('debrief')).toContainText('Banked');
  await expectAccessible(page);
  const own = await gameState(page);
  await runUntilScreen(page, 'hotseat.ai-overlay');
  await expect(page.getByTestId('ai-turn')).toContainText(/\w+ is flying/);
  await expect(page.getByRole('progressbar', { name: 'The sortie so far' })).toHaveJSProperty('value', 1);
  await expect(page.getByTestId('sortie')).toContainText('Ada');
  expect(await gameState(page)).toMatchObject({ tick: own.tick, pilots: own.pilots, enemies: own.enemies });
  await expectAccessible(page);
  await runUntilScreen(page, 'hotseat.scoreboard');
  await expectAccessible(page);
});

test('the pause card is the flying seat’s, and the ambush’s hint knows when holds are toggles', async ({ page }) => {
  await resume(page, shortMatch('Ada,Bo', 1));
  await takeDevice(page, 'Bo');
  await page.evaluate(() => window.reel.draw(16));
  await expect(page.locator('.hotseat-ambush')).toHaveText('Hold E to hide ambush');
  await page.keyboard.press('Escape');
  await screenReady(page, 'pause');
  await expect(page.locator('.pilot-card.p2 h2')).toHaveText('P2 Bo');
  await clickButton(page, 'Settings');
  await screenReady(page, 'settings');
  await page.getByRole('switch', { name: 'Press once in place of holding' }).dispatchEvent('click');
  await clickButton(page, 'Back');
  await screenReady(page, 'pause');
  await clickButton(page, 'Resume');
  await page.evaluate(() => window.reel.draw(16));
  await expect(page.locator('.hotseat-ambush')).toHaveText('Press E to hide ambush');
});

test('an AI that flies after the public scoreboard shows nobody’s picture', async ({ page }) => {
  await resume(page, shortMatch('ai,Ada,Bo', 2));
  await takeDevice(page, 'Bo');
  await runUntilScreen(page, 'hotseat.scoreboard');
  await press(page, 'scoreboard', 'Next round');
  await expect(page.getByTestId('ai-turn')).toBeVisible();
  await expect(page.locator('.game-hud > *')).toHaveCount(0);
});

test('a button held through the end of a turn is not Ready, and a pad plays the opening', async ({ page }) => {
  const pads = await fakePads(page);
  await openGame(page, 'mode=hotseat&seats=Ada,Bo,ai&seed=1');
  await pads.plug(0);
  await screenReady(page, 'hotseat.order');
  await expectAccessible(page);
  await pads.hold(0, 'A');
  await expect(page.getByTestId('handoff')).toBeVisible();
  await expectAccessible(page);
  await page.evaluate(() => [1, 2, 3, 4].forEach(() => window.reel.draw(250)));
  expect(await gameState(page)).toMatchObject({ screen: 'hotseat.handoff', tick: 0 });
  await pads.release(0, 'A');
  await screenReady(page, 'hotseat.handoff');
  await pads.press(0, 'A');
  await runUntilScreen(page, 'hotseat.opening');
  await screenReady(page, 'hotseat.opening');
  for (const step of ['Choose a hull', 'Choose a first weapon', 'Choose a drop zone', 'Ready to drop?']) {
    await expect(page.getByRole('heading')).toHaveText(step);
    await expectAccessible(page);
    await screenReady(page);
    await pads.press(0, 'A');
  }
  await expect(page.getByTestId('handoff')).toBeVisible();
});

test('sorties reach Replays only when the match has ended, and verify', async ({ page }) => {
  await resume(page, shortMatch('Ada,Bo', 2));
  await takeDevice(page, 'Ada');
  await runUntilScreen(page, 'hotseat.handoff');
  await takeDevice(page, 'Bo');
  expect(await stored(page, 'replay/')).toEqual([]);
  await runUntilScreen(page, 'hotseat.routes');
  await expectAccessible(page);
  await press(page, 'routes', 'To the podium');
  await expectAccessible(page);
  await press(page, 'podium', 'Back to the title');
  // Only the count of published sorties outlives the save.
  await expect.poll(() => stored(page, 'hotseat/')).toEqual([4]);
  expect(verifyReplay(await downloadLatestReplay(page))).toMatchObject({ ok: true, pilots: 1 });
  await expect(page.getByTestId('replay-run').first()).toContainText('Flown');
});

test('an exported match resumes behind the hand-off, and a second tab does not erase it', async ({ page, context }) => {
  await resume(page, shortMatch('Ada,Bo', 1));
  await screenReady(page, 'hotseat.handoff');
  await page.keyboard.press('Escape');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export match' }).click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(JSON.parse(shortMatch('Ada,Bo', 1)));
  await page.keyboard.press('Escape');

  const other = await context.newPage();
  await takeFrames(other);
  await other.goto(page.url());
  await takeDevice(other, 'Bo');
  await runUntilScreen(other, 'hotseat.scoreboard');
  const progress = await stored(other, 'hotseat/match/');
  await other.close();
  await takeDevice(page, 'Bo');
  await runUntilScreen(page, 'title');
  await expect(page.getByText('This match has gone on in another tab.')).toBeVisible();
  expect(await stored(page, 'hotseat/match/')).toEqual(progress);
});

test('a match that starts by link on a slow line has the values of now, and not of the last visit', async ({
  page,
  own,
}) => {
  await openGame(page, '', own.url);
  const published = await fetch(`${own.url}/api/tunables`, {
    method: 'PUT',
    headers: { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json', 'if-match': '"0"' },
    body: JSON.stringify({ values: { 'Hotseat.ROUNDS': 7 } }),
  });
  expect(published.status).toBe(200);
  const network = await page.context().newCDPSession(page);
  await network.send('Network.enable');
  await network.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 40,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
  await openGame(page, 'mode=hotseat&seats=Ada,Bo', own.url);
  await expect(page.getByText('7 rounds of 45 seconds each')).toBeVisible();
});

test('a damaged or newer save is refused by name and kept', async ({ page }) => {
  const file = shortMatch('Ada,Bo', 1);
  await resume(page, file.slice(0, 900));
  await expect(page.getByText(/short\.hotseat\.json" is not valid JSON/)).toBeVisible();
  await importFile(page, 'whole.json', file);
  await screenReady(page, 'hotseat.handoff');
  const newer = { ...JSON.parse(file), version: 2 };
  await stored(page, 'hotseat/match/', newer);
  await page.reload();
  await screenReady(page, 'hotseat.setup');
  await expect(
    page.getByRole('listitem').filter({ hasText: /The match saved on .* is from a newer release/ }),
  ).toBeVisible();
  await expectAccessible(page);
  expect(await stored(page, 'hotseat/match/')).toEqual([newer]);
});
