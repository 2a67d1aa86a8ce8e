import { encodeFrames, type Point } from '@fourship/core/sim';
import { expect, type Browser, type Page } from '@playwright/test';
import { distance } from '../../packages/plugin-hotseat/src/sim/geometry.ts';
import { openedMatch, withRound } from '../../packages/plugin-hotseat/src/sim/match/match.fixture.ts';
import { openingChoices } from '../../packages/plugin-hotseat/src/sim/match/opening.ts';
import { standingsAfter } from '../../packages/plugin-hotseat/src/sim/match/standings.ts';
import { openGame, screenReady } from './game.ts';
import { fileOf, importFile, litPixels, press, runUntilScreen, setPace, takeDevice, takeFrames } from './hotseat.ts';

declare global {
  interface Window {
    heard: string[];
  }
}

const ADA: Point = { x: 0, y: 0 };
const SENSOR_RANGE = 300;

/**
 * One of two matches that differ only in Bo's secrets: his hull, weapon and drop zone, his last flight and ambush,
 * the caches that he took and the sortie that he is about to fly. The last flight passes on Ada's screen, but beyond
 * her sensors unless the fog is off.
 */
function matchWithSecrets(variant: 0 | 1, fog: boolean) {
  const tunables = { ROUNDS: 9, SORTIE_SECONDS: 3, SENSOR_RANGE: fog ? SENSOR_RANGE : 1500, PATROL_RATE: 5 };
  const opened = openedMatch({ order: [1, 0], tunables });
  const { hulls, weapons } = openingChoices(opened, 1);
  const opening = { hull: hulls[variant].id, weapon: weapons[variant].id, zone: variant };
  const { sector, stock } = standingsAfter(opened, 0);
  const unseen = stock.flatMap((cargo, site) =>
    cargo && distance(ADA, sector.sites[site]) > SENSOR_RANGE + 20 ? [site] : [],
  );
  const x = variant ? 450 : -450;
  const bo = {
    route: Array.from({ length: 19 }, (_, step) => [x, step * 10 - 90]).flat(),
    hidden: { x, y: 0, time: 20 },
    end: { x: 2 * x, y: 700 },
    ledger: (variant ? unseen : []).map((subject) => ({ deed: 'take' as const, time: 1, subject })),
  };
  const match = withRound({ ...opened, openings: [opening, opened.openings[1]] }, { end: ADA }, bo);
  return fileOf({ match, flown: match.reports.map(() => encodeFrames([])), flight: [] });
}

/** Notes every sound that starts, with the frame, the samples and the pitch. */
async function listen(page: Page) {
  await page.addInitScript(() => {
    window.heard = [];
    for (const { prototype } of [AudioBufferSourceNode, OscillatorNode]) {
      const { start } = prototype;
      prototype.start = function (this: AudioBufferSourceNode & OscillatorNode, ...when: number[]) {
        const samples = this.buffer?.getChannelData(0).reduce((sum, sample) => sum + Math.abs(sample), 0);
        window.heard.push(
          `${window.reel.count}: ${samples ?? this.type} at ${(this.playbackRate ?? this.frequency).value}`,
        );
        start.apply(this, when);
      };
    }
  });
}

/** All that reaches Ada, from the hand-off to the middle of her sortie. */
export interface Experience {
  pixels: Buffer[];
  dom: string[];
  sounds: string[];
  /** The fewest lit pixels in a frame of her sortie, without the HUD. */
  lit: number;
}

/** Bo flies on screen and passes the device. Then Ada's frames are drawn one at a time, so that they can repeat. */
export async function watchAda(browser: Browser, baseURL: string, variant: 0 | 1, { fog = true, blank = false } = {}) {
  const context = await browser.newContext({ baseURL, viewport: { width: 640, height: 360 }, serviceWorkers: 'block' });
  const page = await context.newPage();
  await takeFrames(page);
  await listen(page);
  if (blank) {
    await page.addInitScript(() => {
      WebGL2RenderingContext.prototype.drawElements = WebGL2RenderingContext.prototype.drawElementsInstanced = () => {};
    });
  }
  await openGame(page, 'mode=hotseat&quality=fixed&effects=off');
  await importFile(page, 'secrets.hotseat.json', matchWithSecrets(variant, fog));
  await takeDevice(page, 'Bo');
  // Bo's picture is really painted, and its shaders have compiled before any frame is compared.
  await expect(page.getByTestId('sortie')).toContainText('Bo');
  await page.screenshot();
  await runUntilScreen(page, 'hotseat.handoff');
  await screenReady(page, 'hotseat.handoff');

  const seen: Experience = { pixels: [], dom: [], sounds: [], lit: Infinity };
  async function look() {
    // This mark goes by the real clock, which the frames here do not.
    await expect(page.locator('[data-just-pressed]')).toHaveCount(0);
    seen.pixels.push(await page.screenshot({ animations: 'disabled' }));
    seen.dom.push(await page.evaluate(() => document.body.innerHTML));
  }
  async function draw(frames: number, milliseconds: number) {
    await page.evaluate(
      async ([count, each]) => {
        for (let frame = 0; frame < count; frame++) {
          window.reel.winding = frame < count - 1;
          window.reel.draw(each);
          await new Promise((next) => setTimeout(next));
        }
      },
      [frames, milliseconds],
    );
  }

  await page.mouse.move(0, 0);
  await page.evaluate(() => (window.heard = []));
  await look();
  await press(page, 'handoff', 'Ready');
  await expect(page.getByTestId('countdown')).toBeVisible();
  await setPace(page, null);
  await page.evaluate(() => (window.reel.count = 0));
  await draw(12, 250);
  for (const frames of [1, 19]) {
    await draw(frames, 125);
    await look();
    const hud = await page.evaluateHandle(() => document.querySelector<HTMLElement>('.game-hud')!.style);
    await hud.evaluate((style) => style.setProperty('opacity', '0'));
    seen.lit = Math.min(seen.lit, (await litPixels(page, await page.screenshot())).length);
    await hud.evaluate((style) => style.removeProperty('opacity'));
  }
  await expect(page.getByTestId('sortie')).toContainText('Ada');
  seen.sounds = await page.evaluate(() => window.heard);
  await context.close();
  return seen;
}

/** Why two experiences do not show that nothing leaks. */
export function findFaults(first: Experience, second: Experience) {
  return [
    Math.min(first.lit, second.lit) < 300 && 'the frames are blank',
    first.sounds.length === 0 && 'nothing was heard',
    first.pixels.some((png, index) => !png.equals(second.pixels[index])) && 'the pixels differ',
    first.dom.some((html, index) => html !== second.dom[index]) && 'the DOM differs',
    first.sounds.join() !== second.sounds.join() && 'the sounds differ',
  ].filter(Boolean);
}
