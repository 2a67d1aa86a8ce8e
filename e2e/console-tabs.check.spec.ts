import { readFileSync } from 'node:fs';
import { openTab, publish, signIn, test, tunableRow } from './support/console.ts';
import { expectAccessible } from './support/game.ts';
import { fourship } from './support/server.ts';
import { expect } from './support/test.ts';

const REPORT = { mode: 'mission', pilots: [{ hull: 'a', level: 3, weapons: [] }], ticks: 7200, outcome: 'lost' };

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 390],
] as const) {
  test(`every tab is clean under axe and the CSP, and fits, in ${colorScheme} at ${width} px`, async ({
    page,
    own,
    request,
  }) => {
    const complaints: string[] = [];
    page.on('console', (message) => void (message.type() === 'error' && complaints.push(message.text())));
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    await publish(own, { 'CoopTether.TETHER_RADIUS': 200 }, '=1+1');
    for (const revision of [0, 1]) await request.post('/api/runs', { data: { ...REPORT, revision } });
    await signIn(page, own);
    await tunableRow(page, 'CoopTether.TETHER_DAMP').field.fill('0.2');
    await tunableRow(page, 'Camera.MIN_ZOOM').field.fill('0.8');
    await expect(page.getByRole('alert')).toContainText('to 0.7');

    for (const name of await page.getByRole('navigation').getByRole('link').allTextContents()) {
      await openTab(page, name);
      if (name === 'Preview') {
        await page.getByLabel('Two bots play').uncheck();
        await page.getByRole('button', { name: 'Run preview' }).click();
        await expect(page.getByText('Flew 16 runs.')).toBeVisible();
      }
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(width);
    }
    expect(complaints).toEqual([]);

    await openTab(page, 'Runs');
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export CSV' }).click();
    expect(readFileSync(await (await downloading).path(), 'utf8')).toContain(`,mission,lost,120,1,1,"'=1+1",a,3,`);
  });
}

test('the console shows every tunable and plugin that the command lists', async ({ page, own }) => {
  const listed = (...args: string[]) => JSON.parse(fourship([...args, '--json']).stdout) as Record<string, string>[];
  await signIn(page, own);
  await expect(page.getByRole('slider')).toHaveCount(listed('tunables', 'list').length);
  await openTab(page, 'Plugins');
  await expect(page.getByRole('rowheader')).toHaveText(listed('plugins').map(({ id }) => id));
  await expect(page.getByRole('listitem').filter({ hasText: 'constrain' })).toContainText('coop-tether.');
  await openTab(page, "What's new");
  await expect(page.getByText('Where:').first()).toBeVisible();
  await expect(page.getByRole('heading', { name: /^Version [\d.]+, \d{4}-\d\d-\d\d$/ }).first()).toBeVisible();
});
