import type { Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { npm, output } from '../tools/run-program.ts';
import { copySources, plainEnvironment, temporaryFolder } from '../tools/testing/workspace-copy.fixture.ts';
import { expectToFly } from './support/flying.ts';
import { openGame } from './support/game.ts';
import { expect, test } from './support/test.ts';

test.describe.configure({ timeout: 1_200_000 });

/** Installs the root package in an empty project, and plays what its command serves. */
async function installAndPlay(page: Page, source: (folder: string) => string) {
  const { folder, remove } = temporaryFolder();
  // Where the SQLite driver cannot be downloaded it is compiled, which is five times as quick unoptimised.
  const options = { cwd: folder, env: { ...plainEnvironment(), CFLAGS: '-O0', CXXFLAGS: '-O0' } };
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  output(npm('install', '--prefer-offline', source(folder)), options);
  expect(JSON.parse(output(npm('exec', '--no', '--', 'fourship', 'plugins', '--json'), options))).not.toEqual([]);

  // What npx runs, started directly so that it can be stopped by its id.
  const installed = join(folder, 'node_modules/fourship');
  const command = join(installed, JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')).bin.fourship);
  const server = spawn(process.execPath, [command, 'serve', '--port', '0', '--json'], options);
  const exited = once(server, 'exit');
  try {
    const links = JSON.parse(String(await Promise.race([once(server.stdout, 'data'), exited])));
    await openGame(page, 'mode=mission&seed=1', links.url);
    await expectToFly(page);
    await page.goto(links.console);
    await expect(page.getByText('CoopTether.TETHER_RADIUS')).toBeVisible();
  } finally {
    server.kill();
    await exited;
    remove();
  }
}

test("the root package installs from npm pack's tarball, and serves the game and the console", async ({ page }) => {
  await installAndPlay(page, (folder) => {
    const [{ filename }] = JSON.parse(
      output(npm('pack', '--json', '--pack-destination', folder), { env: plainEnvironment() }),
    );
    return join(folder, filename);
  });
});

test('the root package installs from a git address, and serves the game and the console', async ({ page }) => {
  const repository = copySources();
  await installAndPlay(page, () => `git+${pathToFileURL(repository.folder)}`).finally(repository.remove);
});
