// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- Each package that imports this file needs them.
/// <reference path="./subset-font.d.ts" />
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

/** A font's address that ends in `?subset`, and the range that follows it in the same rule. */
const FACE = /url\('([^']+)\?subset'\)[^}]*?unicode-range:([^;]+);/g;

/** Kerning, tabular figures and the usual ligatures. Alternates that no page asks for are a tenth of a font. */
const FEATURES = ['kern', 'tnum', 'liga'];

function charactersIn(range: string): string {
  const spans = range.split(',').map((span) =>
    span
      .trim()
      .slice('U+'.length)
      .split('-')
      .map((hex) => parseInt(hex, 16)),
  );
  return String.fromCodePoint(
    ...spans.flatMap(([first, last = first]) => Array.from({ length: last - first + 1 }, (_, at) => first + at)),
  );
}

/** Cuts the font of an `@font-face` that asks for it down to that rule's `unicode-range`. */
export function subsetFonts(): Plugin {
  let folder: string | undefined;
  return {
    name: 'fourship:subset-fonts',
    enforce: 'pre',
    apply: 'build',
    transform: {
      filter: { id: /\.css$/, code: '?subset' },
      async handler(css, id) {
        const { default: subsetFont } = await import('subset-font');
        folder ??= mkdtempSync(join(tmpdir(), 'fourship-fonts-'));
        let rewritten = css;
        for (const [, address, range] of css.matchAll(FACE)) {
          const source = (await this.resolve(address, id))?.id ?? this.error(`There is no font at ${address}.`);
          // One font may be cut more than once.
          const file = join(mkdtempSync(join(folder, 'cut-')), basename(source));
          const options = { targetFormat: 'woff2', keepFeatures: FEATURES } as const;
          writeFileSync(file, await subsetFont(readFileSync(source), charactersIn(range), options));
          rewritten = rewritten.replace(`${address}?subset`, () => normalizePath(file));
        }
        return rewritten;
      },
    },
    closeBundle() {
      if (folder !== undefined) rmSync(folder, { recursive: true, force: true });
    },
  };
}
