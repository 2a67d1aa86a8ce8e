import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectAccessible, gameState, openGame, screenReady, waitForState, waitForTicks } from './support/game.ts';
import { expectWingsToBeat, MANTA, wingArea } from './support/hull-models.ts';
import { fourship } from './support/server.ts';
import { expect, test } from './support/test.ts';

const DRAW_CALL_BUDGET = 30;

async function choose(page: Page, screen: string, name: string | RegExp) {
  await screenReady(page, screen);
  await page.locator('.screen[data-ready]').getByRole('button', { name, exact: true }).click();
}

async function pause(page: Page) {
  await page.keyboard.press('Escape');
  await screenReady(page, 'pause');
}

test.describe('in a small window', () => {
  test.use({ viewport: { width: 320, height: 180 } });

  test('draw calls stay in budget with bloom on, and do not grow with the horde', async ({ page }) => {
    const tunables = { revision: 1, values: { 'Pilot.DAMAGE_TAKEN': 0, 'Waves.HELD_COUNT': 50 } };
    await page.route('**/api/tunables', (route) => route.fulfill({ json: tunables }));
    await openGame(page, 'mode=endless&seed=1&bots=3&autopilot&effects=on&quality=fixed');
    const mostAt = async (enemies: number) => {
      tunables.revision++;
      tunables.values['Waves.HELD_COUNT'] = enemies;
      await waitForState(page, (state) => state.enemies >= enemies * 0.9);
      let most = 0;
      for (let sample = 0; sample < 5; sample++) most = Math.max(most, (await waitForTicks(page, 12)).drawCalls);
      return most;
    };
    const [few, many] = [await mostAt(50), await mostAt(10_000)];
    expect(few).toBeGreaterThan(8);
    expect(many).toBeLessThanOrEqual(DRAW_CALL_BUDGET);
    // The two batches of rings are hidden while they are empty, and so are the streaks under the horde.
    expect(many - few).toBeLessThanOrEqual(3);
  });
});

test('the chosen difficulty is kept, and costs no press when a mission starts', async ({ page }) => {
  await openGame(page);
  await choose(page, 'title', 'Difficulty');
  await screenReady(page, 'difficulty');
  await expectAccessible(page);
  await choose(page, 'difficulty', /^Hard/);
  await screenReady(page, 'title');
  await openGame(page);
  await choose(page, 'title', 'Difficulty');
  await expect(page.getByRole('button', { pressed: true })).toHaveText(/^Hard/);
  await choose(page, 'difficulty', 'Back');
  await choose(page, 'title', 'Mission');
  await waitForTicks(page, 5);
});

test('practice summons a boss and a level-up, whose cards fit every screen and obey the keyboard', async ({ page }) => {
  await openGame(page, 'mode=practice&seed=1&bots=1');
  await pause(page);
  await choose(page, 'pause', 'Summon');
  await choose(page, 'summon', 'Bosses');
  await expectAccessible(page);
  await choose(page, 'summon', /Warden/);
  await choose(page, 'summon', 'Level-up');
  await choose(page, 'summon', 'Back');
  await choose(page, 'pause', 'Resume');
  await screenReady(page, 'level-up');
  expect((await gameState(page)).enemies).toBe(1);

  const prompt = page.getByTestId('level-up');
  const names = prompt.locator('.offer-name');
  await expect(prompt.getByRole('heading')).toHaveText('PLAYER 1: LEVEL 1');
  await expect(prompt.locator('.offer-card > svg')).toHaveCount(3);
  await expectAccessible(page);
  for (const [width, height] of [
    [985, 739],
    [1204, 554],
    [1280, 720],
    [390, 844],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    const box = (await prompt.boundingBox())!;
    expect([box.y >= height * 0.22, box.y + box.height <= height * 0.78], `${width}×${height}`).toEqual([true, true]);
    const cutOff = (parts: Element[]) => parts.filter((part) => part.scrollHeight > part.clientHeight + 1).length;
    expect(await prompt.locator('.offer-card').evaluateAll(cutOff), `${width}×${height}`).toBe(0);
    await expect(prompt.locator('.offer-changes > :first-child').first()).toBeInViewport({ ratio: 0.9 });
  }

  const [banished] = await names.allTextContents();
  await choose(page, 'level-up', /^Banish/);
  await expect(prompt.locator('.offer-card').first()).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(names.filter({ hasText: banished })).toHaveCount(0);
  const reroll = prompt.getByRole('button', { name: /^Reroll/ });
  const rerolls = Number(/\d+/.exec(await reroll.innerText()));
  await choose(page, 'level-up', /^Reroll/);
  await expect(reroll).toContainText(`${rerolls - 1}`);
  await screenReady(page, 'level-up');
  await page.keyboard.press('ArrowRight');
  await expect(prompt.locator('.offer-card').nth(1)).toBeFocused();
  await page.keyboard.press('Enter');
  await waitForState(page, ({ paused, screen }) => !paused && screen === null);
});

test('a dropped .glb becomes the ship, moves, and outlasts a damaged one and a reload', async ({ page }) => {
  const drop = (name: string, bytes: Buffer) =>
    page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      [name, [...bytes]] as const,
    );
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await openGame(page, 'mode=practice&seed=1&quality=fixed');
  await waitForTicks(page, 200);
  const standard = await wingArea(page);
  expect(await wingArea(page)).toBe(standard);

  await drop('manta.glb', readFileSync(MANTA));
  await expect(page.getByText('You now fly manta.glb')).toBeVisible();
  await drop('cut.glb', readFileSync(MANTA).subarray(0, 3000));
  await expect(page.getByText('cut.glb is damaged: it is cut short')).toBeVisible();

  await openGame(page, 'mode=practice&seed=1&quality=fixed');
  await waitForTicks(page, 200);
  await expectWingsToBeat(page);
  expect(new Set(fetched.map((url) => new URL(url).origin)).size).toBe(1);
});

test('fourship hull inspect reports on a model, and refuses what is not one in a line', () => {
  const report = JSON.parse(fourship(['hull', 'inspect', MANTA, '--json']).stdout);
  expect(report).toMatchObject({ meshes: 1, materials: 1, textures: 0, joints: 6, animations: [{ name: 'Idle' }] });
  const { status, stderr } = fourship(['hull', 'inspect', 'package.json']);
  expect([status, stderr.trim().split('\n')]).toEqual([
    2,
    [expect.stringContaining('package.json is not a .glb file')],
  ]);
});
