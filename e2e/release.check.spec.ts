// One release to a local registry, and what strangers make of it, outside the checkout.
import type { Page } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HARMLESS, publish } from '../packages/plugin-netplay/src/testing/admin.fixture.ts';
import { ROOT } from '../tools/paths.ts';
import { npm } from '../tools/run-program.ts';
import { copyWorkspace, plainEnvironment, temporaryFolder } from '../tools/testing/workspace-copy.fixture.ts';
import { button, draftOf, tunableRow } from './support/console.ts';
import { expectToFly } from './support/flying.ts';
import { openGame, waitForState } from './support/game.ts';
import { createRoom } from './support/online.ts';
import { projectIn, type OwnProject } from './support/own-project.ts';
import { startRegistry } from './support/registry.ts';
import { downloadLatestReplay, press } from './support/replays.ts';
import { fourship } from './support/server.ts';
import { hostStatically } from './support/static-site.ts';
import { expect, test } from './support/test.ts';

const CAMERA = '@fourship/plugin-camera';
const HUD = '@fourship/plugin-hud';
const CONFIG = 'fourship.config.ts';

// The strangers' programs and commands are the ones in the docs.
const guide = (name: string) => readFileSync(join(ROOT, 'docs', name), 'utf8');
const [BY_HAND, SIMULATION] = [...guide('developers/builds.md').matchAll(/```ts\n([^]*?)```/g)].map(([, code]) => code);
const SERVER_TEST = /```js\n([^`]*from 'vitest'[^]*?)```/.exec(guide('developers/kit.md'))![1];
const SERVER_TEST_LIBRARIES = /^npm install --save-dev (.*)$/m.exec(guide('developers/kit.md'))![1].split(' ');
const BRAND = /^ {2}brand: \{\n[^]*?^ {2}\},\n/m;
const SURVIVAL_IDS = /^npx fourship remove (survival .*)$/m.exec(guide('developers/README.md'))![1].split(' ');

test.describe.configure({ mode: 'serial', timeout: 900_000 });
test.use({ actionTimeout: 60_000 });

let registry: Awaited<ReturnType<typeof startRegistry>>;
let copy: ReturnType<typeof copyWorkspace>;
let home: ReturnType<typeof temporaryFolder>;
let game: OwnProject;

test.beforeAll(async () => {
  [registry, copy, home] = [await startRegistry(), copyWorkspace(), temporaryFolder()];
  game = projectIn(join(home.folder, 'my game'));
});

test.afterAll(async () => {
  await registry.stop();
  copy.remove();
  home.remove();
});

const release = (...flags: string[]) =>
  copy.npm('run', '--silent', 'release', '--', '--registry', registry.url, ...flags);
const commit = () => [copy.git('add', '--all'), copy.git('commit', '--quiet', '--message', 'Change')];
const zoomOf = async (page: Page) => (await waitForState(page, ({ tick }) => tick > 30)).camera.zoom;

function refusals(...flags: string[]) {
  const [node, ...args] = npm('run', '--silent', 'release', '--', '--registry', registry.url, ...flags);
  return spawnSync(node, args, { cwd: copy.folder, env: plainEnvironment(), encoding: 'utf8' }).stderr;
}

/** A folder with nothing but a package.json, which takes Fourship's packages from the registry. */
function bareProject(name: string) {
  const project = projectIn(join(home.folder, name));
  project.write({
    '.npmrc': `@fourship:registry=${registry.url}\n`,
    'package.json': '{ "private": true, "type": "module" }',
  });
  return project;
}

async function publishInConsole(page: Page, signInLink: string, key: string, value: string) {
  await page.goto(signInLink);
  await tunableRow(page, key).field.fill(value);
  await button(page, 'Publish').click();
  await expect(draftOf(page)).toContainText('Published revision');
}

test('the workspace is released', async () => {
  appendFileSync(copy.at('.npmrc'), registry.npmrc);
  // There may be none pending.
  writeFileSync(
    copy.at('.changeset/first.md'),
    `---\n'@fourship/core': patch\n'${HUD}': patch\n---\n\nMend a thing.\n`,
  );
  commit();
  expect(refusals('--only', 'camera', '--dry-run')).toMatch(/Warning: @fourship\/core@\S+ is not in the registry/);
  expect(release('--only', 'core', '--version-only')).toMatch(/^Would publish @fourship\/core@/);
  expect(await registry.versionsOf('@fourship/core')).toEqual([]);
  release();
  commit();
  expect(readdirSync(copy.at('.changeset')).filter((name) => name.endsWith('.md'))).toEqual([]);
});

test('npm create fourship makes a project that passes its tests and its types', () => {
  // npm would ask one registry for everything, and this one has no libraries. So it is given the package first.
  const terminal = bareProject('terminal');
  terminal.npm('install', `./${terminal.npm('pack', 'create-fourship', '--registry', registry.url).trim()}`);
  expect(terminal.npm('create', '--no', 'fourship', '--', game.at(), '--registry', registry.url)).toContain(
    'My Game is ready',
  );
  expect(game.npm('test', '--', '--no-color')).toContain('3 passed');
  game.write({
    // Fails to compile if the published types were missing, and so were `any`.
    'plugins/odometer/src/typed.ts': `import { createRun } from '@fourship/core/sim';\n// @ts-expect-error\ncreateRun([], { seed: 'seven' });\n`,
    'plugins/odometer/src/by-hand.ts': BY_HAND,
    'plugins/odometer/src/simulate.ts': SIMULATION,
  });
  game.npm('run', 'typecheck');
});

