// Script time to draw a frame, against the cost of a tick: npx tsx bench/frame.ts [ENEMIES…]
import { wholeNumber } from '@fourship/core/server';
import { chromium } from '@playwright/test';
import { join } from 'node:path';
import { build, mergeConfig, preview } from 'vite';
import { choosePlugins } from '../tools/build/choose-plugins.ts';
import { siteConfig } from '../tools/build/vite-configs.ts';
import { CHROMIUM_FLAGS, findChromium } from '../tools/find-chromium.ts';
import { ROOT } from '../tools/paths.ts';
import type { FrameFigures } from './frame/page.ts';

const sizes = process.argv.slice(2).map(wholeNumber('ENEMIES', 10, 24_000));
const out = join(ROOT, 'node_modules/.cache/fourship-frame-bench');
// Isolating the page sharpens its clock from 100 microseconds to 5.
const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
const config = mergeConfig(siteConfig('game', { manifest: choosePlugins({}), out }), {
  root: join(ROOT, 'bench/frame'),
  logLevel: 'error',
  preview: { host: '127.0.0.1', port: 0, headers },
});

await build(config);
const server = await preview(config);
const browser = await chromium.launch({ executablePath: findChromium(), args: [...CHROMIUM_FLAGS] });
try {
  // The part of the world in view depends on the aspect ratio alone, so few pixels cost the same script as many.
  const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
  await page.goto(`${server.resolvedUrls?.local[0] ?? ''}?effects=off&quality=fixed`);
  // A press lets sound start, so that its script is counted too.
  await page.keyboard.press('Shift');
  for (const enemies of sizes.length > 0 ? sizes : [200, 10_000]) {
    console.log(JSON.stringify(await page.evaluate<FrameFigures>(`measureFrames(${enemies})`)));
  }
} finally {
  await browser.close();
  await server.close();
}
