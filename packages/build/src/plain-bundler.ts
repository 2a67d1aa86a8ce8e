import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { glob } from 'tinyglobby';
import type { Bundler } from './build-all.ts';
import { choosePlugins, findPackage, packagesOf } from './choose-plugins.ts';
import { RECORD } from './output-folder.ts';
import type { Project } from './project.ts';
import { targetOf } from './vite-configs.ts';

const NEVER_BUILT = ['**/node_modules', 'dist', '**/*.{test,fixture}.*', '**/*.{sqlite,sqlite-*,fsreplay,log}'];

/** The files in a folder that a build might read: not hidden ones, and not those of a build. */
async function sourcesIn(cwd: string): Promise<string[]> {
  const files = await glob(['**', `*/**/${RECORD}`], { cwd, ignore: NEVER_BUILT, absolute: true });
  const builds = files.filter((file) => file.endsWith(RECORD)).map((file) => `${dirname(file)}/`);
  return files.filter((file) => !builds.some((build) => file.startsWith(build))).sort();
}

/** Bundles in this process, whenever a file has changed in the project or in one of the packages that it builds. */
export function plainBundler(project: Project): Bundler {
  return {
    async hashSources() {
      const packages = [...packagesOf(choosePlugins(project)), '@fourship/build'].map((name) =>
        dirname(findPackage(name)),
      );
      const files = new Set((await Promise.all([project.root, ...packages].map(sourcesIn))).flat());
      const hash = createHash('sha256');
      for (const file of files) {
        const { size, mtimeMs } = statSync(file);
        hash.update(`${file} ${size} ${mtimeMs}\n`);
      }
      return hash.digest('hex');
    },
    async bundle(variant, options) {
      const out = join(project.root, 'node_modules/.cache/fourship', variant);
      const { bundle } = await import('./bundle.ts');
      await bundle(targetOf(project, out, options));
      return out;
    },
  };
}
