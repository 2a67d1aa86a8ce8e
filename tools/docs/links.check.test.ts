import { temporaryFolder } from '@fourship/kit/testing/server';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../paths.ts';
import { output } from '../run-program.ts';
import { brokenLinksIn, linksIn } from './links.ts';

const FILES = output(['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
// A changelog may name a page that has since moved.
const filesLike = (pattern: RegExp) =>
  FILES.filter((file) => pattern.test(file) && !file.endsWith('CHANGELOG.md') && existsSync(join(ROOT, file)));

test('every link in the manual and the READMEs leads to a file and a heading', () => {
  const pages = filesLike(/\.md$/);
  expect(pages).toContain('docs/players/README.md');
  expect(pages.flatMap((page) => brokenLinksIn(join(ROOT, page)).map((link) => `${page}: ${link}`))).toEqual([]);
});

test('a missing file and a missing heading are both found, and code is not read as links', () => {
  const page = join(temporaryFolder(), 'page.md');
  writeFileSync(
    page,
    '# The page’s `top`\n[a](#the-pages-top) [b](#bottom) [c](gone.md) `d[0](e)` [f](https://g.test)',
  );
  expect(brokenLinksIn(page)).toEqual(['#bottom', 'gone.md']);
});

test('the contents list every page of the manual', () => {
  const listed = linksIn(join(ROOT, 'docs/README.md')).map(({ target }) => `docs/${target}`);
  expect(filesLike(/^docs\/.*\.md$/).filter((page) => !listed.includes(page))).toEqual(['docs/README.md']);
});

test('every page that code, a message or a README names is there', () => {
  const files = filesLike(/\.(tsx?|md|template|yaml)$/);
  const named = files.flatMap((file) =>
    [...readFileSync(join(ROOT, file), 'utf8').matchAll(/\bdocs\/[\w/-]+\.md/g)].map(([page]) => ({ file, page })),
  );
  expect(named.length).toBeGreaterThan(20);
  expect(named.filter(({ page }) => !existsSync(join(ROOT, page)))).toEqual([]);
});
