import { commaList, scriptFlags } from '@fourship/build';
import { FourshipError } from '@fourship/core/sim';
import { availableParallelism } from 'node:os';
import { buildIfStale } from '../build-checkout.ts';
import { ensureChromium } from '../ensure-chromium.ts';
import { findOnPath } from '../find-chromium.ts';
import { lintPackages } from '../release/lint-packages.ts';
import { npm, startAside, succeeds, tool } from '../run-program.ts';
import { runSteps, type Steps } from '../run-steps.ts';

function lintWorkflows(): boolean {
  const actionlint = findOnPath(['actionlint', 'actionlint.exe']);
  if (actionlint) return succeeds([actionlint]);
  console.error('actionlint is not on PATH, so the workflows were not checked. CI requires it.');
  return !process.env.CI;
}

const LINT = npm('run', '--silent', 'lint');

const steps: Steps = {
  format: () => succeeds(tool('prettier', 'prettier', '--check', '.')),
  types: () =>
    ['tsconfig.json', 'tsconfig.sim.json']
      .map((project) => succeeds(tool('typescript', 'tsc', '--project', project)))
      .every(Boolean),
  unused: () => succeeds(tool('knip', 'knip')),
  cycles: () => succeeds(tool('knip', 'knip', '--cycles')),
  workflows: lintWorkflows,
  api: () => succeeds(npm('run', '--silent', 'api', '--', '--check')),
  docs: () => succeeds(npm('run', '--silent', 'docs', '--', '--check')),
  packages: lintPackages,
  lint: () => succeeds(LINT),
  async slow() {
    ensureChromium();
    await buildIfStale();
    // One more than there are cores, since several of these mostly wait for a server.
    const workers = `${availableParallelism() + 1}`;
    return succeeds(tool('vitest', 'vitest', 'run', '--project', 'check', '--maxWorkers', workers));
  },
  async browser() {
    ensureChromium();
    await buildIfStale();
    return succeeds(tool('@playwright/test', 'playwright', 'test', '--project', 'check'));
  },
};

/** `npm run check`. */
export default async function check(args: string[]): Promise<void> {
  const names = Object.keys(steps);
  const { only = names } = scriptFlags('check', 'Runs every check that `npm test` leaves out.')
    .option('--only <steps>', `some of ${names.join(', ')}`, commaList)
    .parse(args, { from: 'user' })
    .opts<{ only?: string[] }>();
  const unknown = only.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new FourshipError(`There is no step "${unknown}": use one of ${names.join(', ')}.`);
  // ESLint takes as long as all the steps before it, and each of them keeps to one core.
  const ready: Steps = only.includes('lint') && only[0] !== 'lint' ? { ...steps, lint: startAside(LINT) } : steps;
  await runSteps(Object.fromEntries(only.map((name) => [name, ready[name]])));
}
