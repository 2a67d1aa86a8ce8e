import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { normalizePath, transformWithOxc, type Plugin } from 'vite';

const BACKGROUND = '#03040c';
const BUILD_ID_PLACEHOLDER = '%FOURSHIP_BUILD%';

const beside = (name: string): string => normalizePath(fileURLToPath(new URL(name, import.meta.url)));

const webManifest = (icon: string | undefined): object => ({
  name: 'Fourship',
  short_name: 'Fourship',
  description: 'A neon survival shooter for one to four pilots.',
  start_url: './',
  scope: './',
  display: 'fullscreen',
  background_color: BACKGROUND,
  theme_color: BACKGROUND,
  icons: [{ src: icon, sizes: 'any', type: 'image/svg+xml', purpose: 'any' }],
});

/** Makes the game installable, and playable offline. */
export function offlineGame(): Plugin {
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
        { tag: 'script', attrs: { type: 'module', src: beside('register.ts') }, injectTo: 'head' },
      ],
    },
    generateBundle: {
      // After the page and every asset have their final names.
      order: 'post',
      async handler(_options, bundle) {
        const page = bundle['index.html'];
        if (page.type !== 'asset') return;
        const files = Object.keys(bundle)
          .filter((name) => name.startsWith('assets/'))
          .sort();
        const id = createHash('sha256').update(page.source).update(files.join()).digest('hex').slice(0, 16);
        page.source = page.source.toString().replace(BUILD_ID_PLACEHOLDER, id);
        const workerFile = beside('service-worker.ts');
        const { code } = await transformWithOxc(readFileSync(workerFile, 'utf8'), workerFile, { sourceType: 'script' });
        const extras = {
          'sw.js': `const BUILD = ${JSON.stringify({ id, files })};\n${code}`,
          'manifest.webmanifest': JSON.stringify(webManifest(files.find((name) => /icon-.*\.svg$/.test(name)))),
        };
        for (const [fileName, source] of Object.entries(extras)) this.emitFile({ type: 'asset', fileName, source });
      },
    },
  };
}
