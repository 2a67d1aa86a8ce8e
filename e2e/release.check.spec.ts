import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../tools/paths.ts';
import { npm, output } from '../tools/run-program.ts';
import { copyWorkspace, plainEnvironment, temporaryFolder } from '../tools/testing/workspace-copy.fixture.ts';
import { expectToFly } from './support/flying.ts';
import { openGame, waitForState } from './support/game.ts';
import { startRegistry } from './support/registry.ts';
import { fourship } from './support/server.ts';
import { hostStatically } from './support/static-site.ts';
import { expect, test } from './support/test.ts';

const CAMERA = '@fourship/plugin-camera';
const HUD = '@fourship/plugin-hud';
const INSTALLED = ['@fourship/core', '@fourship/game', '@fourship/plugin-survival', CAMERA, HUD];

/** A stranger's project. Its two programs are the ones in the docs. */
function createProject(registry: string) {
  const { folder, remove } = temporaryFolder();
  const guide = readFileSync(join(ROOT, 'docs/builds.md'), 'utf8');
  const [game, simulation] = [...guide.matchAll(/```ts\n([^]*?)```/g)].map(([, code]) => code);
  const { vite, typescript } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).devDependencies;
  const compilerOptions = {
    strict: true,
    module: 'preserve',
    target: 'es2022',
    noEmit: true,
    skipLibCheck: true,
    allowJs: true,
    checkJs: true,
  };
  const files = {
    '.npmrc': `@fourship:registry=${registry}\n`,
    'package.json': JSON.stringify({ private: true, type: 'module', devDependencies: { vite, typescript } }),
    'tsconfig.json': JSON.stringify({ compilerOptions, include: ['*.ts', 'simulate.js'] }),
    'index.html': '<!doctype html><title>Mine</title><script type="module" src="./game.ts"></script>',
    'game.ts': game,
    'simulate.js': simulation,
    // Fails to compile if the published types were missing, and so were `any`.
    'typed.ts': `import { createRun } from '@fourship/core/sim';\n// @ts-expect-error\ncreateRun([], { seed: 'seven' });\n`,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const options = { cwd: folder, env: plainEnvironment() };
  return {
    folder,
    remove,
    npm: (...args: string[]) => output(npm(...args), options),
    node: (file: string) => output([process.execPath, file], options),
    versions: () =>
      INSTALLED.map(
        (name) => JSON.parse(readFileSync(join(folder, 'node_modules', name, 'package.json'), 'utf8')).version,
      ),
  };
}

test('a stranger builds a game from a release, then upgrades the camera alone', async ({ page }) => {
  test.setTimeout(1_200_000);
  const registry = await startRegistry();
  const [copy, project] = [copyWorkspace(), createProject(registry.url)];
  const site = await hostStatically(join(project.folder, 'dist'));
  const release = (...flags: string[]) =>
    copy.npm('run', '--silent', 'release', '--', '--registry', registry.url, ...flags);
  const commit = () => [copy.git('add', '--all'), copy.git('commit', '--quiet', '--message', 'Change')];
  async function zoomInProject() {
    project.npm('exec', '--', 'vite', 'build', '--base', './');
    await openGame(page, 'mode=practice', site.url);
    await expectToFly(page);
    return (await waitForState(page, ({ tick }) => tick > 30)).camera.zoom;
  }
  try {
    appendFileSync(copy.at('.npmrc'), registry.npmrc);
    release();
    commit();
    expect(readdirSync(copy.at('.changeset')).filter((name) => name.endsWith('.md'))).toEqual([]);

    project.npm('install', '--prefer-offline', ...INSTALLED);
    project.npm('exec', '--', 'tsc');
    const { hash } = JSON.parse(fourship(['sim', '--seed', '7', '--ticks', '600', '--json']).stdout);
    expect(project.node('simulate.js').trim()).toBe(hash);
    expect(await zoomInProject()).toBe(1);
    const before = project.versions();

    copy.edit('packages/plugin-camera/src/view/frame-group.ts', 'minZoom, 1)', 'minZoom, 0.8)');
    writeFileSync(copy.at('.changeset/wider.md'), `---\n'${CAMERA}': patch\n'${HUD}': patch\n---\n\nShow more.\n`);
    commit();
    expect(release('--only', 'camera', '--dry-run')).toMatch(/^Would publish @fourship\/plugin-camera@\S+\n$/);
    expect([copy.git('status', '--short'), await registry.versionsOf(CAMERA)]).toEqual(['', [before[3]]]);

    expect(release('--only', 'camera')).toMatch(/^Published @fourship\/plugin-camera@\S+\n$/);
    const [, newer] = await registry.versionsOf(CAMERA);
    expect(await registry.versionsOf(HUD)).toHaveLength(1);
    expect(readFileSync(copy.at('.changeset/wider.md'), 'utf8')).toBe(`---\n'${HUD}': patch\n---\n\nShow more.\n`);
    expect(readFileSync(copy.at('packages/plugin-camera/CHANGELOG.md'), 'utf8')).toContain('Show more.');
    expect(
      JSON.parse(readFileSync(copy.at('package-lock.json'), 'utf8')).packages['packages/plugin-camera'].version,
    ).toBe(newer);

    project.npm('install', '--prefer-online', `${CAMERA}@latest`);
    expect(project.versions()).toEqual(before.with(3, newer));
    expect(await zoomInProject()).toBeCloseTo(0.8);

    writeFileSync(copy.at('.changeset/grow.md'), `---\n'@fourship/core': minor\n---\n\nAdd a slot.\n`);
    commit();
    expect(release('--only', 'core')).toMatch(/^Published @fourship\/core@\S+\n$/);
    expect(copy.git('diff', '--name-only', '--', '*CHANGELOG.md')).toBe('packages/core/CHANGELOG.md\n');
  } finally {
    site.stop();
    await registry.stop();
    copy.remove();
    project.remove();
  }
});
