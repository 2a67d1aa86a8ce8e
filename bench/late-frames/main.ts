// A frame's script late in a mission, at the release and today: npm run build && npx tsx bench/late-frames/main.ts
import { wholeNumber } from '@fourship/core/server';
import { chromium, type Browser } from '@playwright/test';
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
  .option('--rounds <count>', 'how many times to fly it all', wholeNumber('--rounds', 1, 9), 1)
  .option('--today', 'leave the release out')
  .parse()
  .opts<{ sectors: string[]; minute: number; frames: number; stretches: number; rounds: number; today?: boolean }>();

// The release has only open space.
const flights = [
  ...(flags.today ? [] : [{ ...builtRelease(), sector: 'open' }]),
  ...flags.sectors.map((sector) => ({ ...TODAY, sector })),
];

/** The p99 of each stretch of one flight. */
async function timeFlight(browser: Browser, { name, dist, sector }: (typeof flights)[number]): Promise<number[]> {
  const server = await startServer({ dist });
  try {
    await publish(server, { 'Pilot.DAMAGE_TAKEN': 0 });
    const page = await flyMission(browser, server.url, sector, flags.minute);
    const p99s: number[] = [];
    while (p99s.length < flags.stretches) {
      const times = await timeFrames(page, flags.frames);
      const { enemies, drawCalls } = await gameState(page);
      const [medianMs, p99Ms, worstMs] = [0.5, 0.99, 1].map((share) => Number(percentile(times, share).toFixed(1)));
      console.error(JSON.stringify({ build: name, sector, medianMs, p99Ms, worstMs, enemies, drawCalls }));
      p99s.push(p99Ms);
    }
    await page.close();
    return p99s;
  } finally {
    await server.stop();
  }
}

const browser = await chromium.launch({ executablePath: findChromium(), args: [...CHROMIUM_FLAGS] });
try {
  // Every round flies the same frames, and a shared machine can slow one by half or more. Each stretch keeps its best.
  const best = flights.map(() => Array<number>(flags.stretches).fill(Infinity));
  for (let round = 0; round < flags.rounds; round++) {
    for (const [at, flight] of flights.entries())
      best[at] = (await timeFlight(browser, flight)).map((p99, stretch) => Math.min(p99, best[at][stretch]));
  }
  for (const [at, { name, sector }] of flights.entries())
    console.log(JSON.stringify({ build: name, sector, p99Ms: Math.max(...best[at]), stretches: best[at] }));
} finally {
  await browser.close();
}
