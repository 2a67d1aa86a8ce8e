import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { openTab, publish, readRoute, signIn, signInLink, test, tunableRow } from './support/console.ts';
import { expectAccessible } from './support/game.ts';
import { TOKEN } from './support/server.ts';
import { expect } from './support/test.ts';

const DAMP = 'CoopTether.TETHER_DAMP';
const RADIUS = 'CoopTether.TETHER_RADIUS';
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const draftOf = (page: Page) => page.getByRole('region', { name: /^Draft/ });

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

  await page.route('**/history', (route) => route.abort());
  await openTab(page, 'History');
  await expect(page.getByRole('alert')).toHaveText('The server cannot be reached. Trying again…');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await expect(button(page, 'Roll back to revision 0')).toBeVisible();
});

test('numbers are read as meant or refused with their bounds, and the draft and its note survive a reload', async ({
  page,
  own,
}) => {
  await signIn(page, own);
  const radius = tunableRow(page, RADIUS);
  await tunableRow(page, DAMP).field.fill('0,5');
  for (const [typed, meant] of [
    [' 200 ', '200'],
    ['2.5e2', '250'],
  ]) {
    await radius.field.fill(typed);
    await expect(radius.slider).toHaveValue(meant);
  }
  await radius.field.blur();
  await radius.field.clear();
  await radius.field.pressSequentially('1700');
  await expect(radius.row.getByRole('alert')).toHaveText(/must be a number from \d+ to \d+, not 1700/);
  await page.getByLabel('Note').fill('Half written');
  await openTab(page, 'Preview');
  await expect(page.getByLabel('Note')).toHaveValue('Half written');
  await openTab(page, 'Tunables');

  await page.reload();
  await expect(page.getByLabel('Note')).toHaveValue('Half written');
  await expect(radius.field).toHaveValue('250');
  await expect(tunableRow(page, DAMP).field).toHaveValue('0.5');
  await radius.row.getByRole('button', { name: /^Reset/ }).click();
  await expect(draftOf(page).getByRole('rowheader')).toHaveText([new RegExp(DAMP)]);
  expect((await readRoute(own, '/api/tunables')).revision).toBe(0);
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
  await publish(own, { [DAMP]: 0.6 });
  await expect(draftOf(page)).toContainText('revision 2 is live');

  const pick = (text: string) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: 'Mój plik.JSON', mimeType: '', buffer: Buffer.from(`\uFEFF${text}`, 'utf16le') });
  await pick(exported.padEnd(200_000));
  await expect(page.getByRole('alert')).toHaveText('Mój plik.JSON is over 256 kB, the limit for tunables.');
  await pick(exported.replace('200', '9000'));
  await expect(page.getByRole('alert')).toContainText(`${RADIUS} must be a number from`);
  await expect(draftOf(page)).toContainText('No changes');
  await pick(exported);
  await button(page, 'Publish').click();
  await expect.poll(() => readRoute(own, '/api/tunables')).toEqual({ revision: 3, values: { [RADIUS]: 200 } });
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

  await test.step('the second half of a double click does not roll the rollback back', async () => {
    await button(page, 'Roll back to revision 1').hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await expect(page.getByRole('status')).toHaveText('Rolled back to revision 0, as revision 2.');
  });
});

test('a preview can be cancelled, and the next one runs, in a browser whose language is not valid', async ({
  page,
  own,
}) => {
  await page.addInitScript(() => Object.defineProperty(Navigator.prototype, 'language', { get: () => 'en-US@posix' }));
  await signIn(page, own);
  await tunableRow(page, DAMP).field.fill('0.2');
  await openTab(page, 'Preview');
  await page.getByLabel('Seeds').selectOption('32');
  await button(page, 'Run preview').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText(/Cancelled after \d+ of 128 runs/)).toBeVisible();
  await page.getByLabel('Two bots play').uncheck();
  await page.getByLabel('Seeds').selectOption('4');
  await button(page, 'Run preview').click();
  await expect(page.getByText('Flew 8 runs.')).toBeVisible();
});
