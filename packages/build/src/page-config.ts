import type { PluginInfo } from '@fourship/core/sim';
import { join } from 'node:path';
import type { InlineConfig, Plugin } from 'vite';
import { BACKGROUND } from './brand/brand-config.ts';
import { defineBrand, fillPage } from './brand/plugin.ts';
import { compressAssets } from './compress.ts';
import { folderOf } from './languages/catalogues.ts';
import { LANGUAGES_MODULE, siteLanguages } from './languages/plugin.ts';
import type { Target } from './vite-configs.ts';

const START = 'fourship:page';

function pageHtml(files: readonly string[]): string {
  const tagFor = (file: string): string[] =>
    file.endsWith('.css') ? [`<link rel="stylesheet" href="./${file}">`] : [];
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">',
    `<meta name="theme-color" content="${BACKGROUND}">`,
    '<title>{{name}}</title>',
    '<link rel="icon" href="data:,">',
    ...files.flatMap(tagFor),
    `<script type="module" src="./${files[0]}"></script>`,
    '',
  ].join('\n');
}

/**
 * A plugin's `./page`, as a site of its own at `ID/` in the game's folder. It shares no file with the game, so it holds
 * only what it imports. Its default export is called with the page's body, and where the plugin's catalogues are.
 */
export function pageConfig({ id, name }: PluginInfo, { project, branding, out }: Target): InlineConfig {
  const page: Plugin = {
    name: START,
    resolveId: (source) => (source === START ? `\0${START}` : undefined),
    load: (module) =>
      module === `\0${START}`
        ? `import start from ${JSON.stringify(`${name}/page`)}; import languages from '${LANGUAGES_MODULE}'; start(document.body, languages);`
        : undefined,
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const entry = Object.values(bundle).filter((file) => file.type === 'chunk' && file.isEntry);
        const files = [...entry.map(({ fileName }) => fileName), ...Object.keys(bundle)];
        this.emitFile({ type: 'asset', fileName: 'index.html', source: fillPage(pageHtml(files), branding.brand) });
      },
    },
  };
  return {
    configFile: false,
    root: project.root,
    publicDir: false,
    base: './',
    logLevel: 'warn',
    plugins: [page, siteLanguages(project.root, [folderOf(name)]), compressAssets()],
    define: defineBrand(branding.brand),
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    build: {
      outDir: join(out, 'game', id),
      emptyOutDir: false,
      // Guests' phones are older than the screen that runs the game.
      target: ['es2020', 'safari15', 'chrome92'],
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      reportCompressedSize: false,
      rolldownOptions: { input: { page: START } },
    },
  };
}
