import type { Page } from '@playwright/test';
import {
  expectAccessible,
  gameState,
  openGame,
  screenReady,
  stepFrames,
  stepUntil,
  waitForState,
} from './support/game.ts';
import { clickButton, summonLevelUp } from './support/menus.ts';
import { fakePads } from './support/pads.ts';
import { downloadLatestReplay, press, verifyReplay } from './support/replays.ts';
import { fourship } from './support/server.ts';
import { expect, test } from './support/test.ts';

const hashOf = (page: Page) => page.evaluate(() => window.fourship.hash());

/** One field of each value that the browser has stored under a key that begins so. */
function stored(page: Page, prefix: string, field: string) {
  return page.evaluate(
    async ([prefix, field]) => {
      const result = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('fourship'));
      const store = database.transaction('saved').objectStore('saved');
      const values: Record<string, number>[] = await result(store.getAll(IDBKeyRange.bound(prefix, `${prefix}~`)));
      database.close();
      return values.map((value) => value[field]);
    },
    [prefix, field],
  );
}

async function flyToResults(page: Page) {
  while ((await stepUntil(page, ({ screen }) => screen !== null, 5)).screen === 'level-up') {
    await screenReady(page);
    if ((await gameState(page)).screen === 'level-up') await page.keyboard.press('Enter');
    await stepFrames(page, 2);
  }
  await screenReady(page, 'results');
}

test('a crew goes on after its tab is killed, in the same ships and one replay, and rewinds its end for nothing', async ({
  page: doomed,
  context,
}) => {
  // Enemies that cannot be killed bring no level-up, and soon end the run, though not before it has been saved.
  const listed: { key: string; max: number }[] = JSON.parse(fourship(['tunables', 'list', '--json']).stdout);
  const values = { 'Enemy.HEALTH': listed.find(({ key }) => key === 'Enemy.HEALTH')!.max, 'Pilot.DAMAGE_TAKEN': 2 };
  await context.route('**/api/tunables', (route) => route.fulfill({ json: { revision: 1, values } }));
  const before = await fakePads(doomed);
  await openGame(doomed, 'mode=mission&seed=1');
  await doomed.evaluate(() => (window.timeStands = true));
  for (const index of [0, 1]) {
    await before.plug(index);
    await before.press(index, 'A');
  }
  const { tick: killedAt } = await stepUntil(doomed, ({ tick }) => tick >= 4 * 60);
  await expect.poll(() => stored(doomed, 'replay/states/', 'version')).toEqual([1]);
  // No `pagehide`, and so no last save.
  const crashed = doomed.waitForEvent('crash');
  (await context.newCDPSession(doomed)).send('Page.crash').catch(() => undefined);
  await crashed;

  const page = await context.newPage();
  const pads = await fakePads(page);
  await openGame(page);
  await expect(page.getByTestId('continue')).toBeFocused();
  for (const index of [0, 1]) await pads.plug(index);
  await pads.press(1, 'A');
  await screenReady(page, 'get-ready');
  const { tick, paused } = await gameState(page);
  expect([tick > killedAt - 5 * 60, tick <= killedAt, paused]).toEqual([true, true, true]);
  await expect(page.getByTestId('claim-1')).toContainText('Press A');
  await expect(page.getByTestId('claim-2')).toContainText('Ready');
  await expectAccessible(page);
  await pads.press(0, 'A');
  await page.evaluate(() => (window.timeStands = true));
  const { pilots: from } = await waitForState(page, ({ screen }) => screen === null);
  await pads.tilt(1, 1, 0);
  const { pilots: to } = await stepUntil(page, ({ pilots }) => pilots[1].x > from[1].x + 10);
  expect(to[0].x).toBe(from[0].x);
  await pads.tilt(1, 0, 0);

  await flyToResults(page);
  const [end, hash] = [await gameState(page), await hashOf(page)];
  await expect(page.getByTestId('score')).toHaveText(/^[1-9][\d,]*$/);
  await expect(page.getByTestId('plot').getByRole('img', { name: /^P\d down at/ })).toHaveCount(2);
  await expect(page.getByTestId('pilot-2').getByTestId('awards')).not.toBeEmpty();
  await expect(page.getByTestId('pilot-2').getByRole('columnheader', { name: 'Hurt most by' })).toBeVisible();
  const paid = Number((await page.getByTestId('payout').textContent())!.replace(/\D/g, ''));
  expect(await stored(page, 'hangar/profile', 'credits')).toEqual([paid]);
  await expectAccessible(page);

  await press(page, 'Rewind 10 s');
  await screenReady(page, 'get-ready');
  expect(await gameState(page)).toMatchObject({ outcome: 'running', tick: Math.max(tick, end.tick - 600) });
  await press(page, 'Resume');
  await flyToResults(page);
  await expect(page.getByTestId('practice')).toBeVisible();
  await expect(page.getByTestId('payout')).toHaveCount(0);

  const replay = verifyReplay(await downloadLatestReplay(page));
  await expect(page.getByTestId('replay-run')).toHaveCount(1);
  expect(replay).toMatchObject({ ok: true, hash, ticks: end.tick, gaps: [], cutShort: false });
  await openGame(page);
  await expect(page.getByTestId('title')).toBeVisible();
  await expect(page.getByTestId('continue')).toHaveCount(0);
  expect(await stored(page, 'hangar/profile', 'credits')).toEqual([paid]);
});

test('a run that is saved in the middle of a level-up comes back to it, and moves to the tab that continues it', async ({
  page,
  context,
}) => {
  await openGame(page, 'mode=practice&seed=1');
  await page.keyboard.press('Escape');
  await summonLevelUp(page);
  await clickButton(page, 'Resume');
  await screenReady(page, 'level-up');
  await page.keyboard.press('Escape');
  await screenReady(page, 'pause');
  const hash = await hashOf(page);
  await press(page, 'Save and quit');
  await screenReady(page, 'title');
  await page.evaluate(() => (window.timeStands = true));
  await page.getByTestId('continue').click();
  await screenReady(page, 'level-up');
  expect(await hashOf(page)).toBe(hash);

  const other = await context.newPage();
  await openGame(other);
  await other.getByTestId('continue').click();
  await screenReady(other, 'level-up');
  await other.keyboard.press('Enter');
  await waitForState(other, ({ paused }) => !paused);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByText('This run has been continued in another tab.')).toBeVisible();
  await screenReady(page, 'title');
});
