import { createSetup, tuneCommand } from '@fourship/core/sim';
import arsenal from '@fourship/plugin-arsenal/sim';
import tether from '@fourship/plugin-coop-tether/sim';
import career from '@fourship/plugin-career/sim';
import hangar from '@fourship/plugin-hangar/sim';
import heat from '@fourship/plugin-heat/sim';
import links from '@fourship/plugin-links/sim';
import objectives from '@fourship/plugin-objectives/sim';
import pings from '@fourship/plugin-pings/sim';
import relics from '@fourship/plugin-relics/sim';
import sectors from '@fourship/plugin-sectors/sim';
import type { WeaponRow } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { readReplay } from '../packages/plugin-replay/src/sim/read-replay.ts';
import { startReplay } from '../packages/plugin-replay/src/sim/replay.ts';
import { flyAndReport } from './support/bots.ts';
import { button, draftOf, openTab, publish, readRoute, signIn, test, tunableRow } from './support/console.ts';
import { expectAccessible, openGame, screenReady, waitForTicks } from './support/game.ts';
import { findOnTitle } from './support/menus.ts';
import { downloadLatestReplay, quitToTitle, verifyReplay } from './support/replays.ts';
import type { TestServer } from './support/server.ts';
import { readSaved } from './support/storage.ts';
import { expect } from './support/test.ts';

const SIM = [survival, tether, hangar, career, sectors, arsenal, relics, links, objectives, pings, heat];
const RAIL = 'survival.weapons.rail.stats.damage';
const XP = 'Cards.XP_GAIN';
/** Bots last seconds in this. */
const DEADLY = { 'Pilot.DAMAGE_TAKEN': 5, 'Waves.HELD_COUNT': 100, 'Enemy.SPEED': 2, 'Weapon.DAMAGE': 0.1 };

test.use({ timezoneId: 'Europe/Berlin', locale: 'en-GB' });

async function addOperator(page: Page, name: string, role: string) {
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Role').selectOption(role);
  await button(page, 'Add operator').click();
  return page.getByLabel(`The token of ${name}`).inputValue();
}

async function signInWith(page: Page, token: string) {
  await page.getByLabel('Token').fill(token);
  await button(page, 'Sign in').click();
  await expect(button(page, 'Sign out')).toBeVisible();
}

async function publishDraft(page: Page, note: string) {
  await draftOf(page).getByLabel('Note').fill(note);
  await button(page, 'Publish').click();
  await expect(page.getByText(/^Published revision/)).toBeVisible();
}

async function beginOverlay(page: Page, name: string, key: string, value: string) {
  await openTab(page, 'Overlays');
  await button(page, 'New overlay').click();
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Add a value').fill(key);
  await page.keyboard.press('Enter');
  await expect(page.locator(`[id="overlay-value-${key}"]`)).toBeFocused();
  await page.keyboard.type(value);
  return page.locator(`[data-overlay="${name}"]`);
}

/** Sets an overlay's times by script. A second from now is too soon to type. */
async function reschedule(server: TestServer, token: string, times: object) {
  const [overlay] = await readRoute(server, '/api/overlays');
  const response = await fetch(`${server.url}/api/overlays/${overlay.name}`, {
    method: 'PUT',
    headers: { Authorization: `Bearer ${token}` },
    body: JSON.stringify({ ...overlay, ...times }),
  });
  expect(response.status).toBe(200);
}

/** Call it before the game opens. What it gives waits until a run has flown on whatever is live now. */
function followPushes(game: Page, server: TestServer) {
  let pushed: unknown;
  game.on('websocket', (socket) => {
    if (!socket.url().endsWith('/api/tunables/socket')) return;
    socket.on('framereceived', ({ payload }) => void (payload.length > 0 && (pushed = JSON.parse(`${payload}`))));
  });
  return async () => {
    await expect(async () => expect(pushed).toEqual(await readRoute(server, '/api/tunables'))).toPass();
    // An overlay is taken in only once the player's side has been saved.
    await expect.poll(() => readSaved(game, 'liveops/side-key')).toBeDefined();
    await waitForTicks(game, 10);
  };
}

/** A replay's setup, and the tunables that changed in its flight, in order. */
function readFlight(path: string) {
  const replay = readReplay(SIM, readFileSync(path), path);
  const run = startReplay(SIM, replay);
  const nextFrame = replay.framesFor(run);
  const commands = [];
  for (let frame = nextFrame(); frame; frame = nextFrame()) {
    commands.push(...frame.commands);
    run.step(frame);
  }
  return { setup: replay.setup, commands };
}

