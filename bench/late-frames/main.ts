// A frame's script late in a mission, at the release and today: npm run build && npx tsx bench/late-frames/main.ts
import { wholeNumber } from '@fourship/core/server';
import { chromium } from '@playwright/test';
import { Command } from 'commander';
import { publish } from '../../e2e/support/console.ts';
import { gameState } from '../../e2e/support/game.ts';
import { startServer } from '../../e2e/support/server.ts';
import { CHROMIUM_FLAGS, findChromium } from '../../tools/find-chromium.ts';
import { percentile } from '../horde/timing.ts';
import { builtRelease, TODAY } from '../support/release.ts';
import { flyMission } from './fly-mission.ts';
import { timeFrames } from './time-frames.ts';

const flags = new Command()
  .description('Times the script of a frame, tick included, with four pilots and a quarter of the CPU.')
  .option('--sectors <ids...>', 'where today’s game flies', ['open', 'belt', 'derelict', 'nebula', 'star'])
  .option('--minute <minute>', 'when to start timing', wholeNumber('--minute', 1, 14), 14)
  .option('--frames <count>', 'how many frames to time', wholeNumber('--frames', 100, 3000), 1000)
  .option('--stretches <count>', 'how many times, one after another', wholeNumber('--stretches', 1, 9), 3)
  .option('--cpu', 'count CPU time and multiply it by four, which a busy machine disturbs less')
  .option('--today', 'leave the release out')
  .parse()
  .opts<{ sectors: string[]; minute: number; frames: number; stretches: number; cpu?: boolean; today?: boolean }>();

// The release has only open space.
const flights = [
  ...(flags.today ? [] : [{ ...builtRelease(), sector: 'open' }]),
  ...flags.sectors.map((sector) => ({ ...TODAY, sector })),
];
const browser = await chromium.launch({ executablePath: findChromium(), args: [...CHROMIUM_FLAGS] });
try {
  for (const { name, dist, sector } of flights) {
    const server = await startServer({ dist });
    try {
      await publish(server, { 'Pilot.DAMAGE_TAKEN': 0 });
      const page = await flyMission(browser, server.url, sector, flags.minute);
      // A shared machine can slow one stretch by half or more, so each has its own line.
      for (let stretch = 0; stretch < flags.stretches; stretch++) {
        const times = await timeFrames(browser, page, flags.frames, flags.cpu ?? false);
        const { enemies, drawCalls } = await gameState(page);
        const [medianMs, p99Ms, worstMs] = [0.5, 0.99, 1].map((share) => Number(percentile(times, share).toFixed(1)));
        console.log(JSON.stringify({ build: name, sector, medianMs, p99Ms, worstMs, enemies, drawCalls }));
      }
      await page.close();
    } finally {
      await server.stop();
    }
  }
} finally {
  await browser.close();
}
