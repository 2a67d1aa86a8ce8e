// An example's screen is in no tour of the sweep, which walks the stock build, so this uses Playwright's own `test`.
import { expect, test } from '@playwright/test';
import { copyWorkspace } from '../tools/testing/workspace-copy.fixture.ts';
import { openTab, signIn } from './support/console.ts';
import { expectAccessible, openGame, screenReady } from './support/game.ts';
import { clickButton } from './support/menus.ts';
import { startServer } from './support/server.ts';

test("a player's answer to the guide's survey reaches its console tab", async ({ page }) => {
  test.setTimeout(600_000);
  const copy = copyWorkspace();
  copy.edit('fourship.config.ts', 'plugins: [', "plugins: ['fourship-plugin-survey',");
  copy.edit('fourship.config.ts', "only: ['survival']", "only: ['survival', 'survey']");
  copy.npm('run', 'build', '--', '--preset', 'minimal');
  const server = await startServer({ dist: copy.at('dist') });
  try {
    await openGame(page, '', server.url);
    await clickButton(page, 'Survey');
    await screenReady(page, 'survey');
    await expectAccessible(page);
    await clickButton(page, 'Too hard');
    await expect(page.getByText('Thank you')).toBeVisible();

    await signIn(page, server);
    await openTab(page, 'Survey');
    await expect(page.getByRole('main').getByRole('listitem')).toHaveText([
      'Too easy: 0',
      'About right: 0',
      'Too hard: 1',
    ]);
  } finally {
    await server.stop();
    copy.remove();
  }
});