test('two operators run the live game', async ({ page: ada, context, browser, own }) => {
  const bo = await (await browser.newContext()).newPage();
  const game = await context.newPage();
  const catchUp = followPushes(game, own);
  await game.setViewportSize({ width: 640, height: 400 });

  await signIn(ada, own);
  await openTab(ada, 'Operators');
  const tokens = { ada: await addOperator(ada, 'ada', 'admin'), bo: await addOperator(ada, 'bo', 'editor') };
  await button(ada, 'Sign out').click();
  await signInWith(ada, tokens.ada);
  await bo.goto(`${own.url}/console/`);
  await signInWith(bo, tokens.bo);

  await test.step('Bo weakens the railgun alone', async () => {
    await openTab(bo, 'Content');
    await bo.getByLabel('Search content').fill('railgun');
    await bo.locator(`input[data-key="${RAIL}"]`).fill('20');
    await publishDraft(bo, 'Weaken the railgun');
    await openGame(game, 'mode=practice&seed=1');
  });

  await test.step('Ada schedules double XP, which comes and goes in that run', async () => {
    const card = await beginOverlay(ada, 'double-xp', XP, '2');
    await ada.getByLabel('Starts (Europe/Berlin)').fill('2099-03-29T02:30');
    await expect(ada.getByText('There is no 02:30 on 2099-03-29 in Europe/Berlin')).toBeVisible();
    await ada.getByLabel('Starts').fill('2099-03-27T18:00');
    await ada.getByLabel('Ends').fill('2099-03-30T06:00');
    await expectAccessible(ada);
    await button(ada, 'Save overlay').click();
    await expect(card).toContainText(/scheduled.*27 Mar 2099, 18:00 CET until .*30 Mar 2099, 0?6:00 CEST/);
    expect(await readRoute(own, '/api/overlays')).toMatchObject([
      { from: '2099-03-27T17:00:00.000Z', until: '2099-03-30T04:00:00.000Z' },
    ]);

    await reschedule(own, tokens.ada, { from: new Date(Date.now() + 1000) });
    await expect(card.getByRole('heading')).toHaveText('double-xp on');
    await catchUp();
    await reschedule(own, tokens.ada, { until: new Date(Date.now() + 1000) });
    await expect(card.getByRole('heading')).toHaveText('double-xp ended');
    await catchUp();
  });

  await test.step('Bo switches Swarm off, and the open title follows', async () => {
    await quitToTitle(game);
    await screenReady(game, 'title');
    const swarm = await findOnTitle(game, 'Swarm');
    await expect(swarm).toBeVisible();
    await openTab(bo, 'Switches');
    await bo.locator('[data-key="Switch.mode.swarm"]').getByRole('switch').uncheck();
    await publishDraft(bo, 'Rest Swarm');
    await expect(swarm).toHaveCount(0);
    await game.keyboard.press('Escape');
    await screenReady(game, 'title');
  });

  await test.step("the run's replay has the weaker railgun and the double XP", async () => {
    const path = await downloadLatestReplay(game);
    await game.close();
    expect(verifyReplay(path).ok).toBe(true);
    const { setup, commands } = readFlight(path);
    const stock = createSetup(SIM, { scenario: 'practice', seed: 1 }).content['survival.weapons'] as WeaponRow[];
    expect(setup.content['survival.weapons']).toEqual(
      JSON.parse(
        JSON.stringify(stock.map((row) => (row.id === 'rail' ? { ...row, stats: { ...row.stats, damage: 20 } } : row))),
      ),
    );
    expect(commands).toEqual([tuneCommand.create({ [XP]: 2 }), tuneCommand.create({ [XP]: 1 })]);
  });

  await test.step("an experiment on bots' reports comes to a verdict", async () => {
    await publish(own, { ...(await readRoute(own, '/api/tunables')).values, ...DEADLY });
    const card = await beginOverlay(ada, 'sturdy', 'Pilot.HEALTH', '400');
    await ada.getByLabel('Share of players').fill('50');
    await button(ada, 'Save overlay').click();
    await expect(card).toContainText('Too early to tell');
    await flyAndReport(own, tokens.bo, SIM, [...Array(76).keys()]);
    await card.getByLabel('Flown by').selectOption('true');
    await expect(card).toContainText(/The sides differ in .*run length/);
    await expect(card.getByRole('row', { name: /^Run length/ })).toContainText('Higher');
    await expect(card).not.toContainText('lopsided');
    await expectAccessible(ada);
  });

  await test.step('Ada revokes Bo in the middle of a draft', async () => {
    await openTab(bo, 'Tunables');
    await tunableRow(bo, XP).field.fill('5');
    await tunableRow(bo, 'Pilot.HEALTH').field.fill('90');
    await expect(draftOf(bo)).toContainText('The overlay sturdy also sets Pilot.HEALTH');
    await openTab(ada, 'Operators');
    ada.once('dialog', (dialog) => void dialog.accept());
    await ada.getByRole('button', { name: 'Revoke bo' }).click();
    await expect(bo.getByRole('alert')).toContainText('revoked');
    expect((await readRoute(own, '/api/tunables')).values).not.toHaveProperty([XP]);
    await signInWith(bo, tokens.ada);
    await expect(draftOf(bo)).toContainText(XP);
    await bo.context().close();
  });

  await test.step('History says who did what, and rolls the experiment back', async () => {
    await openTab(ada, 'History');
    const entries = ada.getByRole('main').getByRole('listitem');
    await expect(entries.first()).toContainText(/by ada.*Overlay sturdy added/);
    await expect(entries.filter({ hasText: 'Weaken the railgun' })).toContainText('by bo');
    await entries.filter({ hasText: 'Rest Swarm' }).getByRole('button').click();
    await expect(ada.getByText(/^Rolled back/)).toBeVisible();
    expect(await readRoute(own, '/api/overlays')).toMatchObject([{ name: 'double-xp', state: 'ended' }]);
    expect((await readRoute(own, '/api/tunables')).values).toEqual({ [RAIL]: 20, 'Switch.mode.swarm': 0 });
  });
});
