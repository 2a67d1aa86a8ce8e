// Script time to draw a frame, against the cost of a tick: npx tsx bench/frame.ts [ENEMIES…]
import { siteConfig, targetOf } from '@fourship/build';
import { wholeNumber } from '@fourship/core/server';
import { chromium } from '@playwright/test';
import { join } from 'node:path';
import { build, mergeConfig, preview } from 'vite';
import { CHROMIUM_FLAGS, findChromium } from '../tools/find-chromium.ts';
import { ROOT } from '../tools/paths.ts';
import { project } from '../tools/project.ts';

const TICKS = 120;

const sizes = process.argv.slice(2).map(wholeNumber('ENEMIES', 10, 24_000));
const out = join(ROOT, 'node_modules/.cache/fourship-frame-bench');
const config = mergeConfig(siteConfig('game', targetOf(project, out)), {
  root: join(ROOT, 'bench/frame'),
  logLevel: 'error',
  preview: { host: '127.0.0.1', port: 0 },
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
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const scriptSeconds = async (): Promise<number> =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN;
  /** Milliseconds of the page's CPU time in script for each tick, and what the page returned. */
  const time = async (play: string): Promise<[number, unknown]> => {
    const before = await scriptSeconds();
    const result = await page.evaluate(`${play}(${TICKS})`);
    return [(((await scriptSeconds()) - before) * 1000) / TICKS, result];
  };
  const round = (value: number): number => Number(value.toFixed(2));

  for (const enemies of sizes.length > 0 ? sizes : [200, 10_000]) {
    await page.evaluate(`warmUp(${enemies})`);
    // The same ticks twice, drawn and not: the difference is events, layers, sound, the HUD and Babylon.
    const [frameMs, drawCalls] = await time('playFrames');
    await page.evaluate('rewind()');
    const [tickMs] = await time('playTicks');
    const drawMs = frameMs - tickMs;
    const figures = { tickMs: round(tickMs), drawMs: round(drawMs), drawInTicks: round(drawMs / tickMs) };
    console.log(JSON.stringify({ enemies, ...figures, drawCalls }));
  }
} finally {
  await browser.close();
  await server.close();
}
