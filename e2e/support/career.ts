import type { Page } from '@playwright/test';
import { GOALS } from '../../packages/plugin-career/src/sim/goals/index.ts';
import { NEW_PROFILE } from '../../packages/plugin-hangar/src/shared/profile.ts';
import { SECTORS } from '../../packages/plugin-sectors/src/sim/sectors.ts';
import { openGame } from './game.ts';

/** Puts anything where the profile is stored. The game reads it when it is next opened. */
export async function storeProfile(page: Page, stored: unknown, base = '') {
  await openGame(page, '', base);
  await page.evaluate(async (value) => {
    const opening = indexedDB.open('fourship');
    await new Promise((opened) => (opening.onsuccess = opened));
    const writing = opening.result.transaction('saved', 'readwrite');
    writing.objectStore('saved').put(value, 'hangar/profile');
    await new Promise((written) => (writing.oncomplete = written));
  }, stored);
}

/** Stores a profile that has reached every goal, and so has every sector, level of heat, gun, relic and paint. */
export function openEverything(page: Page, base = '') {
  const heats = Object.fromEntries(SECTORS.map(({ id }) => [`${id}/kestrel`, 10]));
  return storeProfile(page, { ...NEW_PROFILE, parts: { career: { reached: GOALS.map(({ id }) => id), heats } } }, base);
}