test('a plugin that does not fit is refused by name, and nothing changes', () => {
  const plugin = (id: string, entry: string, declared: object, peerDependencies = {}) => {
    const exports = { [`./${entry}`]: './entry.js', './package.json': './package.json' };
    const json = { name: `fourship-plugin-${id}`, version: '1.0.0', type: 'module', exports, peerDependencies };
    const folder = projectIn(join(home.folder, id));
    folder.write({
      'package.json': JSON.stringify(json),
      'entry.js': `export default ${JSON.stringify({ id, ...declared })};`,
    });
    return folder.at();
  };
  const everything = () => [
    readdirSync(game.at('node_modules')),
    ...[CONFIG, 'package.json', 'package-lock.json'].map(game.read),
  ];
  const before = everything();
  for (const [args, cause] of [
    [
      ['add', plugin('future', 'sim', {}, { '@fourship/core': '>=9' })],
      'fourship-plugin-future needs @fourship/core >=9',
    ],
    [['add', plugin('lonely', 'view', { requires: ['ghost'] })], 'Plugin "lonely" requires "ghost"'],
    [['add', plugin('tool', 'other', {})], 'fourship-plugin-tool is not a plugin'],
    [['remove', 'survival'], 'Plugin "hud" requires "survival"'],
  ] as const) {
    expect(game.fourship(...args)).toMatchObject({
      status: 2,
      json: { error: { message: expect.stringContaining(cause) } },
    });
    expect(everything()).toEqual(before);
  }
});

