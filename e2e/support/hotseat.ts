import { expect, type Page } from '@playwright/test';
import type { Save } from '../../packages/plugin-hotseat/src/view/saves/save-file.ts';
import { packMatch } from '../../packages/plugin-hotseat/src/view/saves/save-file.ts';
import { gameState, screenReady } from './game.ts';

declare global {
  interface Window {
    /** The page's frames, as `takeFrames` holds them. */
    reel: {
      /** The milliseconds that each frame claims to have taken. While this is null, no frame comes by itself. */
      pace: number | null;
      /** Frames drawn so far. */
      count: number;
      /** Frames do all but reach the GPU, which in software is nearly all of their cost. */
      winding: boolean;
      draw(milliseconds: number): void;
    };
  }
}

/** Replaces the page's `requestAnimationFrame`, so that a test says how much time each frame stands for. */
export async function takeFrames(page: Page) {
  await page.addInitScript(() => {
    const real = requestAnimationFrame.bind(window);
    let waiting = new Map<number, FrameRequestCallback>();
    let [now, id] = [0, 0];
    window.requestAnimationFrame = (callback) => (waiting.set(++id, callback), id);
    window.cancelAnimationFrame = (request) => void waiting.delete(request);
    window.reel = {
      pace: 0,
      count: 0,
      winding: false,
      draw(milliseconds) {
        const due = waiting;
        waiting = new Map();
        now += milliseconds;
        this.count++;
        for (const callback of due.values()) callback(now);
      },
    };
    for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'] as const) {
      const paint = WebGL2RenderingContext.prototype[name] as (...values: number[]) => void;
      WebGL2RenderingContext.prototype[name] = function (...values: number[]) {
        if (!window.reel.winding) paint.apply(this, values);
      };
    }
    real(function pump() {
      setTimeout(() => real(pump), 40);
      if (window.reel.pace !== null) window.reel.draw(window.reel.pace);
    });
  });
}

export function setPace(page: Page, pace: number | null) {
  return page.evaluate((milliseconds) => void (window.reel.pace = milliseconds), pace);
}

/** Winds on by quarter-second frames until one of these screens is on top (null for none), and then holds time still. */
export async function runUntilScreen(page: Page, ...screens: (string | null)[]) {
  await page.evaluate(async (wanted) => {
    Object.assign(window.reel, { pace: null, winding: true });
    while (!wanted.includes(window.fourship.state().screen)) {
      window.reel.draw(250);
      await new Promise((next) => setTimeout(next));
    }
    Object.assign(window.reel, { pace: 0, winding: false });
  }, screens);
  return (await gameState(page)).screen;
}

/** Presses a button of a hotseat screen, once that takes presses. */
export async function press(page: Page, screen: string, name: string | RegExp) {
  await screenReady(page, `hotseat.${screen}`);
  await page.getByRole('button', { name }).first().click();
}

/** Takes the hand-off to this seat, and waits out the countdown. */
export async function takeDevice(page: Page, name: string, then: string | null = null) {
  await expect(page.getByTestId('handoff').getByRole('heading')).toHaveText(`Pass to ${name}`);
  await press(page, 'handoff', 'Ready');
  await runUntilScreen(page, then);
}

/** Hands a file to the game through the setup screen's Import button. */
export async function importFile(page: Page, name: string, content: string | Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'setup', 'Import')]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
}

/** The text of a save's file. */
export const fileOf = (save: Save) => JSON.stringify(packMatch(save)(save.flight));

/** The pixels of a screenshot that are brighter than the void, as shares of its width and height. */
export function litPixels(page: Page, png: Buffer) {
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
    pen.drawImage(image, 0, 0);
    const { data, width, height } = pen.getImageData(0, 0, image.width, image.height);
    const lit: [number, number][] = [];
    for (let at = 0; at < width * height; at++) {
      if (Math.max(...data.subarray(4 * at, 4 * at + 3)) > 70) lit.push([(at % width) / width, at / width / height]);
    }
    return lit;
  }, png.toString('base64'));
}
