import type { Page } from '@playwright/test';
import { findControlFaults } from './find-control-faults.ts';
import { findTextFaults } from './find-text-faults.ts';

const SIZES = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1280, height: 720 },
];
const UI_SCALES = [1, 1.5];
const ON_SHOW = '.screen:not([inert]), .game:is([data-top=""], [data-top=bar]) .game-hud';

/** Lays the page out for a device, and waits until it has stopped changing. */
async function layOut(page: Page, size: { width: number; height: number }, scale: number) {
  await page.setViewportSize(size);
  await page.evaluate(async (uiScale) => {
    document.documentElement.style.setProperty('--ui-scale', `${uiScale}`);
    // A phone shows its own controls, and no key's name.
    dispatchEvent(new PointerEvent('pointerdown', { pointerType: innerWidth < 1000 ? 'touch' : 'mouse' }));
    await document.fonts.ready;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const ending = document.getAnimations().filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
    for (const animation of ending) animation.finish();
  }, scale);
}

/** What is wrong with what the page shows, on each device at each UI size. `SWEEP_SHOTS=FOLDER` keeps a picture of each. */
export async function inspect(page: Page, name: string) {
  const places = new Map<string, string[]>();
  const stood = await page.evaluate(() => [window.timeStands, (window.timeStands = true)][0]);
  for (const scale of UI_SCALES.toReversed()) {
    for (const size of SIZES) {
      await layOut(page, size, scale);
      const place = `${size.width}x${size.height}@${scale * 100}`;
      if (process.env.SWEEP_SHOTS) await page.screenshot({ path: `${process.env.SWEEP_SHOTS}/${name}-${place}.png` });
      const faults = [...(await page.evaluate(findTextFaults, ON_SHOW)), ...(await page.evaluate(findControlFaults))];
      for (const fault of new Set(faults)) places.set(fault, [...(places.get(fault) ?? []), place]);
    }
  }
  await page.evaluate((stands) => void (window.timeStands = stands), stood);
  return [...places].map(([fault, where]) => `${name}: ${fault} (${where.join(', ')})`);
}