test("with the hill and a brand, the project's console tunes a running room, whose replay it can prove", async ({
  page,
  context,
}) => {
  expect(game.fourship('add', 'fourship-plugin-hill', '--registry', registry.url).json).toMatchObject({ id: 'hill' });
  expect(game.fourship('add', join(ROOT, 'examples/plugin-tide')).json).toMatchObject({ id: 'tide' });
  game.write({ [CONFIG]: game.read(CONFIG).replace(BRAND, BRAND.exec(guide('developers/README.md'))![0]) });
  game.npm('run', 'build');
  const server = await game.serve('start', '--', '--port', '0');
  try {
    expect(server.printed()).not.toContain('Building');
    await openGame(page, 'mode=practice&effects=off', server.url);
    await expect(page).toHaveTitle('Star Lanes');
    await expect(page.getByTestId('odometer')).toHaveText('0 mi');
    await expect(page.getByTestId('odometer')).toBeVisible();
    await expectToFly(page);
    expect(await zoomOf(page)).toBe(1);

    await publish(server.url, { ...HARMLESS, 'Cards.XP_GAIN': 0.1, 'Waves.CROWD': 0.1 });
    await createRoom(page, server.url);
    for (const mode of ['Endless', 'Mission', 'Swarm']) await press(page, `Mode: ${mode}`);
    await press(page, 'Add bot: P2');
    await press(page, 'Start');
    await expect(page.getByText(/^Hold hill \d of 8 for (\d|1[0-5]) s$/)).toBeVisible();
    const designer = await context.newPage();
    await publishInConsole(designer, server.signInLink, 'Hill.HOLD_TIME', '60');
    await expect(designer).toHaveTitle(/Star Lanes/);
    for (const key of ['Odometer.MILE', 'Tide.PERIOD']) await expect(tunableRow(designer, key).row).toBeVisible();
    await designer.close();
    await expect(page.getByText(/^Hold hill \d of 8 for [2-6]\d s$/)).toBeVisible();

    await page.keyboard.press('Escape');
    await press(page, 'Room');
    await press(page, 'Leave room');
    const { screen } = await waitForState(page, (state) => state.screen === 'title' || state.screen === 'confirm');
    if (screen === 'confirm') await press(page, 'Leave room');
    const replay = await downloadLatestReplay(page);
    expect(replay).toMatch(/star-lanes[^/]*$/);
    expect(game.fourship('replay', 'verify', replay).json.ok).toBe(true);
    expect(fourship(['replay', 'verify', replay]).stderr).toContain('needs the plugin');
  } finally {
    await server.stop();
  }
});

test('npm run dev shows an edit to the starter plugin', async ({ page }) => {
  const server = await game.serve('run', 'dev');
  try {
    await page.goto(server.signInLink);
    await expect(tunableRow(page, 'Odometer.MILE').row).toBeVisible();
    await openGame(page, 'mode=practice&effects=off', server.url);
    await expect(page.getByTestId('odometer')).toHaveText('0 mi');
    await page.keyboard.down('KeyD');
    await expect(page.getByTestId('odometer')).toHaveText(/^[1-9]\d* mi$/);
    const file = 'plugins/odometer/src/view/describe-miles.ts';
    game.write({ [file]: game.read(file).replace('} mi', '} leagues') });
    await expect(page.getByTestId('odometer')).toHaveText(/^\d+ leagues$/);
    await expect(page.getByText(/switched off/i)).toHaveCount(0);
  } finally {
    await page.close();
    await server.stop();
  }
});

test('fourship new, with Puck in place of survival, tunes a room that two browsers are in', async ({
  page: host,
  browser,
  context,
}) => {
  const puck = projectIn(join(home.folder, 'air-hockey'));
  expect(JSON.parse(fourship(['new', puck.at(), '--registry', registry.url, '--json']).stdout).name).toBe('Air Hockey');
  expect(puck.fourship('remove', ...SURVIVAL_IDS).status).toBe(0);
  expect(puck.fourship('add', 'fourship-plugin-puck', '--registry', registry.url).json).toMatchObject({ id: 'puck' });
  expect(existsSync(puck.at('node_modules/@fourship/plugin-survival'))).toBe(false);
  const server = await puck.serve('start', '--', '--port', '0');
  const guest = await browser.newPage();
  try {
    const code = await createRoom(host, server.url);
    await expect(host).toHaveTitle('Air Hockey');
    await openGame(guest, `room=${code}`, server.url);
    await press(guest, 'Ready');
    await expect(host.getByTestId('slot-2')).toContainText('Ready');
    await press(host, 'Start');
    for (const page of [host, guest]) await expect(page.getByTestId('standings')).toContainText('First to 10');
    const { pilots } = await waitForState(guest, (state) => state.pilots.length === 4);
    await host.keyboard.down('KeyD');
    await waitForState(guest, (state) => state.pilots[0].x > pilots[0].x + 20);
    await publishInConsole(await context.newPage(), server.signInLink, 'Puck.TARGET', '15');
    for (const page of [host, guest]) await expect(page.getByTestId('standings')).toContainText('First to 15');
  } finally {
    await guest.close();
    await server.stop();
  }
});

