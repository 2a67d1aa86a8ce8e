import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { startPasswordProxy } from '../packages/plugin-liveops/src/server/password-proxy.fixture.ts';
import {
  button,
  DAMP,
  draftOf,
  openTab,
  publish,
  RADIUS,
  readRoute,
  signIn,
  signInLink,
  test,
  tunableRow,
} from './support/console.ts';
import { expectAccessible } from './support/game.ts';
import { TOKEN } from './support/server.ts';
import { expect } from './support/test.ts';

/** Presses Tab until the focus is on a control with this text or label. */
async function tabTo(page: Page, name: string, key = 'Tab') {
  for (let presses = 0; presses < 30; presses++) {
    await page.keyboard.press(key);
    const focused = await page.evaluate(() => {
      const control = document.activeElement as HTMLInputElement;
      return control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent;
    });
    if (focused === name) return;
  }
  throw new Error(`Tab never reached "${name}".`);
}

test('a link signs in once and leaves the address bar, and after that the token does', async ({ page, own }) => {
  await signIn(page, own);
  expect(page.url()).toBe(`${own.url}/console/`);
  await page.reload();
  await button(page, 'Sign out').click();
  await page.goto(signInLink(own));
  await expect(page.getByRole('alert')).toHaveText(/has been used/);
  await page.getByLabel('Token').fill('wrong');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('That token is wrong.');
  await expectAccessible(page);
  await page.getByLabel('Token').fill(` ${TOKEN} `);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tunables');
  expect(own.output()).not.toContain(TOKEN);

  await test.step('a used link does not hide that the saved token is stale', async () => {
    await page.evaluate(() => localStorage.setItem('fourship.console.token', 'stale'));
    await page.goto('about:blank');
    await page.goto(signInLink(own));
    await expect(page.getByRole('alert')).toHaveText('The server no longer takes your token.');
  });
});

test('when the link stalls or drops, the console says so, loses nothing and comes back', async ({ page, own }) => {
  await page.clock.install();
  await signIn(page, own);
  await tunableRow(page, DAMP).field.fill('0.2');
  await page.route('**/api/tunables', (route) => (route.request().method() === 'PUT' ? undefined : route.continue()));
  const sent = page.waitForRequest((request) => request.method() === 'PUT');
  await button(page, 'Publish').click();
  await sent;
  await page.clock.fastForward(15_000);
  await expect(draftOf(page).getByRole('alert')).toHaveText('The server does not answer.');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await button(page, 'Publish').click();
  await expect(page.getByText('Published revision 1.')).toBeVisible();

  await page.route('**/history?*', (route) => route.abort());
  await openTab(page, 'History');
  await expect(page.getByRole('alert')).toHaveText('The server cannot be reached. Trying again…');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await expect(button(page, 'Roll back to revision 0')).toBeVisible();
});

test('of two people who publish at once, the second sees what changed and merges', async ({ page, own }) => {
  await signIn(page, own);
  await tunableRow(page, DAMP).field.fill('0.2');
  // The other publish lands while this one is on its way.
  let raced = false;
  await page.route('**/api/tunables', async (route) => {
    if (route.request().method() === 'PUT' && !raced) {
      raced = true;
      await publish(own, { [DAMP]: 0.6, [RADIUS]: 200 }, 'Looser, for the stream');
    }
    await route.continue();
  });
  await button(page, 'Publish').click();
  const merge = page.getByRole('form', { name: /Published since/ });
  await expect(merge).toContainText('Looser, for the stream');
  await expect(merge).toContainText(RADIUS);
  await expect(button(page, 'Publish')).toBeDisabled();
  await expectAccessible(page);
  await merge.getByLabel('Keep mine, 0.2').check();
  await button(page, 'Merge').click();
  await button(page, 'Publish').click();
  await expect(page.getByText('Published revision 2.')).toBeVisible();
  expect((await readRoute(own, '/api/tunables')).values).toEqual({ [DAMP]: 0.2, [RADIUS]: 200 });
});

