import type { PluginInfo } from '@fourship/core/sim';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { normalizePath, type Plugin } from 'vite';
import { findPackage } from './choose-plugins.ts';

/** Gzipped bytes of script by plugin id. The rest is under `SHARED`. */
export type Sizes = Map<string, number>;

const SHARED = 'app and shared libraries';

/**
 * Adds up what each plugin brings to a bundle: its own modules, and the libraries that only it imports. Each module
 * counts for its share of its chunk's gzipped size.
 */
export function measurePlugins(manifest: readonly PluginInfo[], sizes: Sizes): Plugin {
  const folders = manifest.map(({ id, name }) => ({ id, folder: `${normalizePath(dirname(findPackage(name)))}/` }));
  const homeOf = (module: string): string | undefined => folders.find(({ folder }) => module.startsWith(folder))?.id;
  return {
    name: 'fourship:plugin-sizes',
    writeBundle(_options, bundle) {
      const owners = new Map<string, string>();
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const waiting = chunks.flatMap((chunk) => (chunk.isEntry ? [[chunk.facadeModuleId ?? '', SHARED]] : []));
      for (const [module, importer] of waiting) {
        const known = owners.get(module);
        const owner = homeOf(module) ?? (known === undefined || known === importer ? importer : SHARED);
        if (owner === known) continue;
        owners.set(module, owner);
        const { importedIds = [], dynamicallyImportedIds = [] } = this.getModuleInfo(module) ?? {};
        for (const imported of [...importedIds, ...dynamicallyImportedIds]) waiting.push([imported, owner]);
      }
      for (const chunk of chunks) {
        const modules = Object.entries(chunk.modules).map(([module, { renderedLength }]) => ({
          module,
          renderedLength,
        }));
        const scale = gzipSync(chunk.code).length / (modules.reduce((sum, part) => sum + part.renderedLength, 0) || 1);
        for (const { module, renderedLength } of modules) {
          const owner = owners.get(module) ?? SHARED;
          sizes.set(owner, (sizes.get(owner) ?? 0) + renderedLength * scale);
        }
      }
    },
  };
}

/** The table that a build prints. */
export function describeBuild(manifest: readonly PluginInfo[], sizes: Sizes): string {
  const row = (label: string, owner: string): string =>
    `  ${label.padEnd(52)}${((sizes.get(owner) ?? 0) / 1000).toFixed(1).padStart(7)} kB`;
  return [
    'This build holds (gzipped script in the game, with what loads on first use):',
    ...manifest.map(({ id, version, entries }) =>
      row(`${id.padEnd(13)} ${version.padEnd(8)} ${entries.join(', ')}`, id),
    ),
    row(SHARED, SHARED),
  ].join('\n');
}
