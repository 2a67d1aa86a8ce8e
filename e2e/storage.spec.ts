import { openGame } from './support/game.ts';
import { clickButton } from './support/menus.ts';
import { readSaved } from './support/storage.ts';
import { expect, test } from './support/test.ts';

test('storage that is really full says so, and saves again once it has room or has been cleared', async ({
  page,
  server: { url: origin },
}) => {
  const devtools = await page.context().newCDPSession(page);
  await page.goto('/healthz');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  const flip = (name: string) => page.getByRole('switch', { name }).dispatchEvent('click');
  const clear = () => devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  // Chromium may never answer a look that is made while it is still clearing, so looks wait for the game's new database.
  const madeAgain = () => page.waitForEvent('console', (message) => message.text() === 'store made');
  await page.addInitScript(() => {
    const { prototype } = IDBDatabase;
    prototype.createObjectStore = new Proxy(prototype.createObjectStore, {
      apply: (real, database, values) => (console.debug('store made'), Reflect.apply(real, database, values)),
    });
  });
  const stored = async () => ((await readSaved(page, 'game/settings')) as { values?: object } | undefined)?.values;

  await openGame(page, 'mode=practice');
  await page.keyboard.press('Escape');
  await clickButton(page, 'Settings');
  await flip('Rumble');
  await expect(page.getByTestId('notices')).toContainText('cannot save');

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await flip('Flashes');
  await expect.poll(stored).toEqual({ rumble: false, flashes: false });

  await Promise.all([madeAgain(), clear().then(() => flip('Bloom'))]);
  await expect.poll(stored).toEqual({ bloom: false });

  await test.step('even when the page has not yet heard that its connection was closed', async () => {
    await devtools.send('Debugger.enable');
    const stopped = new Promise((resolve) => devtools.once('Debugger.paused', resolve));
    const flipped = page.getByRole('switch', { name: 'Screen shake' }).evaluate((toggle: HTMLElement) => {
      // eslint-disable-next-line no-debugger -- It holds the page still while its data is cleared.
      debugger;
      toggle.click();
    });
    await stopped;
    await clear();
    await Promise.all([madeAgain(), devtools.send('Debugger.resume'), flipped]);
    await expect.poll(stored).toEqual({ shake: false });
  });
});
