import type { Page } from '@playwright/test';
import { boards, enterPar, finishedRunIsKept, flyToResults, shortenDaily } from './support/boards.ts';
import { button, openTab, publish, signIn, test } from './support/console.ts';
import { expectAccessible, gameState, openGame, screenReady, waitForState } from './support/game.ts';
import { clickButton } from './support/menus.ts';
import { expect } from './support/test.ts';

const rowOf = (page: Page, name: string) => page.getByTestId('board-row').filter({ hasText: name });
const pressIn = (page: Page, name: string, label: string) =>
  rowOf(page, name).getByRole('button', { name: label }).dispatchEvent('click');

async function typeName(page: Page, name: string) {
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.keyboard.press('Enter');
  // A button that is pressed too soon after a second Enter is taken for a double press.
  await screenReady(page);
}

test('a player flies the daily run, enters it by choice, watches a row, and renames and deletes their own', async ({
  page,
  own,
}) => {
  await shortenDaily(own);
  expect(enterPar(own, 'Par')).toMatchObject({ accepted: true, rank: 1 });
  await openGame(page, 'mode=daily');
  await publish(own, { 'Pilot.DAMAGE_TAKEN': 0 });
  await flyToResults(page, 'KeyD');
  const results = await page.getByTestId('results').locator('header').textContent();
  expect(boards(own, 'show', 'daily')).toHaveLength(1);

  await clickButton(page, 'Enter on the board');
  await typeName(page, 'sh1t');
  await clickButton(page, 'Send');
  await expect(page.getByTestId('board-verdict')).toContainText('That name is not allowed');
  await clickButton(page, 'Try again');
  await page.getByRole('button', { name: /^Name:/ }).dispatchEvent('click');
  await typeName(page, '<b>Ada</b>');
  await clickButton(page, 'Send');
  await expect(page.getByTestId('board-verdict')).toContainText('Your run is on the board');
  const { score } = boards(own, 'show', 'daily').find(({ name }: { name: string }) => name === '<b>Ada</b>');
  expect(results).toContain(score.toLocaleString('en'));

  await clickButton(page, 'See the board');
  await expect(rowOf(page, '<b>Ada</b>')).toContainText('You');
  await expect(rowOf(page, 'Par')).toContainText('Bots');
  await expectAccessible(page);
  await pressIn(page, 'Par', 'Watch');
  await screenReady(page, 'replay-viewer');
  await page.keyboard.press('Escape');
  await screenReady(page, 'boards');

  await pressIn(page, 'Ada', 'Rename');
  await page.getByRole('button', { name: /^Name:/ }).dispatchEvent('click');
  await typeName(page, 'Zoë');
  await clickButton(page, 'Save');
  await screenReady(page, 'boards');
  await pressIn(page, 'Zoë', 'Delete');
  await screenReady(page, 'confirm');
  await clickButton(page, 'Delete');
  await expect(page.getByTestId('board-row')).toHaveCount(1);

  await signIn(page, own);
  await openTab(page, 'Boards');
  await button(page, 'Hide name: Par').click();
  await expect(button(page, 'Show name: Par')).toBeVisible();
  await expectAccessible(page);
  expect(boards(own, 'show', 'daily')).toMatchObject([{ name: null }]);
  await button(page, 'Bar owner: Par').click();
  await expect(button(page, 'Lift bar: Par')).toBeVisible();
  expect(boards(own, 'show', 'daily')).toEqual([]);
});

test('a board is flown with no link, and the run is sent on a later visit', async ({ page, own }) => {
  await shortenDaily(own);
  await openGame(page, 'mode=daily');
  await page.route('**/api/board**', (route) => route.abort());
  await openGame(page, 'board=daily');
  await expect(page.getByText('The server cannot be reached.')).toBeVisible();
  await page.getByTestId('fly-board').dispatchEvent('click');
  await flyToResults(page, 'KeyW');
  await clickButton(page, 'Enter on the board');
  await typeName(page, 'Bo');
  await clickButton(page, 'Send');
  await expect(page.getByTestId('board-verdict')).toContainText('will be sent later');
  expect(boards(own, 'show', 'daily')).toEqual([]);

  await page.unrouteAll();
  await openGame(page);
  await expect(page.getByText('Your run is on the board')).toBeVisible();
  expect([boards(own, 'show', 'daily'), (await gameState(page)).screen]).toMatchObject([
    [{ name: 'Bo', room: false }],
    'title',
  ]);
});

test('a run is entered from its board after a reload on the results', async ({ page, own }) => {
  await shortenDaily(own);
  await openGame(page, 'mode=daily');
  await flyToResults(page, 'KeyD');
  await finishedRunIsKept(page);
  await openGame(page, 'board=daily');
  await page.getByTestId('finished-row').getByRole('button', { name: 'Enter on the board' }).dispatchEvent('click');
  await typeName(page, 'Cy');
  await clickButton(page, 'Send');
  await expect(page.getByTestId('board-verdict')).toContainText('Your run is on the board');
  await clickButton(page, 'See the board');
  await expect(rowOf(page, 'Cy')).toContainText('You');
  await expect(page.getByTestId('finished-row')).toHaveCount(0);
});

test("a room's host chooses the daily board, and enters the run from its results", async ({ page, own }) => {
  await shortenDaily(own);
  await openGame(page, 'mode=online');
  await clickButton(page, 'Create a room');
  for (const name of [/^Mode.*Endless/, /^Board.*None/])
    await page.getByRole('button', { name }).dispatchEvent('click');
  await page.getByRole('button', { name: /^Board.*Daily/ }).waitFor();
  await clickButton(page, 'Start');
  await waitForState(page, ({ screen }) => screen === 'results', 120_000);
  await clickButton(page, 'Enter on the board');
  await typeName(page, 'Crew');
  await clickButton(page, 'Send');
  await expect(page.getByTestId('board-verdict')).toContainText('Your run is on the board');
  expect(boards(own, 'show', 'daily')).toMatchObject([{ name: 'Crew', room: true }]);
});
