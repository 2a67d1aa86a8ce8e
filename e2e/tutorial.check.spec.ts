import type { Page } from '@playwright/test';
import { openGame, screenReady, stepFrames } from './support/game.ts';
import { fromTitle } from './support/menus.ts';
import { fakePads } from './support/pads.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 640, height: 400 } });

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

async function openHangar(page: Page, section: string) {
  await button(page, 'Hangar').click();
  await button(page, section).click();
}

/** Steers pad 0 into each ring from within the page, where a slow test cannot overshoot. */
function flyThroughRings(page: Page) {
  return page.evaluate(async () => {
    const { axes } = window.fakePads.pads[0]!;
    for (let ring; (ring = document.querySelector('[data-testid=beacon]')); await new Promise(requestAnimationFrame)) {
      const { x, y, width, height } = ring.getBoundingClientRect();
      const angle = Math.atan2(y + (height - innerHeight) / 2, x + (width - innerWidth) / 2);
      axes.splice(0, 2, Math.cos(angle), Math.sin(angle));
    }
    axes.fill(0);
  });
}

/** Holds A and steers pad 0 at the wingman's tag from within the page, until the lesson is passed. */
function flyToWreck(page: Page) {
  return page.evaluate(async () => {
    const { axes, buttons } = window.fakePads.pads[0]!;
    const tagOf = (pilot: number) => document.querySelector(`[data-testid=tag-${pilot}]`)!.getBoundingClientRect();
    Object.assign(buttons[0], { pressed: true, value: 1 });
    for (; !document.querySelector('[data-testid=coach][data-passed]'); await new Promise(requestAnimationFrame))
      axes[0] = tagOf(2).x - tagOf(1).x > 20 ? 0.6 : 0;
    axes.fill(0);
    Object.assign(buttons[0], { pressed: false, value: 0 });
  });
}

test('the tutorial teaches on the device in hand, lets nobody join, and pays for a first purchase', async ({
  page,
}) => {
  const pads = await fakePads(page);
  await openGame(page);
  await fromTitle(page, 'Tutorial');
  const coach = page.getByTestId('coach');
  await expect(coach).toContainText('WASD Fly into the rings');

  await pads.plug(0);
  await pads.press(0, 'A');
  await expect(coach).toContainText('Left stick Fly into the rings');
  await pads.plug(1);
  await pads.press(1, 'A');
  expect((await stepFrames(page, 5)).pilots).toHaveLength(1);
  await flyThroughRings(page);

  await expect(coach).toContainText('Right stick Aim at the targets');
  for (let angle = 0; (await coach.textContent())?.includes('Aim at the targets'); angle += 0.5) {
    await pads.aim(0, Math.cos(angle), Math.sin(angle));
    await stepFrames(page, 10);
  }
  await pads.aim(0, 0, 0);

  await expect(coach).toContainText('RB Dash through');
  await pads.press(0, 'RB');
  await expect(coach).toContainText('LB Drop a decoy');
  await pads.press(0, 'LB');

  await expect(coach).toContainText('Collect gems');
  await pads.tilt(0, 1, 0);
  await expect(coach).toContainText('A Pick a card');
  await pads.tilt(0, 0, 0);
  await screenReady(page);
  await pads.press(0, 'A');

  await expect(coach).toContainText('Fly over the repair kit');
  await pads.tilt(0, -1, 0);
  await expect(coach).toContainText('Kills leave drops');
  await pads.tilt(0, 0, 0);

  await expect(coach).toContainText('A Fly to your wingman');
  await expect(page.getByTestId('health-2')).toContainText('DOWN');
  await flyToWreck(page);

  await expect(page.getByTestId('results')).toHaveAttribute('data-outcome', 'won');
  await expect(page.getByTestId('results').getByRole('heading', { level: 1 })).toHaveText('Ready to fly');
  await expect(page.getByTestId('payout')).toHaveText('+100 credits');
  await screenReady(page);
  await expect(button(page, 'Fly a mission')).toBeFocused();
  await openHangar(page, 'Bonuses');
  await expect(page.getByTestId('credits')).toHaveText('100 credits');
  await button(page, /Spare plates/).click();
  await expect(page.getByTestId('credits')).toHaveText('40 credits');
});
