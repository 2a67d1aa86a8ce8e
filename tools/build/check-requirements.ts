import { FourshipError, resolvePlugins, tunablesOf, type PluginInfo, type SimPlugin } from '@fourship/core/sim';
import { readFileSync } from 'node:fs';
import { findPackage, idOf, isPluginPackage } from './choose-plugins.ts';

/** The plugins that a package names as peer dependencies. */
function peersOf({ name }: PluginInfo): string[] {
  const { peerDependencies = {} } = JSON.parse(readFileSync(findPackage(name), 'utf8')) as {
    peerDependencies?: Record<string, string>;
  };
  return Object.keys(peerDependencies).filter(isPluginPackage).map(idOf);
}

async function loadSim({ id, name, entries }: PluginInfo): Promise<SimPlugin> {
  if (!entries.includes('sim')) return { id, revision: 1 };
  const { default: plugin } = (await import(`${name}/sim`)) as { default: SimPlugin };
  if (plugin.id === id) return plugin;
  throw new FourshipError(`${name} calls itself "${plugin.id}": its id must be "${id}", after the package's name.`);
}

/** Each plugin's sim entry, or a blank one, with all that any of its entries requires. */
export function withRequirements(manifest: readonly PluginInfo[]): Promise<SimPlugin[]> {
  return Promise.all(
    manifest.map(async (info) => {
      const sim = await loadSim(info);
      return { ...sim, requires: [...(sim.requires ?? []), ...peersOf(info)] };
    }),
  );
}

/** Fails the build on what would otherwise stop start-up: a missing requirement, a cycle or a duplicate. */
export async function checkRequirements(manifest: readonly PluginInfo[]): Promise<void> {
  tunablesOf(resolvePlugins(await withRequirements(manifest)));
}
