import type { Page } from '@playwright/test';
import { CALLSIGNS } from '../../packages/plugin-hotseat/src/sim/match/seats.ts';
import { setBrowserLanguage } from '../support/languages.ts';
import { findControlFaults } from './find-control-faults.ts';
import { findTextFaults } from './find-text-faults.ts';
import { findUntranslated } from './find-untranslated.ts';

const SIZES = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1280, height: 720 },
];
/** Each is larger than English at 100% in its own way, so that needs no pass. */
const PASSES = [
  { scale: 1.5, language: 'en' },
  { scale: 1, language: 'en-XA' },
];
/** These are the same in every language. The first few are what the tours type. */
const NAMES = ['Wolfgang Mozart', 'Wilhelmina', 'Ada', 'Bo', 'Matriarch', 'Fourship', 'Manta', ...CALLSIGNS];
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
  for (const { scale, language } of PASSES) {
    if (language !== 'en') await setBrowserLanguage(page, language);
    for (const size of SIZES) {
      await layOut(page, size, scale);
      const place = `${size.width}x${size.height}@${scale * 100}`;
      if (process.env.SWEEP_SHOTS) await page.screenshot({ path: `${process.env.SWEEP_SHOTS}/${name}-${place}.png` });
      const faults = [...(await page.evaluate(findTextFaults, ON_SHOW)), ...(await page.evaluate(findControlFaults))];
      if (language === 'en-XA')
        faults.push(...(await page.evaluate(findUntranslated, { selector: ON_SHOW, names: NAMES })));
      for (const fault of new Set(faults)) places.set(fault, [...(places.get(fault) ?? []), place]);
    }
  }
  await setBrowserLanguage(page, 'en');
  await page.evaluate((stands) => void (window.timeStands = stands), stood);
  return [...places].map(([fault, where]) => `${name}: ${fault} (${where.join(', ')})`);
}
