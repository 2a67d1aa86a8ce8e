import type { Route } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { copyWorkspace } from '../tools/testing/workspace-copy.fixture.ts';
import { openTab, publish, readRoute, signIn, test, tunableRow } from './support/console.ts';
import { expectAccessible, gameState, openGame, waitForState, waitForTicks } from './support/game.ts';
import { startServer } from './support/server.ts';
import { readSaved } from './support/storage.ts';
import { expect } from './support/test.ts';

const LAST_GOOD = 'liveops/last-good';
const STURDY = { 'Pilot.HEALTH': 777, 'Pilot.DAMAGE_TAKEN': 0, 'Weapon.DAMAGE': 0.1, 'Cards.XP_GAIN': 0.1 };

const OUTAGES: Record<string, (route: Route) => unknown> = {
  down: (route) => route.abort(),
  'a login page': (route) => route.fulfill({ contentType: 'text/html', body: '<h1>Sign in to the Wi-Fi</h1>' }),
  'out of bounds': (route) => route.fulfill({ json: { revision: 9, values: { ...STURDY, 'Pilot.HEALTH': -1 } } }),
  stalled: () => undefined,
};

test('the game starts on the last good values in any outage, and takes a publish once it is over', async ({
  page,
  own,
}) => {
  await page.setViewportSize({ width: 480, height: 320 });
  await openGame(page, 'mode=endless&seed=1');
  await publish(own, { ...STURDY, 'Waves.HELD_COUNT': 100 });
  await waitForState(page, ({ enemies }) => enemies >= 95);
  await expect.poll(() => readSaved(page, LAST_GOOD)).toMatchObject({ revision: 1 });

  for (const [outage, answer] of Object.entries(OUTAGES)) {
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await page.route('**/api/tunables', answer);
    await openGame(page, 'mode=endless&seed=1');
    expect((await waitForTicks(page, 10)).pilots[0].hp, outage).toBe(777);
  }

  await publish(own, { ...STURDY, 'Waves.HELD_COUNT': 300 });
  expect((await gameState(page)).enemies).toBeLessThan(200);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await waitForState(page, ({ enemies }) => enemies >= 285);
});

test('an open page is told of a publish without asking, and again after its server restarts', async ({ page }) => {
  const data = test.info().outputPath('data');
  let server = await startServer({ data });
  try {
    const pushed = page.waitForEvent('websocket', (socket) => socket.url().endsWith('/api/tunables/socket'));
    await Promise.all([pushed.then((socket) => socket.waitForEvent('framereceived')), openGame(page, '', server.url)]);
    await page.route('**/api/tunables', (route) => route.abort());
    await publish(server, STURDY);
    await expect.poll(() => readSaved(page, LAST_GOOD)).toMatchObject({ revision: 1, values: STURDY });

    await server.stop();
    server = await startServer({ data, port: server.port });
    await publish(server, {});
    await expect.poll(() => readSaved(page, LAST_GOOD), { timeout: 60_000 }).toMatchObject({ revision: 2 });
  } finally {
    await server.stop();
  }
});

/** A plugin with a fault: within its tunable's bounds, it can break its own invariant. */
const LEAK = `
import { defineNumbers, definePlugin, invariants, tunable } from '@fourship/core/sim';

const trial = { id: 'leak', label: 'A tank leaks', scenario: 'practice', crew: [{}], ticks: 60 };
const about = { label: 'Leak', description: 'For tests.', group: 'Leak', unit: 'litres', trial };
const rate = tunable('Leak.RATE', { ...about, default: 0, min: 0, max: 9 });
const tank = defineNumbers('leak.tank', { litres: 100 });

export default definePlugin({
  id: 'leak',
  revision: 1,
  tunables: [rate],
  state: [tank],
  systems: [{ id: 'drip', phase: 'settle', run: ({ state, tuned }) => void (state(tank).litres -= tuned(rate)) }],
  provides: [invariants.fill(({ state }) => (state(tank).litres < 0 ? 'the tank is below empty' : undefined))],
});
`;

function buildWithLeak() {
  const copy = copyWorkspace();
  const exports = { './sim': './sim.ts', './package.json': './package.json' };
  const manifest = { name: 'fourship-plugin-leak', version: '1.0.0', type: 'module', exports };
  mkdirSync(copy.at('examples', 'plugin-leak'));
  writeFileSync(copy.at('examples', 'plugin-leak', 'package.json'), JSON.stringify(manifest));
  writeFileSync(copy.at('examples', 'plugin-leak', 'sim.ts'), LEAK);
  copy.linkPackages();
  copy.edit('fourship.config.ts', 'plugins: [', "plugins: ['fourship-plugin-leak',");
  copy.npm('run', 'build');
  return copy;
}

test("a preview warns of a plugin's broken invariant, and a build without the plugin keeps and marks its key", async ({
  page,
  own,
}) => {
  test.setTimeout(600_000);
  const copy = buildWithLeak();
  // It shares the store of `own`, whose build lacks the plugin.
  const leaky = await startServer({ dist: copy.at('dist'), data: own.data });
  try {
    await signIn(page, leaky);
    await tunableRow(page, 'Leak.RATE').field.fill('5');
    await openTab(page, 'Preview');
    await page.getByLabel('Two bots play').uncheck();
    await page.getByLabel('Seeds').selectOption('4');
    await page.getByRole('button', { name: 'Run preview' }).click();
    await expect(page.getByRole('alert')).toHaveText(
      /^The draft breaks an invariant on 4 of 4 seeds\.Seed 1, tick 30: the tank is below empty/,
    );
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Publish' }).click();
    await expect(page.getByText('Published revision 1.')).toBeVisible();
  } finally {
    await leaky.stop();
    copy.remove();
  }

  await signIn(page, own);
  const foreign = page.locator('section').filter({ has: page.getByRole('heading', { name: 'Not in this build' }) });
  await expect(foreign.getByRole('row')).toHaveText([/Stored value/, 'Leak.RATE5']);
  await tunableRow(page, 'Pilot.HEALTH').field.fill('777');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Publish' }).click();
  await expect(page.getByText('Published revision 2.')).toBeVisible();
  await openTab(page, 'History');
  await expect(page.getByRole('listitem').nth(1)).toContainText('not in this build');
  await page.getByRole('button', { name: 'Roll back to revision 0' }).click();
  await expect.poll(() => readRoute(own, '/api/tunables')).toEqual({ revision: 3, values: { 'Leak.RATE': 5 } });

  await page.setViewportSize({ width: 480, height: 320 });
  await openGame(page, 'mode=practice');
  await expect.poll(() => readSaved(page, LAST_GOOD)).toMatchObject({ revision: 3 });
  await waitForTicks(page, 10);
  await expect(page.getByTestId('notices')).toBeEmpty();
});
