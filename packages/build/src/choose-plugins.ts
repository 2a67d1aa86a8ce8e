import { FourshipError, parse, readTextFile, type PluginInfo } from '@fourship/core/sim';
import { idOf } from '@fourship/project';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import * as z from 'zod/mini';
import type { Project } from './project.ts';

/** The flags that narrow the config's list. */
export interface Choice {
  readonly preset?: string;
  readonly without?: readonly string[];
}

const ENTRIES = ['sim', 'view', 'console', 'server'];

/** It is built apart, and is no plugin by itself. */
const PAGE = 'page';

const packageSchema = z.object({
  version: z.string(),
  description: z._default(z.string(), ''),
  exports: z.catch(z.record(z.string(), z.unknown()), {}),
  peerDependencies: z._default(z.record(z.string(), z.string()), {}),
  peerDependenciesMeta: z._default(
    z.record(z.string(), z.optional(z.object({ optional: z.optional(z.boolean()) }))),
    {},
  ),
});

/** The plugin packages of one build. */
export function choosePlugins({ config }: Project, { preset, without = [] }: Choice = {}): PluginInfo[] {
  const { plugins, presets } = config;
  const listed = plugins.map(idOf);
  const unknown = without.find((id) => !listed.includes(id));
  if (unknown !== undefined) {
    throw new FourshipError(`There is no plugin "${unknown}" in fourship.config.ts: use one of ${listed.join(', ')}.`);
  }
  if (preset !== undefined && !Object.hasOwn(presets, preset)) {
    throw new FourshipError(`There is no preset "${preset}": use one of ${Object.keys(presets).join(', ')}.`);
  }
  const rule = preset === undefined ? {} : presets[preset];
  const absent = rule.only?.find((id) => !listed.includes(id));
  if (absent !== undefined) {
    throw new FourshipError(`The preset "${preset}" keeps "${absent}": add its package to fourship.config.ts.`);
  }
  const isOn = (id: string): boolean =>
    (rule.only ?? listed).includes(id) && ![...without, ...(rule.without ?? [])].includes(id);
  return plugins.filter((name) => isOn(idOf(name))).map(describePackage);
}

/** The plugins that bring a page of their own. */
export function withPages(manifest: readonly PluginInfo[]): PluginInfo[] {
  return manifest.filter(({ entries }) => entries.includes(PAGE));
}

/** The packages that go into a build: those of every build, and these plugins. */
export function packagesOf(manifest: readonly PluginInfo[]): string[] {
  const inEveryBuild = ['core', 'kit', 'game', 'console', 'server'].map((name) => `@fourship/${name}`);
  return [...inEveryBuild, ...manifest.map(({ name }) => name)];
}

/** Where a plugin package's package.json is. */
export function findPackage(name: string): string {
  try {
    return createRequire(import.meta.url).resolve(`${name}/package.json`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_PACKAGE_PATH_NOT_EXPORTED') {
      throw new FourshipError(`${name} is not a plugin: it does not export its ./package.json.`, {
        code: 'not-a-plugin',
      });
    }
    throw new FourshipError(
      `fourship.config.ts lists "${name}", which is not installed: correct the name, or run npm install.`,
    );
  }
}

/** What an installed package says of itself. */
export function readPackage(name: string): z.output<typeof packageSchema> {
  const file = findPackage(name);
  return parse(packageSchema, JSON.parse(readTextFile(readFileSync(file), file)), `The package.json of ${name}`);
}

function describePackage(name: string): PluginInfo {
  const { version, description, exports } = readPackage(name);
  const entries = ENTRIES.filter((entry) => `./${entry}` in exports);
  const page = `./${PAGE}` in exports ? [PAGE] : [];
  if (entries.length > 0) return { id: idOf(name), name, version, description, entries: [...entries, ...page] };
  throw new FourshipError(`${name} is not a plugin: it exports none of ./${ENTRIES.join(', ./')}.`, {
    code: 'not-a-plugin',
  });
}
