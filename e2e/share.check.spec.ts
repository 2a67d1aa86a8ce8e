import { join } from 'node:path';
import { expectAccessible, openGame, screenReady } from './support/game.ts';
import { fromTitle } from './support/menus.ts';
import { press } from './support/replays.ts';
import { DIST } from './support/server.ts';
import { flyToResults, momentOnShow, watchShortRun } from './support/share.ts';
import { hostStatically } from './support/static-site.ts';
import { expect, test } from './support/test.ts';

test('a shared moment has a preview, opens for a friend to beat and share back, and can be withdrawn', async ({
  page,
  browser,
  server,
  request,
}) => {
  await openGame(page);
  const indexing = page.waitForEvent('worker');
  const hash = await watchShortRun(page);
  expect((await indexing).url()).toContain('index-worker');
  await press(page, 'Share');
  await expectAccessible(page);
  await press(page, 'Make a link');
  const link = (await page.getByTestId('share-link').getAttribute('data-url'))!;
  expect(link).toMatch(new RegExp(`^${server.url}/\\?run=\\w{10}$`));
  await expect(page.getByTestId('share-link')).toBeFocused();

  const preview = await (await request.get(link)).text();
  expect(preview).toMatch(/"og:title" content="[^"]+ at \d+:\d\d"/);
  const picture = /"og:image" content="([^"]+)"/.exec(preview)![1];
  const size = await page.evaluate(async (address) => {
    const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
    return [width, height];
  }, picture);
  expect(size).toEqual([1200, 630]);

  const friend = await browser.newPage();
  await openGame(friend, new URL(link).search.slice(1), server.url);
  expect(await momentOnShow(friend)).toBe(hash);
  await expect(friend.getByTestId('replay-verdict')).toHaveText('Verified');
  await press(friend, 'Beat this');
  await screenReady(friend, 'beat-offer');
  await friend.getByRole('button', { name: /^From \d/ }).click();
  await flyToResults(friend);
  await expect(friend.getByTestId('comparison')).toContainText(/Yours.*Theirs.*Score.*Time/);
  expect(friend.url()).not.toContain('run=');
  for (const name of ['Share', 'Make a link']) await press(friend, name);
  await expect(friend.getByTestId('share-link')).toBeVisible();
  for (const name of ['Back', 'Retry challenge']) await press(friend, name);
  await screenReady(friend, 'get-ready');
  expect(await friend.evaluate(() => window.fourship.hash())).toBe(hash);

  for (const name of ['Back', 'Close', 'Back']) await press(page, name);
  await fromTitle(page, 'Shared links');
  await expect(page.getByTestId('shared-link')).toHaveCount(1);
  await press(page, 'Withdraw');
  await screenReady(page, 'confirm');
  await press(page, 'Withdraw');
  await expect(page.getByTestId('shared-link')).toHaveCount(0);
  await friend.goto(link);
  await expect(friend.getByTestId('link-opening')).toContainText('it was withdrawn');
  await friend.close();
});

test('with no server, Share says what is missing and gives a challenge by seed', async ({ page }) => {
  const site = await hostStatically(join(DIST, 'game'));
  try {
    await openGame(page, '', site.url);
    await watchShortRun(page);
    await press(page, 'Share');
    await expect(page.getByTestId('share-lacking')).toContainText('has no server');
    const link = (await page.getByTestId('seed-link').getAttribute('data-url'))!;
    expect(link.startsWith(`${site.url}/?mode=`)).toBe(true);
    await openGame(page, new URL(link).search.slice(1), site.url);
    await expect(page.getByText(/^The score to beat is \d/)).toBeVisible();
    await flyToResults(page);
    await expect(page.getByTestId('comparison')).toContainText('nothing proves it');
  } finally {
    site.stop();
  }
});
