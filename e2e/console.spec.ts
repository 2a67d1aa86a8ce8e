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
});

test('numbers are read as meant or refused with their bounds, and the draft survives a reload', async ({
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

  await page.reload();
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
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });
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
  await tabTo(page, 'Roll back to revision 0');
  await page.keyboard.press('Enter');
  await expect.poll(() => readRoute(own, '/api/tunables')).toEqual({ revision: 2, values: {} });
});

test('a preview can be cancelled, and the next one runs', async ({ page, own }) => {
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
