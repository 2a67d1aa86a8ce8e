import { FourshipError, messageOf, resolvePlugins, tunablesOf } from '@fourship/core/sim';
import type { PluginEntry, PluginInfo, SimPlugin } from '@fourship/core/sim';
import { idOf, isPluginPackage } from '@fourship/project';
import satisfies from 'semver/functions/satisfies.js';
import { readPackage } from './choose-plugins.ts';

/** The peer dependencies that a package cannot do without, each with its range of versions. */
function peersOf({ name }: PluginInfo): [name: string, range: string][] {
  const { peerDependencies, peerDependenciesMeta } = readPackage(name);
  return Object.entries(peerDependencies).filter(([peer]) => peerDependenciesMeta[peer]?.optional !== true);
}

/** npm checks these too, but not for a linked package, and not once it has been forced. */
function checkPeerVersions(info: PluginInfo, manifest: readonly PluginInfo[]): void {
  const present = ['@fourship/core', '@fourship/kit', ...manifest.map(({ name }) => name)];
  for (const [peer, range] of peersOf(info).filter(([name]) => present.includes(name))) {
    const { version } = readPackage(peer);
    if (satisfies(version, range, { includePrerelease: true })) continue;
    throw new FourshipError(`${info.name} needs ${peer} ${range}, and this project has ${version}.`, {
      code: 'peer-version',
    });
  }
}

/** One entry of a plugin, or a blank one if it has none of that kind. */
export async function loadEntry(
  { id, name, entries }: PluginInfo,
  entry: string,
  load: (specifier: string) => Promise<{ default?: Partial<PluginEntry> }>,
): Promise<PluginEntry> {
  if (!entries.includes(entry)) return { id };
  const { default: plugin } = await load(`${name}/${entry}`).catch((error: unknown) => {
    throw new FourshipError(`${name}/${entry} cannot be loaded: ${messageOf(error)}`);
  });
  if (plugin?.id === id) return { ...plugin, id };
  if (plugin?.id === undefined) {
    throw new FourshipError(`${name} is not a plugin: its ./${entry} has no plugin as its default export.`, {
      code: 'not-a-plugin',
    });
  }
  throw new FourshipError(`${name} calls itself "${plugin.id}": its id must be "${id}", after the package's name.`);
}

/** Each plugin's sim entry, or a blank one, with the plugins that it requires or names as peer dependencies. */
export function withRequirements(manifest: readonly PluginInfo[]): Promise<SimPlugin[]> {
  return Promise.all(
    manifest.map(async (info) => {
      const sim = await loadEntry(info, 'sim', (specifier) => import(/* @vite-ignore */ specifier));
      const peers = peersOf(info)
        .map(([name]) => name)
        .filter(isPluginPackage);
      return { revision: 1, ...sim, requires: [...(sim.requires ?? []), ...peers.map(idOf)] };
    }),
  );
}

/** Fails the build on what would otherwise stop start-up: a missing requirement, a cycle or a duplicate. */
export async function checkRequirements(manifest: readonly PluginInfo[]): Promise<void> {
  for (const info of manifest) checkPeerVersions(info, manifest);
  tunablesOf(resolvePlugins(await withRequirements(manifest)));
}
