import { FourshipError } from '@fourship/core/sim';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The file that makes a folder a project. */
export const CONFIG_FILE: string = 'fourship.config.ts';

/** The nearest folder with a config, from this one upwards. */
export function findProjectRoot(from: string): string {
  for (let folder = from; ; folder = dirname(folder)) {
    if (existsSync(join(folder, CONFIG_FILE))) return folder;
    if (dirname(folder) !== folder) continue;
    throw new FourshipError(
      `There is no ${CONFIG_FILE} in ${from} or above it: go to your project's folder, or make one with fourship new DIR.`,
      { code: 'no-project' },
    );
  }
}
