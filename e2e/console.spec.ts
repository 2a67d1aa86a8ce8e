import type { Route } from '@playwright/test';
import { button, DAMP, draftOf, openTab, RADIUS, readRoute, signIn, test, tunableRow } from './support/console.ts';
import { expect } from './support/test.ts';

/** What a browser's translator does: each text node gives way to an element with new text. */
function translatePage() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
}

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

test('what the draft shows is true on a translated page, during a publish, and after its answer is lost', async ({
  page,
  own,
}) => {
  await signIn(page, own);
  const { field, row } = tunableRow(page, RADIUS);
  await field.fill('250');
  await expect(draftOf(page)).toContainText('250');
  await page.evaluate(translatePage);
  await field.fill('175');
  await expect(draftOf(page).getByRole('cell').last()).toHaveText('175');

  const held = new Promise<Route>((hold) => {
    void page.route('**/api/tunables', (route) =>
      route.request().method() === 'PUT' ? hold(route) : route.continue(),
    );
  });
  await button(page, 'Publish').click();
  await expect(button(page, 'Publishing…')).toBeVisible();
  await expect(button(page, 'Discard')).toBeDisabled();
  await (await held).fetch();
  await (await held).abort();
  await expect(draftOf(page)).toContainText(/revision 1 is live\s*Published revision 1\.\s*No changes/);
  await expect(row).toContainText('live 175');
  await field.fill('200');
  await expect(draftOf(page)).not.toContainText('Published');
});
