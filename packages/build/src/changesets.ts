import parsing from '@changesets/parse';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

// The package is CommonJS with a default export, which loaders unwrap differently.
const parse = (parsing as typeof parsing & { default?: typeof parsing }).default ?? parsing;

/** The paths of a project's pending changesets. */
export function changesetFiles(root: string): string[] {
  const folder = join(root, '.changeset');
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.md') && name !== 'README.md')
    .sort()
    .map((name) => join(folder, name));
}

/** Reads a changeset, however its editor ended its lines. */
export function parseChangeset(text: string): ReturnType<typeof parse> {
  return parse(text.replace(/\r\n?/g, '\n'));
}
