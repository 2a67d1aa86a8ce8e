import type { Page } from '@playwright/test';
import { openGame, screenReady, stepFrames, waitForState } from './support/game.ts';
import { findClashes, findSmallText } from './support/layout.ts';
import { fakePads } from './support/pads.ts';
import { expect, test } from './support/test.ts';

type Pads = Awaited<ReturnType<typeof fakePads>>;

const NO_NOTCH = { top: 0, right: 0, bottom: 0, left: 0 };
const NOTCHES = { top: 0, right: 47, bottom: 21, left: 47 };
const SCREENS = [
  { width: 985, height: 739, insets: NO_NOTCH },
  { width: 1204, height: 554, insets: NO_NOTCH },
  { width: 1280, height: 720, insets: NO_NOTCH },
  { width: 1920, height: 1080, insets: NO_NOTCH },
  { width: 844, height: 390, insets: NOTCHES },
];
const PHONES = [
  { width: 844, height: 390, insets: NOTCHES },
  { width: 667, height: 375, insets: NO_NOTCH },
  { width: 390, height: 844, insets: { top: 47, right: 0, bottom: 34, left: 0 } },
];

const HUD = '.hud-bar, .hud-bar .hud-tag, .hud-boss, .hud-radar, .hud-clock, .hud-hint, .hud-row';
const IN_A_ROW = '.hud-badge, .hud-weapon, .hud-stat, .hud-ability';
const LEVEL_UP = '[data-testid=level-up] :is(h1, button)';

test.use({ viewport: { width: 640, height: 360 } });

async function openPractice(page: Page, pilots: number) {
  const pads = await fakePads(page);
  // The seed deals the cards. On a phone, the wordiest hands are meant to cover the HUD, and not be cut off.
  await openGame(page, 'mode=practice&seed=1');
  for (let pad = 0; pad < pilots; pad++) {
    await pads.plug(pad);
    await pads.press(pad, 'A');
  }
  await waitForState(page, (state) => state.pilots.length === pilots);
  return pads;
}

/** Presses these buttons of the practice menu for one pilot, then resumes. A number is a place on the open shelf. */
async function summon(page: Page, pads: Pads, pad: number, presses: (string | number)[]) {
  await pads.press(pad, 'Start');
  await page.getByRole('button', { name: 'Summon' }).dispatchEvent('click');
  await page.getByRole('heading', { name: 'Summon' }).waitFor();
  await page.evaluate(async (presses) => {
    for (const press of presses) {
      const shelf = document.querySelectorAll<HTMLElement>('.survival-choice');
      const named = [...document.querySelectorAll('button')].find(({ textContent }) => textContent === press);
      (named ?? shelf[Number(press)]).click();
      await new Promise((rendered) => setTimeout(rendered));
    }
  }, presses);
  await pads.press(pad, 'B');
  await page.getByRole('button', { name: 'Resume' }).dispatchEvent('click');
}

test('with four full loadouts and a boss, nothing in the HUD or a level-up overlaps, leaves the screen or is tiny', async ({
  page,
}) => {
  const pads = await openPractice(page, 4);
  const loadout = ['Evolutions', 0, 1, 2, 3, 4, 5, 'Passives', 0, 0, 0, 0, 0];
  for (const pad of [0, 1, 2]) await summon(page, pads, pad, loadout);
  await summon(page, pads, 3, [...loadout, 'Bosses', 2, 'Level-up']);
  await screenReady(page);
  await expect(page.getByTestId('level-up')).toContainText('PLAYER 4', { ignoreCase: true });
  await expect(page.getByTestId('boss-bar')).toBeVisible();
  await expect(page.locator('.hud-weapon svg')).toHaveCount(24);

  const devtools = await page.context().newCDPSession(page);
  for (const { insets, ...size } of SCREENS) {
    await page.setViewportSize(size);
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await stepFrames(page, 1);
    const where = `${size.width}×${size.height}`;
    expect(await findClashes(page, `${HUD}, ${IN_A_ROW}, ${LEVEL_UP}`, insets), where).toEqual([]);
    expect(await findSmallText(page, '.game-hud', 12), where).toEqual([]);
    if (size.width > 900) await expect(page.locator('.hud-blast').last(), where).toBeVisible();
    if (size.width !== 1280) continue;
    const [first, second, third] = await Promise.all(
      [1, 2, 3].map((n) => page.getByTestId(`health-${n}`).boundingBox()),
    );
    expect(first!.width).toBeCloseTo(460, 0);
    expect(third!.x - second!.x - second!.width).toBeCloseTo(34, 0);
  }

  await test.step('nor, by touch, is any of it under a stick or a button', async () => {
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 60, y: 380 }] });
    await expect(page.locator('html')).toHaveAttribute('data-input', 'touch');
    for (const { insets, ...size } of PHONES) {
      await page.setViewportSize(size);
      await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
      await stepFrames(page, 1);
      const where = `${size.width}×${size.height}`;
      for (const others of [`${IN_A_ROW}, ${LEVEL_UP}`, '.touch-stick, .touch-button, .touch-pause']) {
        expect(await findClashes(page, `${HUD}, ${others}`, insets), where).toEqual([]);
      }
      expect(await findSmallText(page, '.game-hud', 12), where).toEqual([]);
      expect(await findSmallText(page, '[data-testid=weapons-4] .hud-stats', 14), where).toEqual([]);
    }
  });
});

test('a pilot who flies out of view gets a live inset, which shows the threats around them', async ({ page }) => {
  const pads = await openPractice(page, 2);
  await expect(page.getByTestId('tag-2')).toHaveText('P2');
  await pads.tilt(0, 0, -1);
  await pads.tilt(1, 0, 1);
  const inset = page.getByTestId('inset-2');
  await expect(inset).toBeVisible();
  await expect(page.getByTestId('tag-2')).toBeHidden();
  expect(await findClashes(page, `${HUD}, .hud-inset`, NO_NOTCH)).toEqual([]);
  await pads.tilt(0, 0, 0);
  await pads.tilt(1, 0, 0);

  const brightPixels = () =>
    inset.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((value, index) => index % 4 === 3 && value > 128).length;
    });
  const shipAlone = await brightPixels();
  expect(shipAlone).toBeGreaterThan(0);
  await summon(page, pads, 1, ['Hordes', 0]);
  await expect.poll(brightPixels).toBeGreaterThan(3 * shipAlone);

  await pads.tilt(0, 0, 1);
  await pads.tilt(1, 0, -1);
  await expect(inset).toBeHidden();
});

test('four insets on a phone cover neither each other, the HUD nor a touch control', async ({ page }) => {
  const pads = await openPractice(page, 4);
  const ways = [
    [0, -1],
    [0, 1],
    [-1, -0.3],
    [1, 0.3],
  ];
  for (const [pad, [x, y]] of ways.entries()) await pads.tilt(pad, x, y);
  await stepFrames(page, 600);
  for (const pad of ways.keys()) await pads.tilt(pad, 0, 0);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 60, y: 300 }] });
  await expect(page.locator('html')).toHaveAttribute('data-input', 'touch');
  for (const { insets, ...size } of PHONES) {
    await page.setViewportSize(size);
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await expect(page.locator('.hud-inset:visible')).toHaveCount(4);
    const clashes = () => findClashes(page, `${HUD}, .hud-inset, .touch-stick, .touch-button, .touch-pause`, insets);
    await expect.poll(clashes, `${size.width}×${size.height}`).toEqual([]);
  }
});
