import { FourshipError, parse, type PluginInfo } from '@fourship/core/sim';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import * as z from 'zod/mini';
import config from '../../fourship.config.ts';

/** The flags that narrow the config's list. */
export interface Choice {
  readonly preset?: string;
  readonly without?: readonly string[];
}

const ENTRIES = ['sim', 'view', 'console', 'server'];

const ids = z.optional(z.array(z.string()));
const configSchema = z.object({
  plugins: z.array(z.string()),
  presets: z._default(z.record(z.string(), z.strictObject({ only: ids, without: ids })), {}),
});
const packageSchema = z.object({
  version: z.string(),
  description: z._default(z.string(), ''),
  exports: z.record(z.string(), z.unknown()),
});

/** The plugin packages of one build. */
export function choosePlugins({ preset, without = [] }: Choice, unchecked: unknown = config): PluginInfo[] {
  const { plugins, presets } = parse(configSchema, unchecked, 'fourship.config.ts');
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

/** Whether a package is named as a Fourship plugin. */
export function isPluginPackage(packageName: string): boolean {
  return /^(@fourship\/|(@[^/]+\/)?fourship-)plugin-/.test(packageName);
}

/** A plugin's id: its package's name, less the scope and `plugin-` or `fourship-plugin-`. */
export function idOf(packageName: string): string {
  return packageName.replace(/^@[^/]+\//, '').replace(/^(fourship-)?plugin-/, '');
}

/** Where a plugin package's package.json is. */
export function findPackage(name: string): string {
  try {
    return createRequire(import.meta.url).resolve(`${name}/package.json`);
  } catch {
    throw new FourshipError(
      `fourship.config.ts lists "${name}", which is not installed or does not export its package.json: correct the name, or run npm install.`,
    );
  }
}

function describePackage(name: string): PluginInfo {
  const json: unknown = JSON.parse(readFileSync(findPackage(name), 'utf8'));
  const { version, description, exports } = parse(packageSchema, json, `The package.json of ${name}`);
  return { id: idOf(name), name, version, description, entries: ENTRIES.filter((entry) => `./${entry}` in exports) };
}
