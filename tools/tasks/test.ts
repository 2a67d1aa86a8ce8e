import { buildIfStale } from '../build/build-all.ts';
import { ensureChromium } from '../ensure-chromium.ts';
import { scriptFlags } from '../flags.ts';
import { succeeds, tool } from '../run-program.ts';
import { runSteps } from '../run-steps.ts';

/** `npm test`. */
export default async function test(args: string[]): Promise<void> {
  scriptFlags('test', 'Runs the unit and browser tests.').parse(args, { from: 'user' });
  ensureChromium();
  await buildIfStale();
  await runSteps({
    unit: () => succeeds(tool('vitest', 'vitest', 'run', '--project', 'unit', '--maxWorkers', '100%')),
    browser: () => succeeds(tool('@playwright/test', 'playwright', 'test', '--project', 'test')),
  });
}
