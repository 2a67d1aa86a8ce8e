import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DocumentReflection, MinimalSourceFile, normalizePath, type Converter, type ProjectReflection } from 'typedoc';
import { ROOT } from '../paths.ts';
import { linksIn } from './links.ts';

export const DOCS: string = join(ROOT, 'docs');

/** The site's first page, which links to every other in the order of the menu. */
export const CONTENTS: string = join(DOCS, 'README.md');

/** Every page that the contents list. */
function listedPages(): string[] {
  return [...new Set(linksIn(CONTENTS).map(({ file }) => file))].filter((file) => file.endsWith('.md'));
}

const isGuide = (file: string): boolean => basename(file) === 'README.md';

/** A guide stands in the menu for its whole folder, such as "Players". */
function nameOf(file: string, text: string): string {
  const name = isGuide(file) ? basename(dirname(file)) : (/^# (.*)/.exec(text)?.[1] ?? basename(file));
  return name.replace(/^./, (first) => first.toUpperCase()).replaceAll('`', '');
}

/** Adds the manual to the reference. A folder's guide heads that folder's pages in the menu. */
export function addManual(converter: Converter, project: ProjectReflection): void {
  const guides = new Map<string, DocumentReflection>();
  for (const file of listedPages()) {
    const [text, path] = [readFileSync(file, 'utf8'), normalizePath(file)];
    const { content } = converter.parseRawComment(new MinimalSourceFile(text, path), project.files);
    const parent = guides.get(dirname(file)) ?? project;
    const page = new DocumentReflection(nameOf(file, text), parent, content, {});
    page.relevanceBoost = 4;
    parent.addChild(page);
    project.registerReflection(page, undefined, path);
    if (isGuide(file)) guides.set(dirname(file), page);
  }
}
