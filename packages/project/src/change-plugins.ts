import { FourshipError, isFourshipError, readTextFile, type PluginInfo } from '@fourship/core/sim';
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { CONFIG_FILE } from './find-project.ts';
import { npm, type InstallOptions } from './npm.ts';
import { orUndo } from './or-undo.ts';
import { listedPlugins, withoutPlugin, withPlugin } from './plugin-list.ts';
import { idOf, isPluginPackage } from './plugin-names.ts';
import { runChild } from './run-child.ts';

const UNCHANGED = 'Nothing was changed.';

function dependenciesOf(root: string): Record<string, string> {
  const file = join(root, 'package.json');
  const { dependencies, devDependencies } = JSON.parse(readTextFile(readFileSync(file), file)) as Partial<
    Record<string, Record<string, string>>
  >;
  return { ...dependencies, ...devDependencies };
}

/** A scope's own registry in an .npmrc would otherwise win over --registry. */
function registryFlags({ registry }: InstallOptions, spec = ''): string[] {
  if (registry === undefined) return [];
  const scope = /^@[^/]+(?=\/)/.exec(spec)?.[0];
  return [`--registry=${registry}`, ...(scope === undefined ? [] : [`--${scope}:registry=${registry}`])];
}

/** Remembers the files that a change writes, and returns what puts them and the installed packages back. */
function remember(root: string): () => Promise<void> {
  const files = [CONFIG_FILE, 'package.json', 'package-lock.json'].map((name) => join(root, name));
  const read = (file: string): Buffer | undefined => (existsSync(file) ? readFileSync(file) : undefined);
  const contents = files.map(read);
  return async () => {
    const changed = files.filter((file, index) => String(read(file)) !== String(contents[index]));
    for (const file of changed) {
      const content = contents[files.indexOf(file)];
      if (content) writeFileSync(file, content);
      else rmSync(file);
    }
    if (changed.some((file) => file !== files[0])) await npm(root, 'install', [], ['--no-save']);
  };
}

/** The project's own build tool, which loads plugins with the core that they will run on. */
function findChecker(root: string): string {
  try {
    const buildTool = createRequire(join(root, CONFIG_FILE)).resolve('@fourship/build/package.json');
    return join(dirname(buildTool), 'bin/fourship-scripts.mjs');
  } catch {
    throw new FourshipError(`@fourship/build is not installed in ${root}: run npm install there first.`);
  }
}

/** The project's plugins, if they can start together. */
async function checkPlugins(checker: string, root: string): Promise<PluginInfo[]> {
  const { stdout, stderr } = await runChild(process.execPath, [checker, 'check', '--json'], root);
  // Plugins may print as they load.
  const last = stdout.trimEnd().split('\n').at(-1) ?? '';
  if (!/^(\[\{|\[\]|\{"error")/.test(last)) throw new FourshipError(`The plugins could not be checked: ${stderr}`);
  const answer = JSON.parse(last) as PluginInfo[] | { error: { code: string; message: string } };
  if ('error' in answer) throw new FourshipError(answer.error.message, { code: answer.error.code });
  return answer;
}

/** Refuses what npm would fetch from a stranger, when a plugin's id or one of the project's folders was meant. */
function refuseLookalike(spec: string): void {
  if (/^[a-z0-9-]+$/.test(spec) && !isPluginPackage(spec)) {
    const id = idOf(spec);
    throw new FourshipError(
      `Give the package's whole name, such as @fourship/plugin-${id} or fourship-plugin-${id}, or a path that starts with ./. If it really is "${spec}", add ${spec}@latest.`,
    );
  }
  // To npm, plugins/typo is a repository on GitHub.
  const isLocal = /^[./]/.test(spec) || (spec.includes('/') && existsSync(dirname(spec)));
  if (!isLocal) return;
  if (!existsSync(spec)) throw new FourshipError(`There is nothing at ${resolve(spec)}.`);
  if (statSync(spec).isDirectory() && !existsSync(join(spec, 'package.json'))) {
    throw new FourshipError(`${resolve(spec)} has no package.json: name the plugin's own folder.`);
  }
}

/**
 * Installs a package without its peers, and learns its name, which a tarball's or a folder's need not be. npm drops every
 * other package's peers meanwhile, so what the check needs, such as Inversify's reflect-metadata, must be a dependency.
 */
async function install(root: string, spec: string, flags: readonly string[]): Promise<string> {
  const before = dependenciesOf(root);
  // npm runs in the project's root, which may not be where the path was typed.
  const isPath = /^\.|\.tgz$|\//.test(spec) && existsSync(spec);
  await npm(root, 'install', [isPath ? resolve(spec) : spec], ['--save', '--legacy-peer-deps', ...flags]);
  const after = Object.entries(dependenciesOf(root));
  const [name] =
    after.find(([key, source]) => before[key] !== source) ??
    after.find(([key, source]) =>
      isPath ? basename(source) === basename(spec) : source === spec || `${spec}@`.startsWith(`${key}@`),
    ) ??
    [];
  if (name === undefined) throw new FourshipError('npm did not save it in package.json.');
  return name;
}

/** Installs a plugin and lists it in the config, or leaves the project as it was. */
export async function addPlugin(root: string, spec: string, options: InstallOptions): Promise<PluginInfo> {
  const [file, checker, flags] = [join(root, CONFIG_FILE), findChecker(root), registryFlags(options, spec)];
  const text = readFileSync(file, 'utf8');
  // Before anything is installed, since this refuses a config that cannot be edited.
  listedPlugins(text);
  async function add(): Promise<PluginInfo> {
    refuseLookalike(spec);
    options.progress(`Installing ${spec}…`);
    const name = await install(root, spec, flags);
    writeFileSync(file, withPlugin(text, name));
    // Peers come from the usual places, since a studio's registry may hold its plugins alone.
    await npm(root, 'install', []).catch(async (error: unknown) => {
      // Where the fault is one that the check knows, it says so more plainly than npm.
      if (isFourshipError(error) && error.code === 'install-failed') await checkPlugins(checker, root);
      throw error;
    });
    const added = (await checkPlugins(checker, root)).find((plugin) => plugin.name === name);
    if (!added) throw new FourshipError(`${CONFIG_FILE} computes its list, so it must be edited by hand.`);
    return added;
  }
  return orUndo(add, remember(root), [`${spec} was not added.`, UNCHANGED]);
}

/** Takes plugins out of the config and uninstalls them, unless one that stays needs them. A plugin's own folder is kept. */
export async function removePlugins(
  root: string,
  ids: readonly string[],
  options: InstallOptions,
): Promise<Pick<PluginInfo, 'id' | 'name'>[]> {
  const [file, checker, flags] = [join(root, CONFIG_FILE), findChecker(root), registryFlags(options)];
  const text = readFileSync(file, 'utf8');
  const listed = listedPlugins(text);
  const names = ids.map((id) => {
    const name = listed.find((candidate) => [candidate, idOf(candidate)].includes(id));
    if (name !== undefined) return name;
    throw new FourshipError(`There is no plugin "${id}" in ${CONFIG_FILE}: use one of ${listed.map(idOf).join(', ')}.`);
  });
  async function remove(): Promise<void> {
    writeFileSync(file, names.reduce(withoutPlugin, text));
    await checkPlugins(checker, root);
    const installed = names.filter((name) => name in dependenciesOf(root));
    if (installed.length > 0) await npm(root, 'uninstall', installed, flags);
  }
  await orUndo(remove, remember(root), [`${ids.join(', ')} cannot be removed.`, UNCHANGED]);
  return [...new Set(names)].map((name) => ({ id: idOf(name), name }));
}
