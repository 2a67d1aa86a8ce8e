import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** A link to a file of the repository. */
export interface Link {
  /** As it is written. */
  readonly target: string;
  readonly file: string;
  readonly anchor?: string;
}

const proseOf = (file: string): string => readFileSync(file, 'utf8').replace(/^ *```[^]*?^ *```/gm, '');

export function linksIn(page: string): Link[] {
  const prose = proseOf(page).replace(/`[^`]*`/g, '');
  return [...prose.matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)].map(([whole, path, anchor]) => ({
    target: whole.slice(2, -1),
    file: path ? resolve(dirname(page), path) : page,
    anchor,
  }));
}

/** GitHub's anchor for each heading. */
function anchorsIn(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** The links of a Markdown file that lead to no file, or to no heading. */
export function brokenLinksIn(page: string): string[] {
  return linksIn(page)
    .filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor)))
    .map(({ target }) => target);
}
