import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ROOT } from '../paths.ts';

const SOURCE_FOLDERS = ['apps', 'packages', 'examples', 'tools/build', '.changeset'];
const SOURCE_FILES = ['fourship.config.ts', 'package-lock.json'];

function* sourcesIn(folder: string): Generator<string> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (/^(node_modules|dist)$|\.(test|fixture)\.tsx?$/.test(entry.name)) continue;
    if (entry.isDirectory()) yield* sourcesIn(join(folder, entry.name));
    else yield join(folder, entry.name);
  }
}

/** Changes whenever a build with these settings would. */
export function fingerprint(settings: unknown): string {
  const hash = createHash('sha256').update(JSON.stringify(settings));
  const inFolders = SOURCE_FOLDERS.flatMap((folder) => [...sourcesIn(join(ROOT, folder))]);
  for (const file of [...inFolders, ...SOURCE_FILES.map((name) => join(ROOT, name))].sort()) {
    hash.update(relative(ROOT, file)).update(readFileSync(file));
  }
  return hash.digest('hex');
}
