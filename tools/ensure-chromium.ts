import { FourshipError } from '@fourship/core/sim';
import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { findChromium, findOnPath } from './find-chromium.ts';
import { succeeds, tool } from './run-program.ts';

function installFromDebian(): boolean {
  if (process.getuid?.() !== 0 || !findOnPath(['apt-get'])) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return (
    succeeds(['apt-get', 'update', '-qq'], { env }) &&
    succeeds(['apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium'], { env })
  );
}

/** Gets a Chromium for the browser tests if there is none: Playwright's download, or Debian's package as root. */
export function ensureChromium(): void {
  const found = findChromium();
  if (found && !existsSync(found)) throw new FourshipError(`CHROME_PATH is ${found}, which does not exist.`);
  if (found ?? existsSync(chromium.executablePath())) return;
  console.error('Getting a Chromium for the browser tests…');
  if (succeeds(tool('@playwright/test', 'playwright', 'install', 'chromium')) || installFromDebian()) return;
  throw new FourshipError(
    `No Chromium was found: ${process.platform === 'linux' ? 'run `sudo apt-get install chromium`, or ' : ''}set CHROME_PATH to Chromium, Chrome or Edge.`,
  );
}
