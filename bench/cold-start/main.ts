// A cold link on a slow phone, at the release and today: npm run build && npx tsx bench/cold-start/main.ts
import { wholeNumber } from '@fourship/core/server';
import { chromium } from '@playwright/test';
import { Command } from 'commander';
import { startServer } from '../../e2e/support/server.ts';
import { CHROMIUM_FLAGS, findChromium } from '../../tools/find-chromium.ts';
import { builtRelease, TODAY } from '../support/release.ts';
import { openCold, type Opening } from './open-cold.ts';

const flags = new Command()
  .description('Times the title and a mission’s first tick, on slow 4G and a quarter of the CPU.')
  .option('--runs <count>', 'how many times to open each link', wholeNumber('--runs', 1, 25), 5)
  .option('--today', 'leave the release out')
  .option('--files', 'list the files of the median run')
  .parse()
  .opts<{ runs: number; today?: boolean; files?: boolean }>();

const builds = flags.today ? [TODAY] : [builtRelease(), TODAY];
const browser = await chromium.launch({ executablePath: findChromium(), args: [...CHROMIUM_FLAGS] });
try {
  for (const { name, dist } of builds) {
    const server = await startServer({ dist });
    try {
      for (const milestone of ['title', 'menus', 'flight'] as const) {
        const openings: Opening[] = [];
        while (openings.length < flags.runs) openings.push(await openCold(browser, server.url, milestone));
        const all = openings.sort((a, b) => a.seconds - b.seconds).map(({ seconds }) => seconds);
        const { files, ...median } = openings[openings.length >> 1];
        console.log(JSON.stringify({ build: name, milestone, ...median, files: files.length, all }));
        if (flags.files) console.table(files);
      }
    } finally {
      await server.stop();
    }
  }
} finally {
  await browser.close();
}
