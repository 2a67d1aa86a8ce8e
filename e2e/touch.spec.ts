import type { Page } from '@playwright/test';
import { fakePads } from './support/pads.ts';
import { expectAccessible, gameState, openGame, screenReady, waitForState, waitForTicks } from './support/game.ts';
import { summonLevelUp } from './support/menus.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

const NOTCH = 47;

/** The touch controls that are under a notch, off the screen, or over another control or a part of the HUD. */
function collisions(page: Page, sides: readonly string[]) {
  return page.evaluate(
    async ({ sides, notch }) => {
      const inset = (side: string) => (sides.includes(side) ? notch : 0);
      for (const side of ['top', 'right', 'bottom', 'left']) {
        document.documentElement.style.setProperty(`--safe-${side}`, `${inset(side)}px`);
      }
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const boxes = (selector: string) =>
        [...document.querySelectorAll(selector)]
          .filter((element) => element.checkVisibility({ visibilityProperty: true }))
          .map((element) => ({ name: element.getAttribute('class'), box: element.getBoundingClientRect() }))
          .filter(({ box }) => box.width > 0 && box.width * box.height < (innerWidth * innerHeight) / 2);
      const controls = boxes('.touch-stick, .touch-button, .touch-pause');
      const hud = boxes(':is(.hud-bars, .hud-radar, .hud-status, .hud-rows > *)');
      const faults = controls.flatMap(({ name, box }) => {
        const outside =
          box.left < inset('left') ||
          box.top < inset('top') ||
          box.right > innerWidth - inset('right') ||
          box.bottom > innerHeight - inset('bottom');
        const hits = [...controls, ...hud].filter(
          ({ box: other }) =>
            other !== box &&
            other.left < box.right &&
            other.right > box.left &&
            other.top < box.bottom &&
            other.bottom > box.top,
        );
        return [...(outside ? [`${name} is outside`] : []), ...hits.map((hit) => `${name} is over ${hit.name}`)];
      });
      return { controls: controls.length, hud: hud.length > 0, faults };
    },
    { sides, notch: NOTCH },
  );
}

const CLEAR = { controls: 6, hud: true, faults: [] };

test('a run by touch: two thumbs, a warp, a card, a turn of the phone and a crew of four', async ({ page }) => {
  const screen = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: number[][]) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  const tap = async (name: string) => {
    const { x, y, width, height } = (await page.getByRole('button', { name, exact: true }).boundingBox())!;
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  };

  const pads = await fakePads(page);
  await openGame(page);
  await tap('Practice');
  const start = (await waitForState(page, ({ tick }) => tick > 0)).pilots[0];
  expect(await collisions(page, ['left', 'right'])).toEqual({ ...CLEAR, controls: 5 });

  await touch('touchStart', [250, 200], [560, 200]);
  await touch('touchMove', [280, 200], [560, 150]);
  await waitForState(page, ({ pilots }) => pilots[0].x > start.x + 30 && pilots[0].y === start.y);
  await touch('touchEnd');
  const [stopped] = (await waitForTicks(page, 10)).pilots;
  expect((await waitForTicks(page, 5)).pilots).toEqual([stopped]);
  await tap('Warp');
  await waitForState(page, ({ pilots: [{ x, y }] }) => Math.hypot(x - stopped.x, y - stopped.y) > 40);
  await expectAccessible(page);

  await tap('Pause');
  await summonLevelUp(page);
  await pads.plug(0);
  await pads.press(0, 'A');
  await expect(page.locator('html')).toHaveAttribute('data-input', 'touch');
  for (let bots = 0; bots < 2; bots++) await tap('Add bot wingman');
  await tap('Resume');
  await screenReady(page, 'level-up');
  await page.getByTestId('level-up').getByRole('button').first().tap();
  await waitForState(page, ({ screen, paused, pilots }) => screen === null && !paused && pilots.length === 4);
  expect(await collisions(page, ['left', 'right'])).toEqual(CLEAR);

  await page.setViewportSize({ width: 390, height: 844 });
  expect(await collisions(page, ['top', 'bottom'])).toEqual(CLEAR);
  const [{ y }] = (await gameState(page)).pilots;
  await touch('touchStart', [100, 700]);
  await touch('touchMove', [100, 650]);
  await waitForState(page, ({ pilots }) => pilots[0].y < y - 20);
});
