import { SOURCE_MAPS } from '@fourship/kit/server';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { LIBRARY } from './first-downloads.ts';

interface SourceMap {
  readonly sources: readonly string[];
  readonly sourcesContent?: readonly (string | null)[];
}

/** Names each source from the project's root, or from its package, so that no map says where it was built. */
function forServer(map: SourceMap, mapFolder: string, root: string): SourceMap {
  const paths = map.sources.map((source) => normalizePath(relative(root, resolve(mapFolder, source))));
  return {
    ...map,
    sources: paths.map((path) => path.replace(/^.*node_modules\/|^(\.\.\/)+/, '')),
    // Libraries' sources are most of a map's size, and are not the game's to mend.
    sourcesContent: map.sourcesContent?.map((content, index) => (LIBRARY.test(paths[index]) ? null : content)),
  };
}

/** Makes source maps for the server to read errors by, and moves them out of the site: players download none. */
export function privateSourceMaps(root: string, out: string): Plugin {
  return {
    name: 'fourship:source-maps',
    config: () => ({ build: { sourcemap: 'hidden' } }),
    async writeBundle({ dir = '' }, bundle) {
      await mkdir(join(out, SOURCE_MAPS), { recursive: true });
      for (const name of Object.keys(bundle).filter((file) => file.endsWith('.js.map'))) {
        const file = join(dir, name);
        const map = forServer(JSON.parse(await readFile(file, 'utf8')) as SourceMap, dirname(file), root);
        await writeFile(join(out, SOURCE_MAPS, basename(name)), JSON.stringify(map));
        await rm(file);
      }
    },
  };
}
