import { readFileSync } from 'node:fs';
import { copyWorkspace } from '../tools/testing/workspace-copy.fixture.ts';
import { signIn } from './support/console.ts';
import { expectToFly, startRoom } from './support/flying.ts';
import { openGame, waitForState } from './support/game.ts';
import { downloadLatestReplay } from './support/replays.ts';
import { fourship, startServer } from './support/server.ts';
import { expect, test } from './support/test.ts';

test.describe.configure({ timeout: 600_000 });

test('the generator makes a plugin that passes its test, lint and types, and shows in the game', async ({ page }) => {
  const copy = copyWorkspace();
  expect(() => copy.npm('run', 'new-plugin', '--', 'Solar Wind')).toThrow('use lower-case words and dashes');
  copy.npm('run', 'new-plugin', '--', 'solar-wind', '--skipInstall');
  copy.linkPackages();
  expect(readFileSync(copy.at('fourship.config.ts'), 'utf8')).toContain("    '@fourship/plugin-solar-wind',\n");
  expect(copy.npm('exec', '--', 'vitest', 'run', '--no-color', 'packages/plugin-solar-wind')).toContain('2 passed');
  copy.npm('exec', '--', 'nx', 'run-many', '--target', 'lint,typecheck', '--projects', '@fourship/plugin-solar-wind');
  copy.npm('exec', '--', 'prettier', '--check', 'packages/plugin-solar-wind', 'fourship.config.ts');
  copy.npm('run', 'build');
  const server = await startServer({ dist: copy.at('dist') });
  try {
    await openGame(page, 'mode=practice', server.url);
    await expect(page.getByTestId('solar-wind')).toHaveText('0 mi');
    await page.keyboard.down('KeyD');
    await expect(page.getByTestId('solar-wind')).toHaveText(/^[1-9]\d* mi$/);
  } finally {
    await server.stop();
    copy.remove();
  }
});

test('with one line in the config, the example is in the console, online rooms and replays', async ({ page }) => {
  const copy = copyWorkspace();
  copy.edit('fourship.config.ts', 'plugins: [', "plugins: ['fourship-plugin-tide',");
  copy.npm('run', 'build');
  const dist = copy.at('dist');
  const server = await startServer({ dist });
  try {
    await signIn(page, server);
    await expect(page.getByText('Tide.PERIOD')).toBeVisible();

    await openGame(page, '', server.url);
    await startRoom(page);
    await expectToFly(page);
    await expect
      .poll(() => page.getByLabel('Tide').evaluate((meter: HTMLMeterElement) => meter.value))
      .toBeGreaterThan(0.5);
    await waitForState(page, ({ tick }) => tick > 400);
    await page.keyboard.press('Escape');
    await page
      .getByRole('button', { name: /^(Quit|Leave)/ })
      .first()
      .click();

    const replay = await downloadLatestReplay(page);
    expect(JSON.parse(fourship(['replay', 'verify', replay, '--json'], { dist }).stdout).ok).toBe(true);
    expect(fourship(['replay', 'verify', replay]).stderr).toContain('needs the plugin "tide"');
  } finally {
    await server.stop();
    copy.remove();
  }
});
