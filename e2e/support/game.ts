import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { allowStepping } from './frames.ts';

/** What `?debug` shows. */
export interface GameState {
  tick: number;
  paused: boolean;
  outcome: 'running' | 'won' | 'lost' | null;
  /** The id of the top screen. */
  screen: string | null;
  enemies: number;
  pilots: { slot: number; x: number; y: number; hp: number; level: number }[];
  camera: { x: number; y: number; zoom: number };
  drawCalls: number;
  detail: number;
}

declare global {
  interface Window {
    fourship: { state(): GameState; hash(): string | null };
  }
}

/** Opens the game with `?debug` and, unless the query names `effects`, nothing painted. Waits for a screen or a first tick. */
export async function openGame(page: Page, query = '', base = '') {
  await allowStepping(page);
  await page.goto(`${base}/?${query}${query && '&'}debug${query.includes('effects=') ? '' : '&effects=off&draw=off'}`);
  const failure = await page.waitForFunction(
    () => {
      const alert = document.querySelector('.game > .screen [role=alert]');
      const started = 'fourship' in window && window.fourship.state().tick > 0;
      const staged = document.querySelector('.game-stage[data-ready]');
      return (alert ?? (staged && (started || document.querySelector('.screen[data-ready]')))) && [alert?.textContent];
    },
    undefined,
    { polling: 50 },
  );
  expect(await failure.jsonValue()).toEqual([undefined]);
}

export function gameState(page: Page) {
  return page.evaluate(() => window.fourship.state());
}

/** Waits until `holds` is true of the game's state, and returns that state. `holds` runs here, not in the page. */
export async function waitForState(page: Page, holds: (state: GameState) => boolean, timeout?: number) {
  let state = await gameState(page);
  const check = async () => (holds((state = await gameState(page))) ? 'holds' : state);
  await expect.poll(check, { message: holds.toString(), intervals: [40], timeout }).toBe('holds');
  return state;
}

/** Passes this many sixtieths of a second of a local run at once, with whatever is held down. */
export async function stepFrames(page: Page, frames: number) {
  await page.evaluate((count) => window.stepFrames(count), frames);
  return gameState(page);
}

/** Like `waitForState`, but winds a local run on by up to `seconds` between looks. */
export async function stepUntil(page: Page, holds: (state: GameState) => boolean, seconds = 0.25) {
  let state = await gameState(page);
  const check = async () => {
    if (holds(state)) return 'holds';
    state = await page.evaluate((frames) => (window.stepFrames(frames, 250), window.fourship.state()), seconds * 4);
    return state;
  };
  await expect.poll(check, { message: holds.toString(), intervals: [0] }).toBe('holds');
  return state;
}

/** Waits until the run has taken this many more ticks. */
export async function waitForTicks(page: Page, ticks: number) {
  const { tick } = await gameState(page);
  return waitForState(page, (state) => state.tick >= tick + ticks);
}

/** Waits until the top screen takes presses: any, or the one with this id. */
export async function screenReady(page: Page, id?: string) {
  await expect(
    page.locator(`:not([data-just-pressed]) > .screen[data-ready]${id ? `[data-screen="${id}"]` : ''}`),
  ).toBeAttached();
}

/** Fails on anything that axe finds in the page as it stands. */
export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
}
