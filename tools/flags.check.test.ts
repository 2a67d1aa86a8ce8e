import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT } from './paths.ts';
import { npm } from './run-program.ts';
import { plainEnvironment } from './testing/workspace-copy.fixture.ts';

// People forget the `--`, and PowerShell drops it. Each line has a second fault, so that it can never go on to serve or publish.
test.each([
  [['start', '--lan', '--', '--preset', 'none'], '--lan'],
  [['run', 'release', '--dry-run', '--', '--only', 'nothing'], '--dry-run'],
])('a flag that npm keeps for itself stops the script with the fix: %j', (args, flag) => {
  const [program, ...rest] = npm('--silent', ...args);
  const { status, stderr } = spawnSync(program, rest, { cwd: ROOT, env: plainEnvironment(), encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`npm kept ${flag} for itself: write npm run`)]);
});
