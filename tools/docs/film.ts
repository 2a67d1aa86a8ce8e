// Films the README's moving picture. After a build, with ffmpeg on PATH: npx tsx tools/docs/film.ts
import { TICKS_PER_SECOND } from '@fourship/core/sim';
import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { preview } from 'vite';
import { CHROMIUM_FLAGS, findChromium } from '../find-chromium.ts';
import { ROOT } from '../paths.ts';

const RUN = 'mode=swarm&sector=belt&seed=4&autopilot&bots=3';
const FROM_SECOND = 30;
const SECONDS = 4;
const FRAMES_A_SECOND = 20;
const FILE = join(ROOT, 'docs/images/flight.webp');

/** Gives the page `advance`, and no other frames. WebGL in software is slow, so the way to the scene is not painted. */
const CAMERA = `
  let [waiting, now, painting] = [[], 0, false];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const paint = gl[name];
    gl[name] = function (...args) { if (painting) paint.apply(this, args); };
  }
  window.advance = (frames, milliseconds, paint) => {
    painting = paint;
    for (let frame = 0; frame < frames; frame++) {
      now += milliseconds;
      for (const callback of waiting.splice(0)) callback(now);
    }
    return window.fourship?.state().tick ?? 0;
  };`;

async function shoot(url: string): Promise<Buffer[]> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: [...CHROMIUM_FLAGS] });
  try {
    const page = await browser.newPage({ viewport: { width: 768, height: 432 }, serviceWorkers: 'block' });
    await page.addInitScript(CAMERA);
    await page.goto(`${url}?${RUN}&quality=fixed&embedded&debug`);
    // A press lets sound start, which takes the hint about it off the screen.
    await page.keyboard.press('Shift');
    while ((await page.evaluate<number>('advance(10, 125, false)')) < FROM_SECOND * TICKS_PER_SECOND)
      if (await page.getByTestId('results').count()) throw new Error('The run ended early: choose another seed.');
    const frames: Buffer[] = [];
    while (frames.length < SECONDS * FRAMES_A_SECOND) {
      await page.evaluate(`advance(1, ${1000 / FRAMES_A_SECOND}, true)`);
      frames.push(await page.screenshot({ type: 'jpeg', quality: 95 }));
      console.error(`Frame ${frames.length} of ${SECONDS * FRAMES_A_SECOND}`);
    }
    return frames;
  } finally {
    await browser.close();
  }
}

const server = await preview({
  configFile: false,
  build: { outDir: join(ROOT, 'dist/game') },
  preview: { host: '127.0.0.1', port: 0 },
});
const frames = await shoot(server.resolvedUrls?.local[0] ?? '').finally(() => server.close());
const flags = `-y -v error -f image2pipe -framerate ${FRAMES_A_SECOND} -i - -c:v libwebp_anim -quality 55 -loop 0`;
const { error, status } = spawnSync('ffmpeg', [...flags.split(' '), FILE], {
  input: Buffer.concat(frames),
  stdio: ['pipe', 'inherit', 'inherit'],
});
if (error) throw error;
process.exitCode = status ?? 1;
