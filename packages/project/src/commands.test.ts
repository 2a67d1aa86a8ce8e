import { runTestCommand, temporaryFolder } from '@fourship/kit/testing/server';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addPlugin } from './change-plugins.ts';
import { projectCommands } from './commands.ts';
import { findProjectRoot } from './find-project.ts';
import { describeProject, namesFor, writeProject } from './new-project.ts';
import { describeNpmFailure } from './npm.ts';
import { listedPlugins } from './plugin-list.ts';

const fourship = (...args: string[]) => runTestCommand([...args, '--json'], { server: [projectCommands] });

test.each([
  ['star-lanes', 'Star Lanes', 'star-lanes'],
  ["Ada's  Café (2)", "Ada's Café (2)", 'ada-s-cafe-2'],
  ['宇宙', '宇宙', 'my-game'],
  ['_', 'My Game', 'my-game'],
  [`a${'🚀'.repeat(30)}`, `A${'🚀'.repeat(19)}`, 'a'],
])('the folder %j names the game and its package', (folder, title, packageName) => {
  expect(namesFor(join('games', folder))).toEqual({ title, packageName });
});

test("a project lists its starter, and holds its folder's name as text", () => {
  const folder = join(temporaryFolder(), "Ada's <Game>");
  expect(writeProject(folder, { registry: 'http://127.0.0.1:1/' }).plugins).toContain('fourship-plugin-odometer');
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  expect(read('fourship.config.ts')).toContain("name: 'Ada\\'s <Game>',");
  expect(read('.npmrc')).toContain('@fourship:registry=http://127.0.0.1:1/\n');
  expect(JSON.parse(read('plugins/odometer/package.json')).name).toBe('fourship-plugin-odometer');
  expect(findProjectRoot(join(folder, 'plugins/odometer'))).toBe(folder);
});

test("a project has each of Fourship's plugins or says how to add it, and a full one has them all", () => {
  const config = readFileSync(new URL('../../../fourship.config.ts', import.meta.url), 'utf8');
  // A plugin that has only just been generated in this checkout is no part of a release.
  const isReleased = (name: string) =>
    existsSync(new URL(`../../${name.replace('@fourship/', '')}/CHANGELOG.md`, import.meta.url));
  const every = [...listedPlugins(config).filter(isReleased), 'fourship-plugin-odometer'].sort();
  const folder = temporaryFolder();
  const { plugins } = writeProject(folder);
  const offered = readFileSync(join(folder, 'README.md'), 'utf8').match(/(?<=npx fourship add )@fourship[^`]+/g) ?? [];
  expect(plugins).toContain('@fourship/plugin-access');
  expect([...plugins, ...offered].sort()).toEqual(every);
  expect(writeProject(temporaryFolder(), { full: true }).plugins.toSorted()).toEqual(every);
});

test('the next steps can be pasted', () => {
  const steps = (path: string) => describeProject({ name: 'Mine', folder: '/mine', plugins: [] }, path);
  expect(steps('my game')).toContain('cd "my game"');
  expect(steps('$HOME')).toContain("cd '$HOME'");
});

test("somebody's folder or file is left alone", async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'notes.txt'), 'mine');
  expect(await fourship('new', folder)).toMatchObject({ code: 2, json: { error: { code: 'not-empty' } } });
  expect((await fourship('new', join(folder, 'notes.txt'))).stderr).toContain('Cannot make the folder');
  expect((await fourship('new', join(folder, 'new'), '--registry', 'localhost:4873')).stderr).toContain(
    'http or https',
  );
  expect(readdirSync(folder)).toEqual(['notes.txt']);
});

test('a failed install names its cause, and leaves only what was there', async () => {
  const empty = createServer((_request, response) => response.writeHead(404).end('{}'));
  await new Promise<void>((resolve) => empty.listen(0, '127.0.0.1', resolve));
  const registry = `http://127.0.0.1:${(empty.address() as AddressInfo).port}/`;
  vi.stubEnv('npm_config_registry', registry);
  onTestFinished(() => void [empty.close(), vi.unstubAllEnvs()]);
  const folder = temporaryFolder();
  mkdirSync(join(folder, '.git'));
  for (const target of [folder, join(folder, 'deep/new game')]) {
    const { code, stderr } = await fourship('new', target, '--registry', registry);
    expect([code, stderr]).toEqual([
      2,
      expect.stringMatching(/was not made\. npm says: 404 Not Found - GET http:\/\/127/),
    ]);
    expect(readdirSync(folder)).toEqual(['.git']);
  }
});

test.each([
  ['hill', 'such as @fourship/plugin-hill or fourship-plugin-hill'],
  ['./no-such-folder', 'There is nothing at'],
  ['node_modules/no-such-folder', 'There is nothing at'],
  ['./node_modules', 'has no package.json'],
])('adding %s is refused before npm is asked for it', async (spec, cause) => {
  const folder = temporaryFolder();
  writeProject(folder);
  mkdirSync(join(folder, 'node_modules/@fourship/build'), { recursive: true });
  writeFileSync(join(folder, 'node_modules/@fourship/build/package.json'), '{}');
  const progress = () => expect.unreachable();
  await expect(addPlugin(folder, spec, { progress })).rejects.toThrow(cause);
});

test("npm's account of a clash becomes one sentence", () => {
  const printed = [
    'code ERESOLVE',
    'Found: @fourship/core@0.2.0',
    '',
    'Could not resolve dependency:',
    'peer @fourship/core@">=9" from fourship-plugin-x@1.0.0',
  ];
  expect(describeNpmFailure(printed.map((line) => `npm error ${line}`).join('\n'))).toBe(
    'fourship-plugin-x@1.0.0 needs @fourship/core >=9, and this project has 0.2.0.',
  );
});

test('outside a project, the way to make one is named', () => {
  expect(() => findProjectRoot(temporaryFolder())).toThrow('make one with fourship new DIR');
});
