import type { Page } from '@playwright/test';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../tools/paths.ts';
import { npm, output } from '../tools/run-program.ts';
import { copySources, plainEnvironment, temporaryFolder } from '../tools/testing/workspace-copy.fixture.ts';
import { expectToFly } from './support/flying.ts';
import { openGame } from './support/game.ts';
import { expect, test } from './support/test.ts';

test.describe.configure({ timeout: 1_200_000 });

/** Installs the root package in an empty project, and plays what its command serves. */
async function installAndPlay(page: Page, source: (folder: string) => string, ...flags: string[]) {
  const { folder, remove } = temporaryFolder();
  const options = { cwd: folder, env: plainEnvironment() };
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  output(npm('install', '--prefer-offline', ...flags, source(folder)), options);
  expect(JSON.parse(output(npm('exec', '--no', '--', 'fourship', 'plugins', '--json'), options))).not.toEqual([]);

  // What npx runs, started directly so that it can be stopped by its id.
  const installed = join(folder, 'node_modules/fourship');
  const command = join(installed, JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')).bin.fourship);
  const server = spawn(process.execPath, [command, 'serve', '--port', '0', '--json'], options);
  const exited = once(server, 'exit');
  try {
    const links = JSON.parse(String(await Promise.race([once(server.stdout, 'data'), exited])));
    // Only the server's worker opens a file, so this verdict shows that it starts from the package.
    const entry = [command, 'boards', 'enter', 'daily', 'package.json', '--url', links.url, '--json'];
    expect(JSON.parse(String(spawnSync(process.execPath, entry, options).stdout))).toMatchObject({
      code: 'unreadable',
    });
    await openGame(page, 'mode=mission&seed=1&effects=off', links.url);
    await expectToFly(page);
    await page.goto(links.console);
    await expect(page.getByText('CoopTether.TETHER_RADIUS')).toBeVisible();
  } finally {
    server.kill();
    await exited;
    remove();
  }
}

test("the root package installs from npm pack's tarball with no script, and serves the game and the console", async ({
  page,
}) => {
  await installAndPlay(
    page,
    (folder) => {
      mkdirSync(join(ROOT, 'dist/api'), { recursive: true });
      writeFileSync(join(ROOT, 'dist/api/.nojekyll'), '');
      const packed = output(npm('pack', '--json', '--pack-destination', folder), { env: plainEnvironment() });
      // A list, until npm 12 keyed it by name.
      const [{ filename, files }] = Object.values<{ filename: string; files: { path: string }[] }>(JSON.parse(packed));
      expect(files.filter(({ path }) => path.startsWith('dist/api'))).toEqual([]);
      expect(files.map(({ path }) => path)).toContain('dist/cli-chunks/templates/project/dot-gitignore.template');
      return join(folder, filename);
    },
    '--ignore-scripts',
  );
});

test('the root package installs from a git address, and serves the game and the console', async ({ page }) => {
  const repository = copySources();
  await installAndPlay(page, () => `git+${pathToFileURL(repository.folder)}`, '--allow-git=root').finally(
    repository.remove,
  );
});
