import { buildProject, type BuildOptions, type Built, type Bundler } from '@fourship/build';
import { FourshipError } from '@fourship/core/sim';
import { join } from 'node:path';
import { hashBuildSources } from './bin/build-record.mjs';
import { ROOT } from './paths.ts';
import { project } from './project.ts';
import { runNx } from './run-nx.ts';

/** Where the Nx target writes a build, or restores it from the cache. */
export function variantFolder(variant: string): string {
  return join(ROOT, '.nx/builds', variant);
}

/** Bundles as every project does, with Nx's cache in front. */
export const cachedBundler: Bundler = {
  hashSources: hashBuildSources,
  bundle(variant, options) {
    // Nx reports on stdout, which `--json` owns. The bundler's errors and warnings come on stderr.
    const built = runNx(['run', 'workspace:build', `--variant=${variant}`, '--output-style=stream-without-prefixes'], {
      env: { FOURSHIP_BUILD: JSON.stringify(options) },
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    if (!built) throw new FourshipError('The cause is above.');
    return variantFolder(variant);
  },
};

/** Brings this repository's build up to date. */
export function buildIfStale(options: BuildOptions = {}): Promise<Built> {
  return buildProject(project, options, cachedBundler);
}
