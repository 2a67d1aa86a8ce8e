import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { gameState, openGame, screenReady, waitForState, waitForTicks } from './support/game.ts';
import { setBrowserLanguage } from './support/languages.ts';
import { clickButton } from './support/menus.ts';
import { createRoom } from './support/online.ts';
import { downloadLatestReplay, drop, verifyReplay } from './support/replays.ts';
import { expect, test } from './support/test.ts';

const languageOf = (page: Page) => page.locator('html').getAttribute('lang');

/** The languages whose catalogues a page asks for, as it does so. */
function noteCatalogues(page: Page) {
  const tags = new Set<string>();
  page.on('request', (request) => {
    const tag = /\/words-(.+)-\w{8}\.json$/.exec(request.url())?.[1];
    if (tag) tags.add(tag);
  });
  return tags;
}

test.describe('in a German browser', () => {
  test.use({ locale: 'de-AT' });

  test('the game follows it, and Settings changes a run’s words at once and for good', async ({ page }) => {
    const fetched = noteCatalogues(page);
    await openGame(page, 'mode=practice');
    await expect(page.getByTestId('health-1')).toHaveAttribute('aria-label', 'Leben P1');
    expect([await languageOf(page), ...fetched]).toEqual(['de', 'de']);

    await page.keyboard.press('Escape');
    await clickButton(page, 'Optionen');
    await page.route('**/words-fr-*', (route) => route.abort());
    await page.getByTestId('language').selectOption('Français');
    await expect(page.getByTestId('notices')).toContainText('Diese Sprache konnte nicht geladen werden');
    await expect(page.getByTestId('language')).toHaveValue('');
    await page.getByTestId('language').selectOption('日本語');
    await clickButton(page, '戻る');
    await expect(page.getByTestId('pause')).toContainText('ポーズ中');
    await expect(page.getByTestId('health-1')).toHaveAttribute('aria-label', 'P1のHP');

    fetched.clear();
    await openGame(page);
    expect([await languageOf(page), ...fetched]).toEqual(['ja', 'ja']);
    fetched.clear();
    await openGame(page, 'lang=en');
    expect([await languageOf(page), ...fetched]).toEqual(['en']);
  });

  test('a phone says in it why it has no screen', async ({ page }) => {
    await page.goto('/phone-pads/');
    await expect(page.getByRole('status')).toContainText('Dieser Link ist unvollständig');
  });
});

test('on a small phone, no language breaks a word in the title’s places for the crew', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openGame(page);
  for (const tag of ['de', 'es', 'fr', 'pt-BR']) {
    await setBrowserLanguage(page, tag);
    await expect(page.getByTestId('crew')).not.toContainText('to join');
    const broken = await page.getByTestId('crew').evaluate((strip) => {
      const [texts, words] = [document.createTreeWalker(strip, NodeFilter.SHOW_TEXT), [] as string[]];
      while (texts.nextNode()) {
        for (const { 0: word, index } of texts.currentNode.textContent!.matchAll(/\p{L}+/gu)) {
          const range = new Range();
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + word.length);
          if (range.getClientRects().length > 1) words.push(word);
        }
      }
      return words;
    });
    expect(broken, tag).toEqual([]);
  }
});

test('players with different languages share a room, and its replay', async ({ page: host, context }) => {
  const code = await createRoom(host);
  const guest = await context.newPage();
  await openGame(guest, `room=${code}&lang=zh-CN`);
  await expect(guest.getByText('由房主开始对局')).toBeVisible();
  await clickButton(host, 'Start');
  await waitForState(guest, ({ pilots, screen }) => pilots.length === 2 && screen === null);
  await waitForTicks(guest, 130);
  expect((await gameState(host)).pilots).toHaveLength(2);
  await expect(guest.getByTestId('health-2')).toHaveAttribute('aria-label', 'P2 的生命');
  await expect(host.getByTestId('health-2')).toHaveAttribute('aria-label', 'P2 health');
  await guest.close();

  await host.keyboard.press('Escape');
  for (const name of ['Room', 'Leave room']) await clickButton(host, name);
  await screenReady(host, 'title');
  const path = await downloadLatestReplay(host);
  expect(verifyReplay(path)).toMatchObject({ ok: true, pilots: 2 });
  await openGame(host, 'lang=es');
  await drop(host, 'room.fsreplay', readFileSync(path));
  await expect(host.getByTestId('replay-verdict')).toHaveText('Verificada');
});
