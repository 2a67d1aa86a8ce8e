import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, transformWithOxc, type Plugin } from 'vite';
import { BACKGROUND } from '../brand/brand-config.ts';
import { sizesOf } from '../brand/icons.ts';
import type { Branding } from '../brand/read-brand.ts';

const BUILD_ID_PLACEHOLDER = '%FOURSHIP_BUILD%';

/** Decoders that only a compressed hull model needs, and each language's words. */
const ON_DEMAND = /^assets\/(draco-decoder|meshopt-decoder|words)-/;

/** A module in this folder, which is TypeScript in the source and JavaScript once published. */
const beside = (name: string): string =>
  normalizePath(fileURLToPath(new URL(name, import.meta.url))) + extname(fileURLToPath(import.meta.url));

const webManifest = ({ brand, game: { icon } }: Branding): object => ({
  name: brand.name,
  short_name: brand.name,
  description: brand.description,
  start_url: './',
  scope: './',
  display: 'fullscreen',
  background_color: BACKGROUND,
  theme_color: BACKGROUND,
  icons: [{ src: icon.path, sizes: sizesOf(icon), type: icon.type, purpose: 'any' }],
});

/** Makes the game installable, and playable offline. */
export function offlineGame(branding: Branding): Plugin {
  return {
    name: 'fourship:offline',
    apply: 'build',
    transformIndexHtml: {
      order: 'pre',
      handler: () => [
        { tag: 'meta', attrs: { name: 'fourship-build', content: BUILD_ID_PLACEHOLDER }, injectTo: 'head' },
        {
          tag: 'link',
          attrs: { rel: 'manifest', href: './manifest.webmanifest', 'vite-ignore': true },
          injectTo: 'head',
        },
        { tag: 'script', attrs: { type: 'module', src: beside('register') }, injectTo: 'head' },
      ],
    },
    generateBundle: {
      // After the page and every asset have their final names.
      order: 'post',
      async handler(_options, bundle) {
        const page = bundle['index.html'];
        if (page.type !== 'asset') return;
        const files = Object.keys(bundle)
          .filter((name) => name.startsWith('assets/') && !name.endsWith('.map'))
          .sort();
        const id = createHash('sha256').update(page.source).update(files.join()).digest('hex').slice(0, 16);
        page.source = page.source.toString().replace(BUILD_ID_PLACEHOLDER, id);
        const workerFile = beside('service-worker');
        const { code } = await transformWithOxc(readFileSync(workerFile, 'utf8'), workerFile, { sourceType: 'script' });
        const build = {
          id,
          files: files.filter((name) => !ON_DEMAND.test(name)),
          onDemand: files.filter((name) => ON_DEMAND.test(name)),
        };
        const extras = {
          'sw.js': `const BUILD = ${JSON.stringify(build)};\n${code}`,
          'manifest.webmanifest': JSON.stringify(webManifest(branding)),
        };
        for (const [fileName, source] of Object.entries(extras)) this.emitFile({ type: 'asset', fileName, source });
      },
    },
  };
}
