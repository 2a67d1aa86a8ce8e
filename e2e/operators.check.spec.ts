import type { Page } from '@playwright/test';
import { button, DAMP, draftOf, openTab, signIn, test, tunableRow } from './support/console.ts';
import { expectAccessible } from './support/game.ts';
import { createRoom, button as gameButton } from './support/online.ts';
import { expect } from './support/test.ts';

async function signInWith(page: Page, token: string) {
  await page.getByLabel('Token').fill(token);
  await button(page, 'Sign in').click();
}

test('a viewer only looks, an editor bars a player who is told why, and a draft outlives its token', async ({
  page,
  own,
  context,
  browser,
}) => {
  const desk = await context.newPage();
  const other = await browser.newPage();
  for (const operator of [desk, other]) operator.on('dialog', (dialog) => void dialog.accept());
  await signIn(desk, own);
  await openTab(desk, 'Operators');
  async function add(role: string) {
    await desk.getByLabel('Name').fill('designer');
    await desk.getByLabel('Role').selectOption(role);
    await button(desk, 'Add operator').click();
    await expect(desk.getByRole('status')).toHaveText(`Added designer as ${role}.`);
    return desk.getByLabel('The token of designer').inputValue();
  }
  const code = await createRoom(page);
  await other.goto(`${own.url}/console/#rooms`);
  await signInWith(other, await add('viewer'));
  await expect(button(other, `Close ${code}`)).toBeDisabled();
  await openTab(other, 'Tunables');
  await tunableRow(other, DAMP).field.fill('0.2');
  await expect(draftOf(other)).toContainText('This needs an editor, and designer is a viewer.');
  await expect(button(other, 'Publish')).toBeDisabled();

  await button(desk, 'Revoke designer').click();
  await expect(other.getByRole('alert')).toContainText('An admin has revoked your token.');
  await signInWith(other, await add('editor'));
  await button(other, 'Publish').click();
  await expect(draftOf(other)).toContainText('Published revision 1.');
  await expectAccessible(desk);

  await openTab(desk, 'Rooms');
  await button(desk, 'Start a drain').click();
  await expect(page.getByText('going down for maintenance soon')).toBeVisible();
  await openTab(other, 'Rooms');
  await expect(button(other, 'End the drain')).toBeDisabled();
  await other.getByRole('button', { name: /^Bar .* in / }).click();
  await expectAccessible(other);
  await button(other, 'Bar').click();
  await expect(page.getByText('has barred this address from its rooms for a while')).toBeVisible();
  await button(other, 'Lift the bar on 127.0.0.1').click();
  await expect(other.getByText('is no longer barred')).toBeVisible();
  await button(other, `Close ${code}`).click();
  await expect(other.getByText('No rooms are open.')).toBeVisible();
  await gameButton(page, 'Join').click();
  await expect(page.getByText('has closed this room')).toBeVisible();
  await other.close();
});