test("the simulation runs in Node with none of the server's libraries, and with them a server plugin can be tested", () => {
  const library = bareProject('library');
  library.write({ 'simulate.js': SIMULATION, 'server.test.mjs': SERVER_TEST });
  library.npm('install', '@fourship/core', '@fourship/kit', '@fourship/plugin-survival', HUD);
  const others = 'sectors,arsenal,relics,links,pings,objectives,heat,career';
  const { hash } = JSON.parse(fourship(['sim', '--seed', '7', '--ticks', '600', '--without', others, '--json']).stdout);
  expect(library.node('simulate.js').trim()).toBe(hash);
  const floorOf = (name: string) => `>=${library.installed(name).version.replace(/\d+$/, '0')}`;
  expect(library.installed(HUD).peerDependencies).toMatchObject({
    '@fourship/core': floorOf('@fourship/core'),
    '@fourship/kit': floorOf('@fourship/kit'),
  });
  expect(existsSync(library.at('node_modules/express'))).toBe(false);
  library.npm('install', '--save-dev', ...SERVER_TEST_LIBRARIES);
  expect(library.npm('exec', '--', 'vitest', 'run', '--no-color')).toContain('2 passed');
});

test('the camera is released alone, and a game that is composed by hand upgrades it alone', async ({ page }) => {
  const versions = () =>
    Object.fromEntries(
      readdirSync(game.at('node_modules/@fourship')).map((name) => [
        `@fourship/${name}`,
        game.installed(`@fourship/${name}`).version,
      ]),
    );
  const before = versions();
  copy.edit('packages/plugin-camera/src/view/frame-group.ts', 'minZoom, 1)', 'minZoom, 0.8)');
  writeFileSync(copy.at('.changeset/wider.md'), `---\n'${CAMERA}': patch\n'${HUD}': patch\n---\n\nShow more.\n`);
  commit();
  expect(release('--only', 'camera', '--dry-run')).toMatch(/^Would publish @fourship\/plugin-camera@\S+\n$/);
  expect([copy.git('status', '--short'), await registry.versionsOf(CAMERA)]).toEqual(['', [before[CAMERA]]]);

  expect(release('--only', 'camera')).toMatch(/^Published @fourship\/plugin-camera@\S+\n$/);
  const [, newer] = await registry.versionsOf(CAMERA);
  expect(await registry.versionsOf(HUD)).toHaveLength(1);
  expect(readFileSync(copy.at('.changeset/wider.md'), 'utf8')).toBe(`---\n'${HUD}': patch\n---\n\nShow more.\n`);
  expect(readFileSync(copy.at('packages/plugin-camera/CHANGELOG.md'), 'utf8')).toContain('Show more.');
  expect(
    JSON.parse(readFileSync(copy.at('package-lock.json'), 'utf8')).packages['packages/plugin-camera'].version,
  ).toBe(newer);

  game.npm('install', '--prefer-online', '--no-prefer-offline', `${CAMERA}@latest`);
  expect(versions()).toEqual({ ...before, [CAMERA]: newer });
  const site = await hostStatically(game.at('by-hand/dist'));
  game.write({
    'by-hand/index.html': '<!doctype html><title>Mine</title><script type="module" src="./game.ts"></script>',
    'by-hand/game.ts': BY_HAND,
  });
  game.npm('exec', '--', 'vite', 'build', 'by-hand', '--base', './');
  await openGame(page, 'mode=practice&effects=off', site.url);
  await expectToFly(page);
  expect(await zoomOf(page).finally(site.stop)).toBeCloseTo(0.8);

  writeFileSync(copy.at('.changeset/grow.md'), `---\n'@fourship/core': minor\n---\n\nAdd a slot.\n`);
  commit();
  expect(release('--only', 'core')).toMatch(/^Published @fourship\/core@\S+\n$/);
  expect(copy.git('diff', '--name-only', '--', '*CHANGELOG.md')).toBe('packages/core/CHANGELOG.md\n');

  // As in a checkout that has not pulled the camera's release.
  copy.edit('packages/plugin-camera/package.json', `"version": "${newer}"`, `"version": "${before[CAMERA]}"`);
  writeFileSync(copy.at('.changeset/again.md'), `---\n'${CAMERA}': patch\n---\n\nShow still more.\n`);
  commit();
  expect(refusals('--only', 'camera')).toContain(`${CAMERA}@${newer}, which the registry has already`);
  expect(copy.git('status', '--short')).toBe('');
});
