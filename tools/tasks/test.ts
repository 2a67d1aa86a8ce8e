import { scriptFlags } from '@fourship/build';
import { buildIfStale } from '../build-checkout.ts';
import { ensureChromium } from '../ensure-chromium.ts';
import { runNx } from '../run-nx.ts';
import { runSteps } from '../run-steps.ts';

/** `npm test`. */
export default async function test(args: string[]): Promise<void> {
  const { again } = scriptFlags('test', 'Runs the unit and browser tests, unless they have passed on these very files.')
    .option('--again', 'run them even so')
    .parse(args, { from: 'user' })
    .opts<{ again?: boolean }>();
  const passes = (target: string): boolean =>
    runNx([
      'run',
      `workspace:${target}`,
      '--output-style=stream-without-prefixes',
      ...(again ? ['--skip-nx-cache'] : []),
    ]);
  ensureChromium();
  await buildIfStale();
  await runSteps({ unit: () => passes('test-unit'), browser: () => passes('test-browser') });
}
