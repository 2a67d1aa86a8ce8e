import { expect, type Page } from '@playwright/test';
import { join } from 'node:path';
import { publish, sendSigned } from '../../packages/plugin-netplay/src/testing/admin.fixture.ts';
import { screenReady, stepUntil, waitForState } from './game.ts';
import { fourship, type TestServer } from './server.ts';

/** A pilot lasts seconds in this, and gets no level-up. */
const DEADLY = {
  'Pilot.DAMAGE_TAKEN': 5,
  'Waves.HELD_COUNT': 100,
  'Enemy.SPEED': 2,
  'Weapon.DAMAGE': 0.1,
  'Cards.XP_GAIN': 0.1,
  ...Object.fromEntries([0, 1, 2].map((at) => [`survival.mechanics.levels.params.dueSeconds.${at}`, 3600])),
};

/** Pins the daily board anew, so that its runs are short. The live values are then the usual ones again. */
export async function shortenDaily({ url }: TestServer) {
  await publish(url, DEADLY);
  await sendSigned(url, 'DELETE', '/api/board-moderation/boards/daily');
  await publish(url, {});
}

/** Runs `fourship boards` against a server, with its token. */
export function boards({ url }: TestServer, ...args: string[]) {
  return JSON.parse(fourship(['boards', ...args, '--url', url, '--json']).stdout);
}

/** Has bots fly the daily board, and enters their run. */
export function enterPar(server: TestServer, name: string, pilots = 1) {
  const file = join(server.data, 'par.fsreplay');
  boards(server, 'fly', 'daily', file, '--pilots', `${pilots}`);
  return boards(server, 'enter', 'daily', file, '--name', name);
}

/** In a short board's run: holds one key down until the results. */
export async function flyToResults(page: Page, key: string) {
  await waitForState(page, ({ outcome, screen }) => outcome === 'running' && screen === null);
  await page.keyboard.down(key);
  await stepUntil(page, ({ screen }) => screen === 'results', 2);
  await page.keyboard.up(key);
  await screenReady(page, 'results');
}

/** Waits until the browser has stored a board's run that has ended. */
export async function finishedRunIsKept(page: Page) {
  const storedKeys = () =>
    page.evaluate(async () => {
      const result = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      return result((await result(indexedDB.open('fourship'))).transaction('saved').objectStore('saved').getAllKeys());
    });
  await expect.poll(storedKeys).toContainEqual(expect.stringMatching(/^boards\/finished\//));
}