test('an export imports again as a draft, and a bad file changes nothing', async ({ page, own }) => {
  await publish(own, { [RADIUS]: 200 });
  await signIn(page, own);
  const downloading = page.waitForEvent('download');
  await button(page, 'Export live').click();
  const exported = readFileSync(await (await downloading).path(), 'utf8');
  await publish(own, { [DAMP]: 0.6, [RADIUS]: 200 });
  await expect(draftOf(page)).toContainText('revision 2 is live');

  const pick = (text: string) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: 'Mój plik.JSON', mimeType: '', buffer: Buffer.from(`\uFEFF${text}`, 'utf16le') });
  await pick(exported.padEnd(200_000));
  await expect(page.getByRole('alert')).toHaveText(
    'Mój plik.JSON is too large to be a tunables file: the limit is 256 kB.',
  );
  await pick(exported.replace('200', '9000'));
  await expect(page.getByRole('alert')).toContainText(`${RADIUS} must be a number from`);
  await expect(draftOf(page)).toContainText('No changes');
  await pick(exported);
  await expect(page.getByText('is revision 1 with no edits')).toBeVisible();
  await pick(exported.replace('200', '210'));
  await expect(button(page, 'Publish')).toBeDisabled();
  await button(page, 'Merge').click();
  await button(page, 'Publish').click();
  const values = { [DAMP]: 0.6, [RADIUS]: 210 };
  await expect.poll(() => readRoute(own, '/api/tunables')).toEqual({ revision: 3, values });
  await expect(page.getByText('is now the draft')).toHaveCount(0);
  await pick('Key;Value\r\nTETHER_DAMP;0,2\r\n');
  await expect(page.getByText(`Read TETHER_DAMP as ${DAMP}.`)).toBeVisible();
  await expect(tunableRow(page, DAMP).field).toHaveValue('0.2');
});

test('a change is found, made, published and rolled back by keyboard alone, and its note stays text', async ({
  page,
  own,
}) => {
  const note = '<img src=x onerror=alert(1)> & "quotes"';
  await signIn(page, own);
  await expect(page.getByRole('searchbox')).toBeVisible();
  await tabTo(page, 'Search tunables');
  await page.keyboard.type('tether_damp');
  await expect(page.getByRole('slider')).toHaveCount(1);
  await tabTo(page, (await page.getByRole('slider').getAttribute('aria-label'))!);
  await page.keyboard.press('ArrowLeft');
  await expect(draftOf(page)).toContainText(DAMP);
  await tabTo(page, 'Note');
  await page.keyboard.type(note);
  await tabTo(page, 'Publish');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Published revision 1.')).toBeVisible();

  await tabTo(page, 'History', 'Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByText(note)).toBeVisible();
  const undoing = page.getByRole('group').filter({ hasText: 'What that changes' }).getByRole('row');
  await expect(undoing).toHaveText([/LiveAfter/, new RegExp(`${DAMP}0.34\\s*0.35 default`)]);
  await expect(undoing.last()).toBeVisible();
  await tabTo(page, 'Roll back to revision 0');
  await page.keyboard.press('Enter');
  await expect.poll(() => readRoute(own, '/api/tunables')).toEqual({ revision: 2, values: {} });

  await test.step('a double click does not roll its own rollback back', async () => {
    await button(page, 'Roll back to revision 1').click();
    await expect(page.getByRole('status')).toHaveText('Rolled back to revision 1, as revision 3.');
    await button(page, 'Roll back to revision 2').hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await expect(page.getByRole('status')).toHaveText('Rolled back to revision 1, as revision 3.');
  });
});

test('a preview outlasts a double click, can be cancelled, and the next one runs, in a browser whose language is not valid', async ({
  page,
  own,
}) => {
  await page.addInitScript(() => Object.defineProperty(Navigator.prototype, 'language', { get: () => 'en-US@posix' }));
  await signIn(page, own);
  await tunableRow(page, DAMP).field.fill('0.2');
  await openTab(page, 'Preview');
  await page.getByLabel('Seeds').selectOption('32');
  await button(page, 'Run preview').dblclick();
  await expect(page.getByText(/^[1-9]\d* of 128 runs/)).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText(/Cancelled after \d+ of 128 runs/)).toBeVisible();
  await page.getByLabel('Two bots play').uncheck();
  await page.getByLabel('Seeds').selectOption('4');
  await button(page, 'Run preview').click();
  await expect(page.getByText('Flew 8 runs.')).toBeVisible();
});

test('behind a proxy that asks for a password, the console works, and says so when that is refused', async ({
  browser,
  own,
}) => {
  const proxy = await startPasswordProxy(own.url, 'ada:secret');
  const page = await browser.newPage({ httpCredentials: { username: 'ada', password: 'secret' } });
  try {
    await page.goto(signInLink(own).replace(own.url, proxy.url));
    await tunableRow(page, DAMP).field.fill('0.2');
    await button(page, 'Publish').click();
    await expect(page.getByText('Published revision 1.')).toBeVisible();

    await page.route('**/api/tunables', (route) => route.fulfill({ status: 401, body: '<h1>401</h1>' }));
    await expect(page.getByRole('alert')).toContainText('A proxy in front of the server wants its own password.');
    await expect(button(page, 'Sign out')).toBeVisible();
  } finally {
    await page.close();
    proxy.stop();
  }
});
