import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { ROOT } from '../../tools/paths.ts';
import { output } from '../../tools/run-program.ts';

/** The latest release, which benchmarks run beside today's code. */
const RELEASE = '8117639';

/** A built checkout. `startServer({ dist })` serves it. */
export interface Build {
  /** For the output of a benchmark. */
  readonly name: string;
  /** The sources, with their own `node_modules`. */
  readonly root: string;
  /** Holds `cli.js`, `game` and `console`. */
  readonly dist: string;
}

/** This checkout, as `npm run build` left it. */
export const TODAY: Build = { name: 'today', root: ROOT, dist: join(ROOT, 'dist') };

/**
 * Exports the release from git, installs it and builds it, unless that has been done. It is kept in the folder that
 * `FOURSHIP_RELEASE_CACHE` names, or in `~/.cache/fourship`: inside this checkout it would find today's packages.
 */
export function builtRelease(): Build {
  const root = resolve(process.env.FOURSHIP_RELEASE_CACHE ?? join(homedir(), '.cache', 'fourship'), RELEASE);
  const finished = join(root, 'node_modules', '.fourship-built');
  if (!existsSync(finished)) {
    console.error(`Building ${RELEASE} in ${root}. This takes a few minutes, once.`);
    rmSync(root, { recursive: true, force: true });
    mkdirSync(root, { recursive: true });
    output(['git', 'archive', '--output', join(root, 'sources.tar'), RELEASE]);
    output(['tar', '-xf', 'sources.tar'], { cwd: root });
    rmSync(join(root, 'sources.tar'));
    output([process.execPath, 'tools/bin/task.mjs', 'build'], { cwd: root });
    writeFileSync(finished, '');
  }
  return { name: RELEASE, root, dist: join(root, 'dist') };
}
