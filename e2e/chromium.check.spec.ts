import { expect, test } from '@playwright/test';

test('our flags leave off every feature of Chromium that Playwright turns off', async ({ browser }) => {
  const { commandLine } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getInfo');
  const [playwrights, ours] = [...commandLine.matchAll(/--disable-features=(\S+)/g)].map(([, list]) => list.split(','));
  expect(
    playwrights.filter((feature) => !ours.includes(feature)),
    'Add these in tools/find-chromium.ts',
  ).toEqual([]);
});
