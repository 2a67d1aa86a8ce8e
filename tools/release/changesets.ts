import parsing from '@changesets/parse';
import { FourshipError, messageOf, readTextFile } from '@fourship/core/sim';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths.ts';
import { output, tool } from '../run-program.ts';

const FOLDER = join(ROOT, '.changeset');

// The package is CommonJS with a default export, which loaders unwrap differently.
const parse = (parsing as typeof parsing & { default?: typeof parsing }).default ?? parsing;

/** The paths of the pending changesets. */
export function changesetFiles(): string[] {
  return readdirSync(FOLDER)
    .filter((name) => name.endsWith('.md') && name !== 'README.md')
    .sort()
    .map((name) => join(FOLDER, name));
}

/** Reads a changeset, however its editor ended its lines. */
export function parseChangeset(text: string): ReturnType<typeof parse> {
  return parse(text.replace(/\r\n?/g, '\n'));
}

/** A changeset with only some of its packages, or undefined if that leaves none. */
export function narrowChangeset(text: string, keep: (name: string) => boolean): string | undefined {
  const { releases, summary } = parseChangeset(text);
  const lines = releases.filter(({ name }) => keep(name)).map(({ name, type }) => `'${name}': ${type}`);
  return lines.length > 0 ? `---\n${lines.join('\n')}\n---\n\n${summary}\n` : undefined;
}

/** A changeset's text. One that Changesets could not read is refused by name. */
export function readChangesetFile(file: string): string {
  const text = readTextFile(readFileSync(file), file);
  try {
    parseChangeset(text);
  } catch (error) {
    throw new FourshipError(`${file} is not a changeset: ${messageOf(error).split('\n')[0]}`);
  }
  return text;
}

/** Turns the chosen packages' changesets into versions and changelogs. What concerns other packages stays pending. */
export function applyChangesets(isChosen: (name: string) => boolean): void {
  const pending = changesetFiles().map((file) => ({ file, text: readChangesetFile(file) }));
  const keepOnly = (keep: (name: string) => boolean): void => {
    for (const { file, text } of pending) {
      const narrowed = narrowChangeset(text, keep);
      if (narrowed === undefined) rmSync(file, { force: true });
      else writeFileSync(file, narrowed);
    }
  };
  keepOnly(isChosen);
  if (changesetFiles().length > 0) output(tool('@changesets/cli', 'changeset', 'version'));
  keepOnly((name) => !isChosen(name));
}
