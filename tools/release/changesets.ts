import { changesetFiles, parseChangeset } from '@fourship/build';
import { FourshipError, messageOf, readTextFile } from '@fourship/core/sim';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { ROOT } from '../paths.ts';
import { output, tool } from '../run-program.ts';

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

/** The packages that have more than a patch pending. */
export function packagesWithNewFeatures(): string[] {
  const releases = changesetFiles(ROOT).flatMap((file) => parseChangeset(readChangesetFile(file)).releases);
  return releases.filter(({ type }) => type === 'minor' || type === 'major').map(({ name }) => name);
}

/** Turns the chosen packages' changesets into versions and changelogs. What concerns other packages stays pending. */
export function applyChangesets(isChosen: (name: string) => boolean): void {
  const pending = changesetFiles(ROOT).map((file) => ({ file, text: readChangesetFile(file) }));
  const keepOnly = (keep: (name: string) => boolean): void => {
    for (const { file, text } of pending) {
      const narrowed = narrowChangeset(text, keep);
      if (narrowed === undefined) rmSync(file, { force: true });
      else writeFileSync(file, narrowed);
    }
  };
  keepOnly(isChosen);
  if (changesetFiles(ROOT).length > 0) output(tool('@changesets/cli', 'changeset', 'version'));
  keepOnly((name) => !isChosen(name));
}
